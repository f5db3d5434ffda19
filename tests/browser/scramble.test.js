// Help, typing and leaving in the scramble, timed and on a sheet.

/** @import {Page} from "./support/browser.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { buttonNamed, checkScreen, newPage, PHONE, see } from "./support/browser.js";
import { doubleTap, joinAndPlay, TOUCH } from "./support/players.js";
import { generate, Server } from "./support/program.js";
import { unscramble } from "./support/scramble.js";

const MOVES = "**/v1/games/*/moves";
const server = await new Server().start();
after(() => server.stop());

/**
 * A phone with the first word of a timed scramble in play, and its clock stopped.
 * @param {import("node:test").TestContext} t
 * @param {string} name
 */
async function timedGame(t, name) {
  const page = await newPage(t, PHONE);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  /** @type {string[]} */
  const moves = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/moves")) moves.push(request.postDataJSON().move.type);
  });
  await page.goto(`${server.url}/?game=scramble`);
  await joinAndPlay(page, TOUCH, name);
  return { page, moves, word: await unscramble(page) };
}

/**
 * Presses a button, and gives the server's answer to its move.
 * @param {Page} page
 * @param {string} name
 */
async function press(page, name) {
  const [response] = await Promise.all([page.waitForResponse(MOVES), buttonNamed(page, name).tap()]);
  return response.json();
}

test("hints come round again, and a word helped by a letter scores but does not rank", async (t) => {
  const { page, word } = await timedGame(t, "helped");
  const hints = [];
  for (let count = 0; count < 7; count++) {
    const { text } = (await press(page, "Hint")).events[0];
    await see(page, "[data-tone=hint]", text);
    hints.push(text);
  }
  assert(hints[0] !== hints[1] && hints.includes(hints[0], 1));
  await press(page, "Letter");
  await see(page, ".slot:disabled", /./);
  assert(await buttonNamed(page, "Letter").isDisabled());
  // The word that was dealt may be an anagram of the one found in the list.
  const dealt = await unscramble(page, await page.locator(".slot:disabled").innerText());
  assert.equal([...dealt].sort().join(), [...word].sort().join());
  await TOUCH.spell(page, dealt.slice(1));
  const { score } = (await press(page, "Check")).view;
  await buttonNamed(page, "End game").tap();
  await buttonNamed(page, "Sure?").tap();
  await see(page, ".facts", `Score${score}`);
  await see(page, ".ending .note", "Points for your rank: 0.");
});

test("Check waits for a hint that is on its way", async (t) => {
  const { page, word } = await timedGame(t, "patient");
  const held = new Promise((resolve) => page.route(MOVES, resolve, { times: 1 }));
  await buttonNamed(page, "Hint").tap();
  await TOUCH.spell(page, word);
  await buttonNamed(page, "Check").tap();
  await (await held).continue();
  await see(page, ".verdict.right", word);
});

test("a double tap on each button makes one move, and the last time-out is told", async (t) => {
  const { page, moves, word } = await timedGame(t, "doubler");
  for (const name of ["Hint", "Shuffle", "Check", "Next", "Letter", "Skip", "Next", "Skip", "Next"]) {
    if (name === "Check") await TOUCH.spell(page, word);
    const answered = page.waitForResponse(MOVES);
    await doubleTap(buttonNamed(page, name), () => answered);
  }
  await unscramble(page);
  await page.clock.fastForward("01:30");
  await see(page, ".ending", "Game over");
  await see(page, ".status", "Time is up. It was");
  assert.equal(moves.join(" "), "next hint shuffle answer next letter skip next skip next time_up");
});

test("Back asks, in the page and in the browser, and the next game is new", async (t) => {
  const { page, moves } = await timedGame(t, "leaver");
  const first = page.url();
  await doubleTap(buttonNamed(page, "Back"));
  await see(page, "dialog", "End this game?");
  await page.clock.resume();
  await checkScreen(page);
  await buttonNamed(page, "Keep playing").tap();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.evaluate(() => history.back());
  await see(page, "dialog", "End this game?");
  assert.deepEqual([page.url(), moves], [first, ["next"]]);
  await page.getByRole("dialog").getByRole("button", { name: "End game" }).tap();
  await page.getByRole("link", { name: "Timed scramble" }).first().tap();
  await buttonNamed(page, "Play").tap();
  await unscramble(page);
  assert.notEqual(page.url(), first);
});

test("a game whose word ran out while its page was closed gives way to a new one", async (t) => {
  const { page } = await timedGame(t, "absent");
  const first = page.url();
  await page.goto(`${server.url}/?game=scramble`);
  await page.route(
    "**/v1/games",
    async (route) => {
      const json = await (await route.fetch()).json();
      json.view.milliseconds_left = 0;
      await route.fulfill({ json });
    },
    { times: 1 },
  );
  await buttonNamed(page, "Play").tap();
  await unscramble(page);
  assert.notEqual(page.url(), first);
});

test("a sheet shows no final forms, and takes any usual way of typing", async (t) => {
  const page = await newPage(t);
  for (const [word, typed, ...options] of [
    ["Übung", "Übung", "--language", "de"],
    ["Übung", "uebung", "--language", "de"],
    ["Übung", "übung", "--language", "de", "--accents", "keep"],
    ["Straße", "straße", "--language", "de"],
    ["מלך", "מלך", "--language", "he"],
    ["מים", "מימ"],
    ["テレビ", "てれび"],
    ["\u06a9\u0644\u06cc\u062f", "\u0643\u0644\u064a\u062f"],
  ]) {
    await page.goto(generate("scramble", word, ...options).url);
    assert.doesNotMatch(await page.locator(".rack").innerText(), /[ךם]/);
    // Playwright's keyboard has only the keys of an American one.
    for (const key of typed) await page.locator(".tile-board").dispatchEvent("keydown", { key });
    await page.locator(".ending").waitFor();
    await page.evaluate(() => localStorage.clear());
  }
});
