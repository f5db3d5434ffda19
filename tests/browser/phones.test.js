// Puzzles of many shapes, listings and languages are won by touch on phones of five sizes.
// Each is played at one size, or at every size if ALL_PHONES is set.

/** @import {Page} from "./support/browser.js" */
/** @import {PlacedWord} from "./support/program.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { lineCells } from "../../src/web/search/geometry.js";
import { newPage, PHONE } from "./support/browser.js";
import { endOfGesture, hesitate, TOUCH } from "./support/players.js";
import { generate } from "./support/program.js";

const SIZES = [
  [412, 839],
  [390, 720],
  [360, 640],
  [320, 568],
  [740, 360],
];
const PUZZLES = [
  "--theme ocean --shape heart --finale",
  "--theme animals --pick 5 --show clues --secret-word yak",
  "--theme space --pick 5 --shape star --show both",
  "--theme farm --pick 4 --show count --difficulty easy",
  "--theme fruit --finale --size 8 --lowercase",
  "--theme sports --pick 4 --shape circle --show scrambled",
  "--theme music --pick 4 --shape diamond --show no-vowels --difficulty hard",
  "--theme weather --pick 4 --size 20",
  "otter vole --shape fish --message Well_done --pad-message",
  "Bär Fuß Löwe Igel --language de --accents keep --message Sehr_schön",
  "niño árbol cigüeña --language es --shape tree",
  "école forêt œuf --language fr --shape house --show scrambled",
  "ijs egel bij --language nl --message Wij_zijn_blij",
  "żółw jeż łoś --language pl --shape apple --show count",
  "ırmak inek çiçek --language tr --message İyi_iş --pad-message --size 7",
  "γάτα σκύλος ψάρι --language el --shape egg",
  "кошка ёжик заяц --language ru --message Очень_хорошо",
  "חתול כלב ארנב --language he --message שלום_לכולם",
  "سوس قطة كلب --language ar --shape moon",
  "أسد جمل حصان --language ar --message عمل_رائع --pad-message --size 8",
].map((line) => line.split(" ").map((argument) => argument.replaceAll("_", " ")));

/**
 * Scrolls some cells into view, as a player would, and gives their middles.
 * @param {Page} page
 * @param {import("../../src/web/types.js").Cell[]} wanted
 */
function pointsOf(page, wanted) {
  return page.evaluate((cells) => {
    const rows = document.querySelectorAll("[role=row]");
    const shown = cells.map(({ row, col }) => rows[row - 1].children[col - 1]);
    const middle = (/** @type {Element} */ cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const isInView = (/** @type {Element} */ cell) =>
      document.elementFromPoint(middle(cell).x, middle(cell).y) === cell;
    if (!shown.every(isInView))
      shown[shown.length >> 1].scrollIntoView({ block: "center", inline: "center" });
    return shown.map(middle);
  }, wanted);
}

/**
 * Finds a word by a drag, by a drag and a tap, or by taps alone.
 * @param {Page} page
 * @param {PlacedWord} word
 * @param {number} wordsLeft The last is tapped.
 */
async function findByTouch(page, word, wordsLeft) {
  if ((await page.locator(".scrolls").count()) > 0) {
    // The word may be longer than the part of the grid that is in view.
    for (const cell of lineCells(word)) {
      const [{ x, y }] = await pointsOf(page, [cell]);
      await page.touchscreen.tap(x, y);
    }
    return;
  }
  const points = await pointsOf(page, lineCells(word));
  const dragged = wordsLeft === 0 ? 0 : points.length - (wordsLeft % 2);
  if (dragged > 0) await TOUCH.drag(page, [points[0], points[dragged - 1]]);
  for (const { x, y } of points.slice(dragged)) await page.touchscreen.tap(x, y);
}

/**
 * Taps the tiles of a message, each of which must be in reach.
 * @param {Page} page
 * @param {string} answer
 */
async function spellByTouch(page, answer) {
  await endOfGesture(page);
  for (let rest = answer; rest !== ""; ) {
    const { x, y, letter, isLast } = await page.evaluate((wanted) => {
      const tiles = [...document.querySelectorAll(".tile:not([aria-disabled], [hidden])")];
      const text = (/** @type {Element} */ tile) => tile.textContent ?? "";
      const [tile] = tiles
        .filter((free) => wanted.toLowerCase().startsWith(text(free).toLowerCase()))
        .sort((one, other) => text(other).length - text(one).length);
      tile.scrollIntoView({ block: "nearest" });
      const box = tile.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return { x, y, letter: text(tile), isLast: tiles.length === 1 };
    }, rest);
    await page.touchscreen.tap(x, y);
    rest = rest.slice(letter.length);
    // The next word's tiles appear under the finger, so a second tap there would be taken for a double one.
    if (isLast) await endOfGesture(page);
  }
}

for (const [number, args] of PUZZLES.entries()) {
  const sizes = process.env.ALL_PHONES ? SIZES : [SIZES[number % SIZES.length]];
  test(`${args.join(" ")} is won by touch`, async (t) => {
    const { url, puzzle } = generate("search", ...args);
    const page = await newPage(t, PHONE);
    await page.clock.install();
    await page.addInitScript(() => localStorage.clear());
    for (const [width, height] of sizes) {
      await t.test(`at ${width}x${height}`, async () => {
        await page.setViewportSize({ width, height });
        await page.goto(url);
        for (const [position, word] of puzzle.words.entries()) {
          await findByTouch(page, word, puzzle.words.length - 1 - position);
          // The next word may start on the letter that ended this one.
          await hesitate(page);
        }
        if (puzzle.message) await spellByTouch(page, puzzle.message.answer);
        // By then the last tap has done all that it will.
        await endOfGesture(page);
        assert.equal(await page.locator(".ending .medal.won").count(), 1);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      });
    }
  });
}
