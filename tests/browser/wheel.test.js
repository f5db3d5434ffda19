// Word wheels, from a file and on a server.

/** @import {Page} from "./support/browser.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { buttonNamed, checkScreen, DESKTOP, newPage, PHONE, see } from "./support/browser.js";
import { firstRecord, generateWheel, Server, wordList } from "./support/program.js";
import { askToJoin, noteCode } from "./support/pupils.js";
import { tapEnter, tapLetters, tapWord, typeWords, wheelLetters } from "./support/wheel.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const ocean = generateWheel("--theme", "ocean");
const { words, also, center } = ocean.wheel;
const longest = String(words.find((word) => word.length === 9));
const short = words.filter((word) => word.length === 4);
const server = await new Server().start();
after(() => server.stop());

/**
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function open(t, url, device = PHONE) {
  const page = await newPage(t, device);
  await page.goto(url);
  await page.locator("main").waitFor();
  return page;
}

/** @param {Page} page */
async function giveUp(page) {
  await buttonNamed(page, "Give up").press("Enter");
  assert.equal(await page.locator(".ending").count(), 0);
  await buttonNamed(page, "Sure?").press("Enter");
  await page.locator(".ending").waitFor();
}

test("a wheel is played by touch to its last word, with no clock", async (t) => {
  const page = await open(t, ocean.url, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await see(page, ".wheel-clue", /longest word: .?Ocean/);
  await see(page, ".progress", "Next target: Good");
  await checkScreen(page);
  await tapWord(page, also[0]);
  await see(page, ".status", "Bonus word!");
  await tapWord(page, longest);
  await see(page, ".status", /\+18.*Every letter!/);
  const [first, ...others] = words.filter((word) => word !== longest);
  await tapLetters(page, first);
  await page.locator("summary").tap();
  await checkScreen(page);
  await tapEnter(page);
  const good = Math.ceil(words.length * 0.4);
  for (const word of others.splice(0, good - 3)) await tapWord(page, word);
  await see(page, ".status", "Target reached: Good");
  await see(page, ".progress", "Next target: Very good");
  assert.equal(await page.getByRole("timer").count(), 0);
  await typeWords(page, ...others);
  await see(page, ".ending h2", "Every word!");
  await checkScreen(page);
  await buttonNamed(page, "Copy result").tap();
  await buttonNamed(page, "Copied").waitFor();
  const points = [also[0], ...words].reduce(
    (sum, { length }) => sum + (length === 4 ? 1 : length === 9 ? 18 : length),
    0,
  );
  assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split("\n"), [
    "wordyard: Word Wheel · Ocean · Every word!",
    `Words ${words.length}/${words.length} · Bonus 1 · Score ${points}`,
    "🟩".repeat(10),
    "⭐",
  ]);
  await buttonNamed(page, "Play again").tap();
  await see(page, ".progress", `0 of ${good}`);
});

test("each refusal says why", async (t) => {
  const page = await open(t, ocean.url, DESKTOP);
  const rim = (await wheelLetters(page)).replaceAll(center, "");
  await typeWords(page, short[0]);
  for (const [word, reason] of [
    [center.repeat(4), "The wheel does not have those letters."],
    [center, "Too short. Use 4 letters or more."],
    [rim, `Use the center letter, ${center}.`],
    [short[0], "You have found that one already."],
    [center + rim, "Not in our word list."],
  ]) {
    await typeWords(page, word);
    await see(page, ".status", new RegExp(`${word.toUpperCase()}.?: ${reason}`));
  }
  await see(page, ".wheel-points", /^1Score/);
});

test("the mouse and the keyboard build one word, which a shuffle keeps", async (t) => {
  const page = await open(t, ocean.url, DESKTOP);
  const before = await wheelLetters(page);
  await page.keyboard.type("qq");
  await page.keyboard.press("Escape");
  await page.keyboard.type(`${longest.slice(0, -1)}q`);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Space");
  const { rims } = firstRecord(ocean.path);
  assert.equal(await wheelLetters(page), center + rims[1]);
  assert.notEqual(center + rims[1], before);
  await see(page, ".builder [aria-live].spoken-only", [...rims[1]].join(", "));
  await buttonNamed(page, "Shuffle").click();
  assert.equal(await page.locator(".draft").textContent(), longest.slice(0, -1).toUpperCase());
  await page.locator(".wheel .tile:not(.taken)").click();
  await page.keyboard.press("Enter");
  await see(page, ".status", "Every letter!");
  // Enter presses a letter that was reached by the keyboard.
  await buttonNamed(page, `${center}, center letter`).press("Enter");
  await buttonNamed(page, `${center}, center letter, used`).waitFor();
});

test("quick taps all count: a double letter, and Delete", async (t) => {
  const page = await open(t, generateWheel("chocolate").url);
  /** @param {import("playwright-core").Locator} target */
  const tapThrice = async (target) => {
    const box = await target.boundingBox();
    assert(box);
    for (let taps = 0; taps < 3; taps++)
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  };
  await tapLetters(page, "hat");
  await tapThrice(page.locator(".wheel .tile", { hasText: "O" }).first());
  await see(page, ".draft", /^HATOO$/);
  await tapThrice(buttonNamed(page, "Delete"));
  await see(page, ".draft", /^HA$/);
});

