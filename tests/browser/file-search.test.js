// Word searches in a file.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { lineCells } from "../../src/web/search/geometry.js";
import { buttonNamed, checkScreen, newPage, PHONE, see } from "./support/browser.js";
import { findWords, gridCell, KEYBOARD, MOUSE, middleOf, PLAYERS, TOUCH } from "./support/players.js";
import { generate, wordList } from "./support/program.js";

const river = generate("search", "otter", "badger", "vole", "heron", "--message", "Row on home");

for (const player of PLAYERS) {
  test(`a puzzle and its finale are played to the end by ${player.name}, with no request`, async (t) => {
    const page = await newPage(t, player.device);
    /** @type {string[]} */
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(river.url);
    await findWords(page, player, river.puzzle.words);
    await player.spell(page, "ROWONHOME");
    await see(page, ".ending", "Row on home");
    await see(page, ".facts", "Hints0");
    await player.press(buttonNamed(page, "Play again"));
    await see(page, ".progress", "0 of 4");
    assert.deepEqual(requests, [river.url]);
  });
}

test("every stage suits a phone and a screen reader, and the finale locks, hints and gives up", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(river.url);
  await findWords(page, TOUCH, river.puzzle.words.slice(0, 1));
  await buttonNamed(page, "Hint").tap();
  await see(page, ".status", "starts in row");
  await checkScreen(page);
  await findWords(page, TOUCH, river.puzzle.words.slice(1));
  await TOUCH.spell(page, "WOR");
  await see(page, ".status", "Not quite");
  await buttonNamed(page, "Clear").tap();
  await page.locator(".slot").nth(5).tap();
  await TOUCH.spell(page, "HOME");
  await buttonNamed(page, "Hint").tap();
  await buttonNamed(page, "Shuffle").tap();
  assert.deepEqual(await page.locator(".slot:disabled").allTextContents(), [..."RHOME"]);
  await checkScreen(page);
  await buttonNamed(page, "Give up").tap();
  await buttonNamed(page, "Sure?").tap();
  await see(page, ".ending", "Game overRow on home");
  await checkScreen(page);
});

test("letters are selected one by one, Esc clears them, and part of a word is not called wrong", async (t) => {
  const page = await newPage(t);
  await page.goto(river.url);
  const [otter] = river.puzzle.words;
  const selected = () => page.locator("[aria-selected=true]").count();
  for (const cell of lineCells(otter).slice(0, 3)) await gridCell(page, cell).click();
  assert.equal(await selected(), 3);
  await see(page, ".readout", "OTT");
  await page.keyboard.press("Escape");
  assert.equal(await selected(), 0);
  await MOUSE.select(page, { ...otter, length: 3 });
  assert.equal(await selected(), 3);
  await see(page, ".status", "Drag across a word");
  await page.keyboard.press("Escape");
  // A screen reader clicks with no pointer.
  for (const cell of lineCells(otter)) await gridCell(page, cell).dispatchEvent("click");
  await see(page, ".status", "1 of 4");
  const struck = await page
    .locator("li.found .word")
    .evaluate((word) => getComputedStyle(word).textDecorationLine);
  assert.equal(struck, "line-through");
  // Safari before 26.2 drops the shorthand if it has a thickness.
  assert.doesNotMatch(readFileSync(river.path, "utf8"), /text-decoration:[^;]*\d/);
  assert.equal(await gridCell(page, otter).getAttribute("aria-label"), "O, found");
});

test("a word is tapped to its end, though it starts with another on the list", async (t) => {
  const { url, puzzle } = generate("search", "seahorse", "sea");
  const page = await newPage(t);
  await page.goto(url);
  for (const cell of lineCells(puzzle.words[0])) await gridCell(page, cell).click();
  await see(page, "li.found", "seahorse");
});

test("a reload keeps the words, the hints, the clock and the sound switch", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await page.goto(river.url);
  await findWords(page, MOUSE, river.puzzle.words.slice(0, 2));
  await page.keyboard.press("?");
  await buttonNamed(page, "Sound").click();
  await page.clock.fastForward("10:00");
  await page.reload();
  await see(page, ".progress", "2 of 4");
  await see(page, "[role=timer]", /1[01]:\d\d/);
  assert.equal(await page.locator(".hint-marks circle").count(), 1);
  assert.equal(await buttonNamed(page, "Sound").getAttribute("aria-pressed"), "false");
});

test("a file is played in a frame that allows no storage", async (t) => {
  const page = await newPage(t);
  await page.setContent('<iframe sandbox="allow-scripts" width="900" height="700"></iframe>');
  await page
    .locator("iframe")
    .evaluate((frame, html) => frame.setAttribute("srcdoc", html), readFileSync(river.path, "utf8"));
  const frame = page.frameLocator("iframe");
  await assert.rejects(
    frame.locator("main").evaluate(() => localStorage.length),
    /sandboxed/,
  );
  for (const { row, col } of river.puzzle.words.flatMap(lineCells)) {
    await frame.locator(`[role=row]:nth-child(${row}) > :nth-child(${col})`).click();
  }
  await page.keyboard.type("row on home");
  await frame.locator(".ending").waitFor();
});

