// The table of gestures that the mouse screen is held to, run against the browser.

/** @import {Page} from "./support/browser.js" */
/** @import {Pointer} from "./support/players.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buttonNamed, newPage, see } from "./support/browser.js";
import { endOfGesture, hesitate, joinAndPlay, MOUSE, middleOf, TOUCH } from "./support/players.js";
import { PROJECT, printedPage, Server } from "./support/program.js";

const PUZZLE = join(PROJECT, "tests/fixtures/gestures/puzzle.json");
const CASES = readFileSync(join(PROJECT, "tests/fixtures/gestures/table.txt"), "utf8")
  .split(/^case /m)
  .slice(1)
  .map((text) => {
    const [name, ...lines] = text.split("\n").filter((line) => line.trim() && !line.startsWith("#"));
    return { name, steps: lines.map((line) => line.split("|").map((column) => column.trim())) };
  });

/** @param {string} name Such as D1. */
function cellNamed(name) {
  return { row: Number(name.slice(1)), col: "ABCDEFG".indexOf(name[0]) + 1 };
}

/**
 * @param {Page} page
 * @param {Pointer} player
 * @param {string} gesture
 */
async function perform(page, player, gesture) {
  const [kind, ...cells] = gesture.split(/ +/);
  if (kind === "esc") {
    if (player === MOUSE) return page.keyboard.press("Escape");
    const clear = buttonNamed(page, "Clear");
    if (await clear.isVisible()) await clear.tap();
    return endOfGesture(page);
  }
  const points = await Promise.all(cells.map((name) => middleOf(page, cellNamed(name))));
  if (kind === "drag") return player.drag(page, points);
  const [{ x, y }] = points;
  return player === MOUSE ? page.mouse.click(x, y) : page.touchscreen.tap(x, y);
}

/**
 * @param {Page} page
 * @param {Pointer} player
 * @param {string} cells Such as "D1 D2".
 */
async function clickEach(page, player, cells) {
  for (const cell of cells.split(" ")) await perform(page, player, `click ${cell}`);
}

/**
 * From now on, taps are all at one moment however busy the machine is, unless the player hesitates.
 * @param {Page} page
 */
function stopClock(page) {
  return page.clock.pauseAt(Date.now() + 60_000);
}

/**
 * The table's last two columns.
 * @param {Page} page
 */
function outcome(page) {
  return page.evaluate(() => {
    const selected = [...document.querySelectorAll("[role=gridcell]")].flatMap((cell, index) =>
      cell.ariaSelected ? ["ABCDEFG"[index % 7] + (Math.floor(index / 7) + 1)] : [],
    );
    const found = Array.from(document.querySelectorAll("li.found .word"), (word) =>
      word.textContent?.toUpperCase(),
    );
    return [selected.join(" ") || "-", found.sort().join(" ") || "-"];
  });
}

for (const show of ["words", "clues"]) {
  const url = printedPage(PUZZLE, "--show", show);
  for (const player of [MOUSE, TOUCH]) {
    test(`the table of gestures holds by ${player.name}, with ${show} listed`, async (t) => {
      assert(CASES.length > 0);
      const page = await newPage(t, player.device);
      await page.addInitScript(() => localStorage.clear());
      for (const { name, steps } of CASES) {
        await page.goto(url);
        for (const [gesture, ...expected] of steps) {
          await perform(page, player, gesture);
          assert.deepEqual(await outcome(page), expected, `${name}: ${gesture}`);
          assert.equal(await page.locator("[data-tone=bad]").count(), 0, `${name}: ${gesture}`);
        }
      }
    });
  }
}

test("no tap is lost while a claim is on its way", async (t) => {
  const server = new Server();
  server.scores("publish", PUZZLE);
  await server.start();
  t.after(() => server.stop());
  const page = await newPage(t, TOUCH.device);
  await page.clock.install();
  await page.goto(`${server.url}/?puzzle=${JSON.parse(readFileSync(PUZZLE, "utf8")).id}`);
  await joinAndPlay(page, TOUCH, "quick");
  await endOfGesture(page);
  let answer = () => {};
  const held = new Promise((resolve) => {
    answer = () => resolve(null);
  });
  await page.route("**/moves", (route) => held.then(() => route.continue()));
  await stopClock(page);
  // HAIL is secret, and ends in a double tap.
  await clickEach(page, TOUCH, "C2 D2 E2 F2 F2 E4 D4 C4 B4");
  // WIND starts on the last letter of SNOW, which is still selected when it is tapped again.
  await hesitate(page);
  await clickEach(page, TOUCH, "B4 C5 D6 E7 E7 D7 C7");
  answer();
  await see(page, ".progress", "3 of 5");
  assert.deepEqual(await outcome(page), ["C7 D7", "HAIL SNOW WIND"]);
});

for (const player of [MOUSE, TOUCH]) {
  test(`a double tap that completes a word selects nothing more, by ${player.name}`, async (t) => {
    const page = await newPage(t, player.device);
    await page.clock.install();
    await page.goto(printedPage(PUZZLE));
    await stopClock(page);
    await clickEach(page, player, "E4 D4 C4 B4 B4");
    assert.deepEqual(await outcome(page), ["-", "SNOW"]);
    await clickEach(page, player, "D1 D2 D3 D4");
    await hesitate(page);
    await clickEach(page, player, "D4");
    assert.deepEqual(await outcome(page), ["D4", "RAIN SNOW"]);
  });
}

test("a hint quotes its clue, which a phone may have out of sight", async (t) => {
  const page = await newPage(t, { ...TOUCH.device, viewport: { width: 320, height: 568 } });
  await page.goto(printedPage(PUZZLE, "--show", "clues"));
  // The first hint would be for the secret word, which has no clue.
  await clickEach(page, TOUCH, "C2 D2 E2 F2");
  await buttonNamed(page, "Hint").tap();
  const clue = await page.locator(".hinted .clue").innerText();
  await see(page, ".status", new RegExp(`#\\d. \\(.${clue}.\\): starts in row`));
  const box = await page.locator(".status").boundingBox();
  assert(box && box.y >= 0 && box.y + box.height <= 568, JSON.stringify(box));
});
