// Turns the mouse, a finger and the keyboard into a selection, and a selection into a claim.

/** @import {Cell, Grid, Line} from "../types.js" */
/** @import {GridView} from "./grid-view.js" */
/** @import {Gesture} from "./selection.js" */
import { isShortcut } from "../page/dom.js";
import { DOUBLE_TAP_MS } from "../page/gestures.js";
import { playSound } from "../page/sound.js";
import { letterAt } from "./geometry.js";
import { Selection } from "./selection.js";

/** @type {Record<string, [down: number, across: number] | undefined>} */
const CURSOR_KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @typedef {object} GridListener
 * @property {() => boolean} isSearching
 * @property {(line: Line) => boolean} mayBeWord False if there is no need to ask the referee.
 * @property {(line: Line) => Promise<boolean>} claim Whether it found a word.
 * @property {() => void} onSelect
 * @property {() => void} onHint
 * @property {(cell: Cell) => void} onLetter A letter was pressed after the last word was found.
 */

export class GridInput {
  #view;
  #grid;
  #listener;
  /** @type {Cell} */
  #cursor;
  /** Whether a pointer has gone down since the last click. */
  #wasPressed = false;
  /** @type {{gesture: Gesture | null, until: number}} A pointer's last gesture, and how long a tap may double it. */
  #lifted = { gesture: null, until: 0 };

  /**
   * @param {GridView} view
   * @param {Grid} grid
   * @param {GridListener} listener
   * @param {AbortSignal} signal
   */
  constructor(view, grid, listener, signal) {
    this.#view = view;
    this.#grid = grid;
    this.#listener = listener;
    this.selection = new Selection(grid);
    const row = grid.findIndex((letters) => letters.some(Boolean));
    this.#cursor = { row: row + 1, col: grid[row].findIndex(Boolean) + 1 };
    view.cellElement(this.#cursor).tabIndex = 0;

    const { letters } = view;
    letters.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    letters.addEventListener("pointermove", (event) => this.#onPointerMove(event));
    letters.addEventListener("pointerup", () => {
      this.#lifted = { gesture: this.#release(), until: performance.now() + DOUBLE_TAP_MS };
    });
    letters.addEventListener("pointercancel", () => {
      this.selection.cancel();
      this.#showSelection();
    });
    // Chromium takes a quick drag for a fling, and then ignores the next tap anywhere on the page.
    const keepFromFlinging = (/** @type {TouchEvent} */ event) => {
      if (!view.scrolls && event.cancelable && event.touches.length === 1) event.preventDefault();
    };
    letters.addEventListener("touchmove", keepFromFlinging, { passive: false });
    letters.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  clear() {
    this.selection.clear();
    this.#showSelection();
  }

  /**
   * Focuses a cell, and makes it the grid's one stop for the Tab key.
   * @param {Cell} cell
   */
  moveCursor(cell) {
    const previous = this.#view.cellElement(this.#cursor);
    const shown = this.#view.cellElement(cell);
    this.#cursor = cell;
    shown.tabIndex = 0;
    shown.focus({ preventScroll: true });
    if (previous !== shown) previous.removeAttribute("tabindex");
    return shown;
  }

  /** @param {PointerEvent} event */
  #onPointerDown(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#wasPressed = true;
    this.#view.letters.setPointerCapture(event.pointerId);
    const { gesture, until } = this.#lifted;
    this.#press(this.#view.cellUnder(event), performance.now() < until ? gesture : null);
  }

  /** @param {PointerEvent} event */
  #onPointerMove(event) {
    if (!this.#view.letters.hasPointerCapture(event.pointerId)) return;
    this.selection.drag(this.#view.cellUnder(event));
    this.#showSelection();
  }

  /**
   * A screen reader may click a cell without any pointer.
   * @param {MouseEvent} event
   */
  #onClick({ target }) {
    if (!this.#wasPressed && target instanceof Element && target.matches("[role=gridcell]")) {
      const box = target.getBoundingClientRect();
      this.#press(this.#view.cellUnder({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 }));
      this.#release();
    }
    this.#wasPressed = false;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isShortcut(event) || event.altKey) return;
    const isInGrid = event.target instanceof Node && this.#view.letters.contains(event.target);
    const isSearching = this.#listener.isSearching();
    const step = CURSOR_KEYS[event.key];
    if (step && (isInGrid || (isSearching && event.key.startsWith("Arrow") && !isInList(event.target)))) {
      // From elsewhere on the page, the first arrow only goes to the grid.
      this.#step(isInGrid ? step : [0, 0]);
    } else if ((event.key === " " || event.key === "Enter") && isInGrid) {
      this.#press(this.#cursor);
      this.#release();
    } else if (event.key === "Escape" && isSearching) {
      this.clear();
    } else if (event.key === "?" && isSearching) {
      this.#listener.onHint();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {[down: number, across: number]} step */
  #step([down, across]) {
    const row = Math.min(Math.max(this.#cursor.row + down, 1), this.#view.height);
    const col = Math.min(Math.max(this.#cursor.col + across, 1), this.#view.width);
    this.moveCursor({ row, col }).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {Cell} cell
   * @param {Gesture | null} justBefore
   */
  #press(cell, justBefore = null) {
    const letter = letterAt(this.#grid, cell);
    if (!this.#listener.isSearching()) {
      if (letter !== null) this.#listener.onLetter(cell);
      return;
    }
    this.selection.press(cell, justBefore);
    if (letter !== null) this.moveCursor(cell);
    playSound("select");
    this.#showSelection();
  }

  #release() {
    const gesture = this.selection.release();
    if (gesture) this.#check(gesture);
    return gesture;
  }

  /** @param {Gesture} gesture */
  async #check(gesture) {
    for (const line of gesture.lines.filter(this.#listener.mayBeWord)) {
      if (!(await this.#listener.claim(line))) continue;
      for (const later of this.selection.dropFound(gesture)) this.#check(later);
      if (!this.#listener.isSearching()) this.selection.clear();
      return this.#showSelection();
    }
  }

  #showSelection() {
    this.#view.showSelection(this.selection.cells, this.selection.line());
    this.#listener.onSelect();
  }
}

/**
 * A long list of words scrolls with the arrow keys.
 * @param {EventTarget | null} target
 */
function isInList(target) {
  return target instanceof Element && target.matches(".words");
}
