// What a file keeps and lists: two tabs, a released file's progress, the contents, and a frame with no scripts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buttonNamed, newPage, see } from "./support/browser.js";
import { findWords, MOUSE } from "./support/players.js";
import { generate, HOME, PROJECT, wordyard } from "./support/program.js";

const RELEASED = join(PROJECT, "tests/fixtures/released/0.2.0");
const river = generate("search", "otter", "badger", "vole", "heron");
const [otter, badger, vole, heron] = river.puzzle.words;

/** @param {string[]} args */
function pageOf(...args) {
  wordyard(...args, "-o", "page.html");
  return pathToFileURL(join(HOME, "page.html")).href;
}

test("two tabs follow each other, to the end and into a new game", async (t) => {
  const page = await newPage(t);
  const tab = await page.context().newPage();
  for (const each of [page, tab]) await each.goto(river.url);
  await findWords(page, MOUSE, [otter, badger]);
  await see(tab, ".progress", "2 of 4");
  await findWords(tab, MOUSE, [vole, heron]);
  await buttonNamed(page, "Play again").click();
  await see(tab, ".progress", "0 of 4");
});

test("a tab that was not told of another's moves overwrites none", async (t) => {
  const page = await newPage(t);
  const asleep = await page.context().newPage();
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const each of [page, asleep]) await each.goto(river.url);
  await findWords(page, MOUSE, [otter, badger]);
  const stored = await page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  await asleep.waitForFunction((all) => JSON.stringify(Object.entries(localStorage).sort()) === all, stored);
  await findWords(asleep, MOUSE, [vole]);
  await see(asleep, ".progress", "3 of 4");
  await asleep.close();
  await see(page, ".progress", "3 of 4");
  await page.reload();
  await see(page, ".progress", "3 of 4");
});

test("progress that a 0.2.0 file stored is found by the same puzzles printed again", async (t) => {
  const page = await newPage(t);
  const stored = JSON.parse(readFileSync(join(RELEASED, "browser-storage.json"), "utf8"));
  for (const [game, file] of [
    ["search", "puzzles.json"],
    ["scramble", "sheets.json"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${pageOf(game, "print", join(RELEASED, file))}#1`);
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await page.reload();
    await see(page, ".progress", /^1 of/);
  }
});

test("the contents tell a win from giving up, and count hints in the time", async (t) => {
  const { url, puzzles } = generate(
    "search",
    "cat",
    "dog",
    "--count",
    "3",
    "--message",
    "Hello",
    "--pad-message",
  );
  const page = await newPage(t);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  for (const [position, puzzle] of puzzles.entries()) {
    await page.goto(`${url}#${position + 1}`);
    await see(page, ".progress", "0 of 2");
    await page.keyboard.press("?");
    await findWords(page, MOUSE, puzzle.words);
    if (position === 0) await MOUSE.spell(page, "HELLO");
    if (position === 1) {
      await buttonNamed(page, "Give up").click();
      await page.clock.runFor(2000);
      await buttonNamed(page, "Sure?").click();
    }
    await page.locator(position < 2 ? ".ending" : ".finale").waitFor();
  }
  await page.goto(`${url}#`);
  await page.locator(".choices").first().waitFor();
  assert.deepEqual(await page.locator(".choice small").allTextContents(), [
    "Solved! 0:20",
    "Game over",
    "0:20",
  ]);
  assert.equal(await page.locator(".done").count(), 1);
});

test("puzzles of one theme have their numbers, in the contents and in play", async (t) => {
  const page = await newPage(t);
  for (const game of /** @type {const} */ (["search", "scramble"])) {
    await page.goto(generate(game, "--theme", "animals", "--count", "2", "--start-at", "9", "--key").url);
    await see(page, "h1", /^Animals$/);
    const titles = ["Animals 9", "Animals 10", "Animals 9: answers", "Animals 10: answers"];
    assert.deepEqual(await page.locator(".choice strong").allTextContents(), titles);
    await page.getByRole("link").nth(1).click();
    await see(page, "h1", /^Animals 10$/);
  }
});

test("a book opens under its title", async (t) => {
  const page = await newPage(t);
  await page.goto(pageOf("search", "book", "--theme", "animals", "--count", "2", "--title", "<Wild> Words"));
  await see(page, "h1", "<Wild> Words");
  assert.equal(new Set(await page.locator(".choice strong").allTextContents()).size, 4);
});

test("a frame that runs no inline script says how to open the file", async (t) => {
  const page = await newPage(t);
  await page.goto(river.url);
  await see(page, ".progress", "0 of 4");
  assert.equal(await page.getByText("Save this file").count(), 0);
  const platforms = [
    `<meta http-equiv="Content-Security-Policy" content="script-src 'self'"><iframe></iframe>`,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'self'"><iframe></iframe>`,
    "<iframe sandbox></iframe>",
  ];
  for (const platform of platforms) {
    // Not `page`, on which a refused script fails the test.
    const tab = await page.context().newPage();
    await tab.setContent(platform);
    const html = readFileSync(river.path, "utf8");
    await tab.locator("iframe").evaluate((frame, text) => frame.setAttribute("srcdoc", text), html);
    await tab.frameLocator("iframe").getByText("Save this file").waitFor();
  }
});
