// A class of 30 does a week's homework, all of it in the browser.

/** @import {Page} from "./support/browser.js" */
/** @import {Puzzle} from "./support/program.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, newPage, see } from "./support/browser.js";
import { findWords, MOUSE } from "./support/players.js";
import { generate, Server } from "./support/program.js";
import { askToJoin, noteCode, signIn } from "./support/pupils.js";

const INVITATION = "class-4b";
const CLASS = Array.from({ length: 30 }, (_, number) => ({ number, name: `Pupil ${number + 10}`, code: "" }));
const COMPUTERS = 3;
/** These do only the first word on Monday, and the rest on Friday if they come. */
const SLOW = [4, 8, 13];
/** These miss Friday. */
const ABSENT = [4, 17];
/** These do only the first word on Friday. */
const UNFINISHED = [9, 22];

/** @typedef {(typeof CLASS)[number]} Pupil */

/**
 * The computers are used side by side, and the pupils at each take turns.
 * @param {Page[]} computers
 * @param {number} shift Moves everyone along to another computer.
 * @param {(page: Page, pupil: Pupil) => Promise<void>} turn
 */
function takeTurns(computers, shift, turn) {
  const useComputer = async (/** @type {Page} */ page, /** @type {number} */ position) => {
    for (const pupil of CLASS) if ((pupil.number + shift) % COMPUTERS === position) await turn(page, pupil);
  };
  return Promise.all(computers.map(useComputer));
}

/**
 * Presses Play, as the pupil whom the screen must name.
 * @param {Page} page
 * @param {Pupil} pupil
 * @param {number} found How many words the game must already have.
 */
async function play(page, pupil, found = 0) {
  await see(page, ".playing-as", pupil.name);
  await buttonNamed(page, "Play").press("Enter");
  await see(page, ".progress", `${found} of 2`);
}

/**
 * @param {Page} page
 * @param {Puzzle["words"]} words
 */
async function finish(page, words) {
  await findWords(page, MOUSE, words);
  await see(page, ".standing", /Rank \d+ of/);
}

test("after a week's homework the register has one true row for each pupil", async (t) => {
  const server = await new Server("--invite", INVITATION).start();
  t.after(() => server.stop());
  const [monday, friday] = ["otter,vole", "stoat,owl"].map((words) => {
    const { puzzle, jsonPath } = generate("search", words);
    server.scores("publish", jsonPath);
    return { ...puzzle, link: `${server.url}/?puzzle=${puzzle.id}` };
  });
  const computers = await Promise.all(Array.from({ length: COMPUTERS }, () => newPage(t)));

  // On Monday everyone joins. Nobody signs out, so each finds the last pupil's name.
  await takeTurns(computers, 0, async (page, pupil) => {
    await page.goto(monday.link);
    if (pupil.number >= COMPUTERS) await buttonNamed(page, "Not you?").press("Enter");
    await askToJoin(page, pupil.name, INVITATION);
    pupil.code = await noteCode(page);
    await play(page, pupil);
    if (SLOW.includes(pupil.number)) await findWords(page, MOUSE, [monday.words[0]]);
    else await finish(page, monday.words);
  });

  await server.stop();
  await server.start();

  // On Friday each is at another computer. Some find its storage cleared, some try to join again, and some use two tabs.
  await takeTurns(computers, 1, async (page, pupil) => {
    if (ABSENT.includes(pupil.number)) return;
    const isCleared = pupil.number % 2 === 1;
    if (isCleared) await page.evaluate(() => localStorage.clear());
    await page.goto(friday.link);
    if (!isCleared) await buttonNamed(page, "Not you?").press("Enter");
    if (pupil.number % 7 === 0) {
      await askToJoin(page, pupil.name.toLowerCase(), INVITATION);
      await see(page, ".status", "name is taken");
    }
    await signIn(page, pupil.name, pupil.code);
    await play(page, pupil);
    if (pupil.number % 10 === 0) {
      const tab = await page.context().newPage();
      await tab.goto(friday.link);
      await play(tab, pupil);
      await findWords(tab, MOUSE, [friday.words[0]]);
      await tab.close();
    } else {
      await findWords(page, MOUSE, [friday.words[0]]);
    }
    if (!UNFINISHED.includes(pupil.number)) await finish(page, [friday.words[1]]);
    if (SLOW.includes(pupil.number)) {
      await page.goto(monday.link);
      await play(page, pupil, 1);
      await finish(page, [monday.words[1]]);
    }
  });

  /** @type {[Puzzle, Pupil[], number[]][]} Each puzzle, who began it, and who of those did not finish. */
  const week = [
    [monday, CLASS, SLOW.filter((number) => ABSENT.includes(number))],
    [friday, CLASS.filter(({ number }) => !ABSENT.includes(number)), UNFINISHED],
  ];
  for (const [{ id }, pupils, unfinished] of week) {
    const lines = server.scores("register", id, "--format", "json").trim().split("\n");
    const rows = lines.flatMap((line) => JSON.parse(line));
    assert.deepEqual(
      rows.map(({ player, state, found, attempts, rank }) => [player, state, found, attempts, rank !== null]),
      pupils.map(({ name, number }) =>
        unfinished.includes(number) ? [name, "playing", 1, 1, false] : [name, "finished", 2, 1, true],
      ),
    );
  }
});
