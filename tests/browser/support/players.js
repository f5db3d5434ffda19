// Three players, each of whom uses one means of input and no other.

/** @import {Cell, Path} from "../../../src/web/types.js" */
/** @import {Page} from "./browser.js" */
import { DOUBLE_TAP_MS } from "../../../src/web/page/gestures.js";
import { lineEnds, pathCells } from "../../../src/web/search/geometry.js";
import { buttonNamed, DESKTOP, PHONE, see } from "./browser.js";

/** @typedef {import("playwright-core").Locator} Locator */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {import("playwright-core").BrowserContextOptions} device
 * @property {(target: Locator) => Promise<void>} press
 * @property {(page: Page, word: Path) => Promise<void>} select
 * @property {(page: Page, text: string) => Promise<void>} spell
 */

/** @typedef {Player & {drag: (page: Page, points: {x: number, y: number}[]) => Promise<void>}} Pointer */

/**
 * @param {Page} page
 * @param {Cell} cell
 */
export function gridCell(page, { row, col }) {
  return page.locator(`[role=row]:nth-child(${row}) > :nth-child(${col})`);
}

/**
 * @param {Page} page
 * @param {Cell} cell
 */
export function middleOf(page, cell) {
  return gridCell(page, cell).evaluate((shown) => {
    const { x, y, width, height } = shown.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/**
 * @param {Page} page
 * @param {string} letter
 */
function freeTile(page, letter) {
  return page.locator(".tile:not([aria-disabled]):visible", { hasText: new RegExp(`^${letter}$`) }).first();
}

/**
 * Waits until a tap would be a gesture of its own, and not the end of a double tap. A locator does so by itself.
 * @param {Page} page
 */
export function endOfGesture(page) {
  return page.locator(".shield").waitFor({ state: "hidden" });
}

/**
 * Puts a page's installed clock on, so that a tap on the letter that was tapped last is no double tap.
 * @param {Page} page
 */
export function hesitate(page) {
  return page.clock.fastForward(DOUBLE_TAP_MS);
}

/**
 * Taps or clicks twice on one spot. Animations stand still meanwhile, so that the two are one gesture however
 * busy the machine is.
 * @param {Locator} target
 * @param {() => Promise<unknown>} [between] What to wait for before the second.
 */
export async function doubleTap(target, between) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  await endOfGesture(page);
  const { x, y, hasTouch } = await target.evaluate((shown) => {
    const { x, y, width, height } = shown.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, hasTouch: navigator.maxTouchPoints > 0 };
  });
  const tap = () => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await tap();
  await between?.();
  await tap();
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await session.detach();
}

/** @type {Pointer} */
export const MOUSE = {
  name: "mouse",
  device: DESKTOP,
  press: (target) => target.click(),
  async select(page, word) {
    await endOfGesture(page);
    const points = [];
    for (const cell of "cells" in word ? word.cells : Object.values(lineEnds(word)))
      points.push(await middleOf(page, cell));
    await MOUSE.drag(page, points);
  },
  async drag(page, [from, ...rest]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const to of rest) await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  },
  async spell(page, text) {
    for (const letter of text) await freeTile(page, letter).click();
  },
};

/** @type {Pointer} */
export const TOUCH = {
  name: "touch",
  device: PHONE,
  press: (target) => target.tap(),
  async select(page, word) {
    await endOfGesture(page);
    const points = [];
    for (const cell of pathCells(word)) points.push(await middleOf(page, cell));
    await TOUCH.drag(page, points);
  },
  async drag(page, points) {
    const screen = await page.context().newCDPSession(page);
    for (const [step, point] of points.entries()) {
      await screen.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await screen.detach();
  },
  async spell(page, text) {
    for (const letter of text) await freeTile(page, letter).tap();
  },
};

/** @type {Player} */
export const KEYBOARD = {
  name: "keyboard",
  device: DESKTOP,
  async press(target) {
    await target.waitFor();
    for (let tabs = 0; tabs < 100; tabs++) {
      if (await target.evaluate((it) => it === document.activeElement))
        return target.page().keyboard.press("Enter");
      await target.page().keyboard.press("Tab");
    }
    throw new Error(`the Tab key never reaches ${target}`);
  },
  async select(page, word) {
    const press = async (/** @type {string} */ key, times = 1) => {
      for (let done = 0; done < times; done++) await page.keyboard.press(key);
    };
    for (const key of ["ArrowUp", "PageUp", "Home"]) await press(key);
    let cursor = { row: 1, col: 1 };
    for (const cell of pathCells(word)) {
      await press(cell.row > cursor.row ? "ArrowDown" : "ArrowUp", Math.abs(cell.row - cursor.row));
      await press(cell.col > cursor.col ? "ArrowRight" : "ArrowLeft", Math.abs(cell.col - cursor.col));
      await press("Space");
      cursor = cell;
    }
  },
  spell: (page, text) => page.keyboard.type(text.toLowerCase()),
};

export const PLAYERS = [MOUSE, TOUCH, KEYBOARD];

/**
 * @param {Page} page
 * @param {Player} player
 * @param {(Path & {text: string})[]} words
 */
export async function findWords(page, player, words) {
  for (const word of words) {
    await player.select(page, word);
    await page.locator("li.found .word", { hasText: word.text }).first().waitFor({ state: "attached" });
  }
}

/**
 * Joins a server from the screen before a game, and starts that game.
 * @param {Page} page
 * @param {Player} player
 * @param {string} name
 */
export async function joinAndPlay(page, player, name) {
  await page.getByLabel("Name").fill(name);
  await player.press(buttonNamed(page, "Play"));
  await player.press(buttonNamed(page, "I have written it down"));
  await see(page, ".ticker", /\w/);
}
