// Winding boards, in a file and on a server.

/** @import {Cell} from "../../src/web/types.js" */
/** @import {Page} from "./support/browser.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { buttonNamed, checkScreen, newPage, PHONE, see } from "./support/browser.js";
import {
  endOfGesture,
  findWords,
  gridCell,
  joinAndPlay,
  KEYBOARD,
  MOUSE,
  middleOf,
  PLAYERS,
  TOUCH,
} from "./support/players.js";
import { firstRecord, generateWinding, Server, wordList } from "./support/program.js";

const ocean = generateWinding("--theme", "ocean");
const [span] = ocean.words.filter((word) => word.span);
const others = ocean.words.filter((word) => !word.span);
const server = await new Server().start();
after(() => server.stop());
server.scores("publish", ocean.jsonPath);

/** @param {Page} page */
function selected(page) {
  return page.locator(".readout bdi").textContent();
}

/**
 * @param {Page} page
 * @param {Cell[]} cells
 */
async function click(page, cells) {
  for (const cell of cells) await gridCell(page, cell).click();
}

/**
 * @param {Page} page
 * @param {string} word
 */
function type(page, word) {
  return page.keyboard.type(`${word}\n`);
}

for (const player of PLAYERS) {
  test(`a board is played to the end by ${player.name}`, async (t) => {
    const page = await newPage(t, player.device);
    await page.goto(ocean.url);
    assert.equal(await page.locator(".word").count(), 0);
    const size = await page.getByRole("grid").evaluate((grid) => getComputedStyle(grid).fontSize);
    assert(Number.parseFloat(size) > 20, size);
    await findWords(page, player, ocean.words);
    await see(page, ".facts", "Hints0");
    assert.equal(await page.locator(".path").count(), ocean.words.length);
    await checkScreen(page);
    await player.press(buttonNamed(page, "Play again"));
    await see(page, ".progress", `0 of ${ocean.words.length}`);
  });
}

test("a drag takes no cell beside a diagonal, and going back undoes it", async (t) => {
  const page = await newPage(t);
  await page.goto(ocean.url);
  const { grid } = ocean;
  /** @type {(row: number, col: number, pixelsLower?: number) => Promise<void>} */
  const moveTo = async (row, col, pixelsLower = 0) => {
    const { x, y } = await middleOf(page, { row, col });
    await page.mouse.move(x, y + pixelsLower, { steps: 12 });
  };
  await moveTo(2, 2, 15);
  await page.mouse.down();
  await moveTo(4, 4, 15);
  assert.equal(await selected(page), `${grid[1][1]}${grid[2][2]}${grid[3][3]}`);
  await moveTo(3, 3);
  await moveTo(3, 4);
  assert.equal(await selected(page), `${grid[1][1]}${grid[2][2]}${grid[2][3]}`);
  await page.mouse.up();
  await see(page, ".status", "Not quite");
  assert.equal(await selected(page), "");
});

test("taps select, go back and end a word, and a stray one spoils no drag", async (t) => {
  const page = await newPage(t);
  await page.goto(ocean.url);
  const { cells, answer } = span;
  await click(page, cells.slice(0, 4));
  assert.equal(await selected(page), answer.slice(0, 4));
  await click(page, [cells[1]]);
  assert.equal(await selected(page), answer.slice(0, 2));
  await see(page, ".status", "Drag through");
  await click(page, [cells[1]]);
  await see(page, ".status", "Not quite");
  // The tap that would end the word comes after it was found.
  await click(page, [...cells, cells[cells.length - 1]]);
  await see(page, ".status", "Spanning word");
  assert.equal(await selected(page), "");

  const [word] = others;
  const [first] = word.cells;
  const beside = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => ({ row: first.row + down, col: first.col + across })),
  );
  const stray = beside.filter(
    ({ row, col }) =>
      ocean.grid[row - 1]?.[col - 1] && !word.cells.some((it) => it.row === row && it.col === col),
  );
  await click(page, stray.slice(0, 1));
  await findWords(page, MOUSE, [word]);
});

test("typed words are judged, three extra words earn a hint, and a reload keeps it all", async (t) => {
  const page = await newPage(t);
  await page.goto(ocean.url);
  const extras = firstRecord(ocean.path).extras.split(" ");
  await type(page, span.text);
  await see(page, "li.span", span.text);
  await type(page, "zzzz");
  await see(page, ".status", "cannot be traced");
  await type(page, extras[0]);
  await see(page, ".extras", `1 of 3${extras[0]}`);
  await type(page, extras[0]);
  await see(page, ".status", "found that one already");
  for (const word of extras.slice(1, 3)) await type(page, word);
  await see(page, ".status", "earns a free hint");
  await page.reload();
  await buttonNamed(page, "Hint Free: 1").click();
  await buttonNamed(page, "Hint +0:20").waitFor();
  // Enter ends what Space has selected.
  await KEYBOARD.select(page, { cells: span.cells });
  await page.keyboard.press("Enter");
  await see(page, ".status", "found that one already");
  for (const { text } of others) await type(page, text);
  await see(page, ".facts", "Hints1");
});