test("progress survives a reload, the panel counts what remains, and giving up shows it", async (t) => {
  const page = await open(t, ocean.url);
  await typeWords(page, short[0], longest);
  await buttonNamed(page, "Shuffle").tap();
  const letters = await wheelLetters(page);
  await page.reload();
  await see(page, ".wheel-points", /^19/);
  assert.equal(await wheelLetters(page), letters);
  const rest = words.filter((word) => word !== short[0] && word !== longest);
  await see(page, "summary", `Words still to find: ${rest.length}`);
  const [[, ...lengths], ...rows] = await page
    .locator(".remaining tr")
    .evaluateAll((all) => all.map((row) => Array.from(row.children, (cell) => String(cell.textContent))));
  const counted = rows.flatMap(([letter, ...counts]) =>
    counts.flatMap((count, column) => Array(Number(count)).fill(letter + lengths[column])),
  );
  assert.deepEqual(counted, rest.map((word) => word[0].toUpperCase() + word.length).sort());
  await giveUp(page);
  await page.reload();
  await see(page, ".ending h2", "Game over");
  const missed = page.locator("section", { hasText: "Words you missed" }).locator("bdi");
  assert.deepEqual(await missed.allTextContents(), rest);
  await checkScreen(page);
});

for (const language of ["en", "de", "el", "he"]) {
  test(`a small phone shows the target, the words, the wheel and its buttons at once, in ${language}`, async (t) => {
    const { url } = generateWheel("--theme", "ocean", "--page-language", language);
    const page = await open(t, url, SMALL_PHONE);
    await typeWords(page, ...words.slice(0, Math.ceil(words.length * 0.6)), "zzzzzzzzzzzz");
    for (const part of [".tally", ".wheel-words li", ".status", ".wheel", ".builder .actions"]) {
      const box = await page.locator(part).first().boundingBox();
      assert(box && box.y >= 0 && box.y + box.height <= SMALL_PHONE.viewport.height, `${part} is cut off`);
    }
    const letter = await page.locator(".wheel .tile").last().boundingBox();
    assert(letter && letter.width >= 44);
    await checkScreen(page);
  });
}

test("the contents count words and not time, and a key shows the wheel", async (t) => {
  const args = ["--count", "2", "--key", "--lowercase", "--note", "<b>Due</b> Friday"];
  const { url, wheel } = generateWheel(...args);
  const page = await open(t, `${url}#1`);
  await see(page, ".note", "<b>Due</b> Friday");
  assert.match(await wheelLetters(page), /^[a-z]{9}$/);
  await page.keyboard.type(wheel.words[0].toUpperCase());
  assert.equal(await page.locator(".draft").textContent(), wheel.words[0]);
  await page.keyboard.press("Enter");
  await buttonNamed(page, "Back").tap();
  await see(page, ".choice small", `1 of ${wheel.words.length}`);
  assert.equal(await page.locator(".icon-clock").count(), 0);
  await page.locator(".of-keys a").first().tap();
  await page.locator(".answers").waitFor();
  const answers = (await page.locator(".answers li").allTextContents()).slice(0, -1);
  assert.deepEqual(answers.map((word) => word.toLowerCase()).sort(), wheel.words);
  assert.equal((await wheelLetters(page))[0], wheel.center.toLowerCase());
  await checkScreen(page);
});

test("no shuffle spells a word that the maker blocked", () => {
  /** @type {(path: string) => string[]} */
  const readings = (path) => firstRecord(path).rims.map((/** @type {string} */ rim) => rim + rim);
  const run = readings(ocean.path)[1].slice(0, 3);
  const blocked = generateWheel("--theme", "ocean", "--block", wordList(`${run}\n`));
  assert.deepEqual(blocked.wheel.words, words);
  assert.deepEqual(
    readings(blocked.path).filter((rim) => rim.includes(run)),
    [],
  );
});

test("the lobby's daily wheel is played, left, resumed and ranked", async (t) => {
  // Whoever gives up is told the words.
  const { token } = await server.call("/v1/players", { body: { name: "Scout" } });
  const { game } = await server.call("/v1/games", { token, body: { game: "wheel" } });
  const body = { number: 1, move: { type: "give_up" } };
  /** @type {string[]} */
  const daily = (await server.call(`/v1/games/${game}/moves`, { token, body })).view.recap.missed;

  const page = await open(t, server.url);
  const offer = page.getByRole("link", { name: "Today's word wheel" });
  await checkScreen(page);
  await offer.tap();
  await see(page, ".intro", "center letter");
  await checkScreen(page);
  await askToJoin(page, "Ada");
  await noteCode(page);
  await tapWord(page, daily[0]);
  await see(page, ".progress", "1 of");
  await checkScreen(page);
  await buttonNamed(page, "Back").tap();
  await see(page, ".feature", /Today's word wheel.*(Started|Done)/);
  assert.equal(await page.locator(".stage-mark").count(), 1);
  assert.equal(await offer.locator(".icon-clock").count(), 0);
  await see(page, ".boards table", /\d{4}Word Wheel.*Ada/);
  await offer.tap();
  await buttonNamed(page, "Play").tap();
  await see(page, ".wheel-words", daily[0]);
  await typeWords(page, daily[0], ...daily.slice(1));
  await see(page, ".ending h2", "Every word!");
  await see(page, ".standing", "Rank 1 of 1");
  await checkScreen(page);
  await buttonNamed(page, "Another game").tap();
  await see(page, ".feature", /Today's word wheel.*Done/);
});

test("a fresh wheel may be easy, and survives a reload", async (t) => {
  const page = await open(t, server.url, DESKTOP);
  await page.getByRole("link", { name: "Find every word" }).click();
  await page.getByLabel("Name").fill("Grace");
  await buttonNamed(page, "Easy wheel").click();
  await noteCode(page);
  await see(page, ".status", "3 letters or more");
  const letters = await wheelLetters(page);
  assert.equal(letters.length, 7);
  await page.reload();
  await see(page, ".note", "all 7 letters");
  assert.equal(await wheelLetters(page), letters);
  await giveUp(page);
  await see(page, ".wheel-lists", "Words you missed");
});
