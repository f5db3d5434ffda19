// Moves on their way to a server: slow answers, outages, a busy server, and a second tab.

/** @import {Page} from "./support/browser.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { buttonNamed, newPage, see } from "./support/browser.js";
import { findWords, joinAndPlay, KEYBOARD, MOUSE } from "./support/players.js";
import { generate, Server } from "./support/program.js";

const MOVES = "**/v1/games/*/moves";
const river = generate("search", "otter", "badger", "vole", "heron");
const [otter, badger, vole, heron] = river.puzzle.words;
const server = await new Server().start();
after(() => server.stop());
server.scores("publish", river.jsonPath);

/**
 * @param {import("node:test").TestContext} t
 * @param {string} name
 */
async function startGame(t, name, query = `puzzle=${river.puzzle.id}`) {
  const page = await newPage(t);
  await page.goto(`${server.url}/?${query}`);
  await joinAndPlay(page, MOUSE, name);
  await page.locator(".progress, .rack .tile").first().waitFor();
  return page;
}

/** @param {Page} page */
async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator(".progress, .rack .tile").first().waitFor();
  return tab;
}

/**
 * Holds back a page's moves, and lists them as they are sent.
 * @param {Page} page
 */
async function holdMoves(page) {
  /** @type {string[]} */
  const sent = [];
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(null);
  });
  await page.route(MOVES, async (route) => {
    sent.push(route.request().postDataJSON().move.type);
    await released;
    await route.continue();
  });
  return { sent, release };
}

test("Check while a hint is on its way is sent after it", async (t) => {
  const page = await startGame(t, "hasty", "game=scramble");
  const { sent, release } = await holdMoves(page);
  await buttonNamed(page, "Hint").click();
  await KEYBOARD.spell(page, (await page.locator(".rack .tile").allTextContents()).join(""));
  await buttonNamed(page, "Check").click();
  const answered = page.waitForResponse((reply) => reply.request().postDataJSON()?.move?.type === "answer");
  release();
  assert((await answered).ok());
  assert.deepEqual(sent, ["hint", "answer"]);
});

test("Hint pressed four times in an outage is one hint", async (t) => {
  const page = await startGame(t, "impatient");
  await page.context().setOffline(true);
  for (const word of river.puzzle.words) {
    await page.keyboard.press("?");
    await MOUSE.select(page, word);
  }
  await see(page, ".banner", "No connection");
  await page.context().setOffline(false);
  await see(page, ".facts", "Hints1");
});

test("a server that is busy, for a moment or for hours, loses no move", async (t) => {
  const page = await startGame(t, "queuer");
  const busyFor = (/** @type {string} */ seconds) => (/** @type {import("playwright-core").Route} */ route) =>
    route.fulfill({ status: 429, headers: { "Retry-After": seconds }, json: { error: "too busy" } });
  await page.route(MOVES, busyFor("1"), { times: 2 });
  for (const word of [otter, badger]) await MOUSE.select(page, word);
  await see(page, ".progress", "2 of 4");
  await page.route(MOVES, busyFor("7200"), { times: 1 });
  await MOUSE.select(page, vole);
  await page.locator(".progress").waitFor({ state: "detached" });
  await page.reload();
  await see(page, ".progress", "3 of 4");
});

test("two tabs take turns at one word search, and neither drops a word", async (t) => {
  const page = await startGame(t, "twice");
  const tab = await secondTab(page);
  for (const [turn, word] of river.puzzle.words.entries())
    await findWords(turn % 2 ? tab : page, MOUSE, [word]);
  await see(tab, ".ending", "Rank");
  await page.keyboard.press("?");
  await see(page, ".facts", "Hints0");
});

test("two tabs that are closed in an outage both keep their words", async (t) => {
  const page = await startGame(t, "closer");
  const tab = await secondTab(page);
  const address = page.url();
  await page.context().setOffline(true);
  for (const word of [otter, badger]) await MOUSE.select(page, word);
  await MOUSE.select(tab, heron);
  await tab.close();
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await page.goto(address);
  await see(page, ".progress", "3 of 4");
});

test("a move in a tab that is a word behind does not fall on the new word", async (t) => {
  const page = await startGame(t, "behind", "game=scramble");
  const tab = await secondTab(page);
  await buttonNamed(tab, "Skip").click();
  await buttonNamed(tab, "Next").click();
  await tab.locator(".rack .tile").first().waitFor();
  const letters = await tab.locator(".rack .tile").allTextContents();
  await buttonNamed(page, "Skip").click();
  await page.locator(".scoreboard .cross").waitFor();
  assert.deepEqual(await page.locator(".rack .tile").allTextContents(), letters);
});