test("hints give cells and then their order, and all suits a phone and a screen reader", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(ocean.url);
  await findWords(page, TOUCH, [span]);
  const label = (/** @type {Cell} */ cell) => gridCell(page, cell).getAttribute("aria-label");
  assert.equal(await label(span.cells[0]), `${span.answer[0]}, Spanning word`);
  const [word] = [...others].sort((one, other) => (one.answer < other.answer ? -1 : 1));
  await buttonNamed(page, "Hint").tap();
  await see(page, ".status", "circled letters");
  assert.equal(await page.locator(".hint-marks circle").count(), word.cells.length);
  assert.equal(await page.locator(".hint-marks path").count(), 0);
  assert.equal(await label(word.cells[1]), `${word.answer[1]}, Hint`);
  await buttonNamed(page, "Hint").tap();
  await see(page, ".status", `from row ${word.cells[0].row}, column ${word.cells[0].col}`);
  assert.equal(await page.locator(".hint-marks path").count(), word.cells.length - 1);
  assert.equal(await label(word.cells[1]), `${word.answer[1]}, Hint 2`);
  await checkScreen(page);
  await endOfGesture(page);
  // A screen reader clicks with no pointer.
  for (const cell of word.cells) await gridCell(page, cell).dispatchEvent("click");
  await see(page, "li.found", word.text);
  assert.equal(await page.locator(".hint-marks circle").count(), 0);
});

test("clues, pictures, groups of letters, lower case and Hebrew are shown and played", async (t) => {
  const list = wordList(
    "word,clue,emoji\nsheep,Bleats,🐑\nshark,Bites,🦈\nchicken,Clucks,🐔\nelephant,Trumpets,🐘\n",
  );
  const own = ["--words-file", list, "--picture-column", "emoji"];
  for (const [selector, ...args] of [
    [".clue", ...own, "--show", "clues", "--lowercase"],
    [".picture", ...own, "--show", "pictures", "--graphemes", "sh,ee,ch"],
    ["[dir=rtl] .word", "חתולים", "כלבים", "ארנבת", "תרנגול", "--language", "he", "--show", "words"],
  ]) {
    const { url, words } = generateWinding(...args);
    const page = await newPage(t, PHONE);
    await page.goto(url);
    assert.equal(await page.locator(selector).count(), words.length);
    await findWords(page, TOUCH, words.slice(1));
    await checkScreen(page);
    await page.getByRole("textbox").fill(words[0].text);
    await page.keyboard.press("Enter");
    await page.locator(".ending .won").waitFor();
  }
});

test("a key draws every path, and marks the spanning word", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(`${generateWinding("--theme", "ocean", "--key").url}#2`);
  await see(page, ".answers", span.text);
  assert.equal(await page.locator(".path").count(), ocean.words.length);
  assert.equal(await page.locator("[role=gridcell].span").count(), span.cells.length);
  await checkScreen(page);
});

test("a published board is played on a server, though its answers come late", async (t) => {
  const page = await newPage(t);
  await page.goto(server.url);
  await page
    .getByRole("link", { name: /Ocean.*Winding words/ })
    .last()
    .click();
  await joinAndPlay(page, MOUSE, "Ada");
  // The second word begins beside the end of the first, so the two are one selection until the server answers.
  const touches = (/** @type {Cell} */ one, /** @type {Cell} */ other) =>
    Math.abs(one.row - other.row) < 2 && Math.abs(one.col - other.col) < 2;
  const pairs = ocean.words.flatMap((one) =>
    ocean.words.filter((other) => other !== one).map((other) => [one, other]),
  );
  const pair = pairs.find(([one, other]) => touches(one.cells[one.cells.length - 1], other.cells[0]));
  assert(pair);
  let answer = () => {};
  const mayAnswer = new Promise((resolve) => {
    answer = () => resolve(null);
  });
  await page.route("**/moves", (route) => mayAnswer.then(() => route.continue()));
  await click(
    page,
    pair.flatMap((word) => word.cells),
  );
  assert.equal(await selected(page), pair.map((word) => word.answer).join(""));
  answer();
  await see(page, ".progress", "2 of");
  assert.equal(await selected(page), "");
  await findWords(
    page,
    MOUSE,
    ocean.words.filter((word) => !pair.includes(word)),
  );
  await see(page, ".standing", "Rank 1 of 1");
  await buttonNamed(page, "Scores").click();
  await see(page, "caption", /^OceanWinding words$/);
});

test("the lobby offers today's winding board beside today's word search", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(server.url);
  await see(page, ".feature", "Today's word search");
  await checkScreen(page);
  await page.getByRole("link", { name: "Today's winding words" }).tap();
  await see(page, "h1", "Winding words");
  await joinAndPlay(page, TOUCH, "Grace");
  await buttonNamed(page, "Hint").tap();
  await see(page, ".status", "circled letters");
  await page.goto(server.url);
  await see(page, ".feature", /Today's winding words.*Started/);
  assert.equal(await page.locator(".stage-mark").count(), 1);
});