test("a batch has contents, and its keys", async (t) => {
  const batch = generate("search", "cat", "dog", "--count", "2", "--title", "Pets", "--key");
  const page = await newPage(t, PHONE);
  await page.goto(batch.url);
  assert.equal(await page.getByRole("link").count(), 4);
  await page.getByRole("link").first().tap();
  await findWords(page, TOUCH, batch.puzzles[0].words);
  await buttonNamed(page, "Next").tap();
  await see(page, ".progress", "0 of 2");
  await findWords(page, TOUCH, batch.puzzles[1].words.slice(1));
  await buttonNamed(page, "Back").tap();
  await see(page, ".done", "Pets");
  assert.equal(await page.locator(".done").count(), 1);
  await checkScreen(page);
  await page.getByRole("link", { name: "Pets 1: answers" }).first().tap();
  await see(page, ".answers", "catdog");
  assert.equal(await page.locator(".ring").count(), 2);
  await checkScreen(page);
});

test("each way of listing shows its list, and no answer that it should hide", async (t) => {
  const page = await newPage(t);
  const listings = {
    both: /^otter Swims$/,
    clues: /^ Swims \(5\)$/,
    "no-vowels": /^ _tt_r$/,
    scrambled: /^ [OTER]{5}$/,
    count: /^\?$/,
  };
  const list = wordList("word,clue\notter,Swims\nbadger,Digs\n");
  for (const [show, item] of Object.entries(listings)) {
    const { url, path, puzzle } = generate("search", "--words-file", list, "--show", show);
    await page.goto(url);
    await see(page, ".words li", item);
    assert.doesNotMatch(readFileSync(path, "utf8"), /badger|"direction":/i);
    assert.equal(/badger/i.test(await page.locator(".panel").innerText()), show === "both");
    await findWords(page, MOUSE, puzzle.words);
    await see(page, ".ending", "Solved");
  }
});

for (const player of PLAYERS) {
  test(`a long saying is unscrambled a word at a time by ${player.name}`, async (t) => {
    const saying = "A journey of a thousand miles begins with a single step";
    const options = ["--theme", "fruit", "--difficulty", "hard", "--message", saying];
    const { url, puzzle } = generate("search", ...options);
    const page = await newPage(t, player.device);
    await page.goto(url);
    await findWords(page, player, puzzle.words);
    await see(page, ".finale", "words in order, each scrambled");
    await checkScreen(page);
    let placed = 0;
    for (const word of saying.toUpperCase().split(" ")) {
      const tiles = await page.locator(".tile:visible").allTextContents();
      assert.deepEqual(tiles.sort(), [...word].sort());
      assert.equal(await page.locator(".leftover.used").count(), placed);
      await player.spell(page, word);
      placed += word.length;
    }
    await see(page, ".ending", saying);
  });
}

test("a padded message in a shape is spelt from tiles alone", async (t) => {
  const { url, puzzle } = generate(
    "search",
    "cat",
    "dog",
    "--shape",
    "heart",
    "--size",
    "9",
    "--message",
    "Be mine",
    "--pad-message",
  );
  const page = await newPage(t);
  await page.goto(url);
  await findWords(page, MOUSE, puzzle.words);
  await KEYBOARD.spell(page, "be mine");
  await see(page, ".ending", "Be mine");
});

test("Hebrew is played from the right, on a page that runs that way", async (t) => {
  const { url, puzzle } = generate(
    "search",
    "חתול",
    "כלב",
    "ארנב",
    "--language",
    "he",
    "--message",
    "שלום לכולם",
  );
  const page = await newPage(t);
  await page.goto(url);
  assert.equal(await page.locator("html").getAttribute("lang"), "he");
  const first = await middleOf(page, { row: 1, col: 1 });
  assert(first.x < (await middleOf(page, { row: 1, col: 2 })).x);
  await findWords(page, MOUSE, puzzle.words);
  const slots = await page
    .locator(".slot")
    .evaluateAll((all) => all.map((slot) => slot.getBoundingClientRect().x));
  assert(slots[0] > slots[1]);
  await MOUSE.spell(page, "שלוםלכולם");
  await see(page, ".ending", "שלום לכולם");
});

test("users' text stays text", async (t) => {
  const markup = "</script></title><img src=x onerror=alert(1)><!--";
  const list = wordList(`word,clue\notter,${markup}\n`);
  const { url } = generate(
    "search",
    "--words-file",
    list,
    "--show",
    "both",
    "--title",
    markup,
    "--note",
    markup,
  );
  const page = await newPage(t);
  await page.goto(url);
  for (const selector of ["h1", ".clue", ".note"]) await see(page, selector, markup);
  assert.equal(await page.title(), markup);
  assert.equal(await page.locator("img").count(), 0);
});

test("a 15x15 puzzle is under 100 KB, and fits 360 px", async (t) => {
  const { url, path } = generate(
    "search",
    "--theme",
    "animals",
    "--size",
    "15",
    "--show",
    "both",
    "--finale",
  );
  assert(statSync(path).size < 100_000, `${statSync(path).size} bytes`);
  const page = await newPage(t, PHONE);
  await page.goto(url);
  assert((await middleOf(page, { row: 1, col: 15 })).x < 350);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a 100x100 grid scrolls, and is played by hint, tap and drag", async (t) => {
  const { url, puzzle } = generate("search", "otter", "badger", "--size", "100");
  const page = await newPage(t, PHONE);
  await page.goto(url);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const [otter, badger] = puzzle.words;
  await page.locator(".panel-top button").tap();
  const { x, y } = await middleOf(page, badger);
  assert(x > 0 && x < 360 && y > 0 && y < 740, "the hint is brought into view");
  for (const cell of lineCells(badger)) await gridCell(page, cell).tap();
  await see(page, ".progress", "1 of 2");
  await gridCell(page, lineCells(otter)[2]).evaluate((cell) =>
    cell.scrollIntoView({ block: "center", inline: "center" }),
  );
  await gridCell(page, otter).tap();
  await TOUCH.select(page, otter);
  await see(page, ".ending", "Solved");
});
