// Turns the mouse, a finger and the keyboard into presses and drags on a grid.

/** @import {Cell, Grid, Point} from "../types.js" */
/** @import {GridView} from "./grid-view.js" */
import { isShortcut } from "../page/dom.js";
import { playSound } from "../page/sound.js";
import { cellAt, letterAt } from "./geometry.js";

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
 * What makes a selection of the presses and drags, and has it judged.
 * @typedef {object} Selector
 * @property {Cell[]} cells Those that are selected.
 * @property {(point: Point, isPointer: boolean) => void} press
 * @property {(point: Point) => void} drag
 * @property {(isPointer: boolean) => void} release
 * @property {() => void} cancel Undoes a press that turned out to be the start of a scroll.
 * @property {() => void} clear
 * @property {() => void} [end] What Enter does, if not the same as Space.
 */
/**
 * @typedef {object} GridListener
 * @property {() => boolean} isSearching
 * @property {() => void} onSelect
 * @property {() => void} onHint
 * @property {(cell: Cell) => void} [onLetter] A letter was pressed after the last word was found.
 */

export class GridInput {
  #view;
  #grid;
  #selector;
  #listener;
  /** @type {Cell} */
  #cursor;
  /** Whether a pointer has gone down since the last click. */
  #wasPressed = false;

  /**
   * @param {GridView} view
   * @param {Grid} grid
   * @param {Selector} selector
   * @param {GridListener} listener
   * @param {AbortSignal} signal
   */
  constructor(view, grid, selector, listener, signal) {
    this.#view = view;
    this.#grid = grid;
    this.#listener = listener;
    this.#selector = selector;
    const row = grid.findIndex((letters) => letters.some(Boolean));
    this.#cursor = { row: row + 1, col: grid[row].findIndex(Boolean) + 1 };
    view.cellElement(this.#cursor).tabIndex = 0;

    const { letters } = view;
    letters.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    letters.addEventListener("pointermove", (event) => this.#onPointerMove(event));
    letters.addEventListener("pointerup", () => this.#release(true));
    letters.addEventListener("pointercancel", () => {
      this.#wasPressed = false;
      selector.cancel();
      listener.onSelect();
    });
    // Chromium takes a quick drag for a fling, and then ignores the next tap anywhere on the page.
    const keepFromFlinging = (/** @type {TouchEvent} */ event) => {
      if (view.scrolls || !event.cancelable || event.touches.length > 1) return;
      event.preventDefault();
      // No click will follow, so the next is not this finger's.
      this.#wasPressed = false;
    };
    letters.addEventListener("touchmove", keepFromFlinging, { passive: false });
    letters.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  clear() {
    this.#selector.clear();
    this.#listener.onSelect();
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
    this.#press(this.#view.pointUnder(event), true);
  }

  /** @param {PointerEvent} event */
  #onPointerMove(event) {
    if (!this.#view.letters.hasPointerCapture(event.pointerId)) return;
    this.#selector.drag(this.#view.pointUnder(event));
    this.#listener.onSelect();
  }

  /**
   * A screen reader may click a cell without any pointer.
   * @param {MouseEvent} event
   */
  #onClick({ target }) {
    if (!this.#wasPressed && target instanceof Element && target.matches("[role=gridcell]")) {
      const box = target.getBoundingClientRect();
      this.#press(this.#view.pointUnder({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 }));
      this.#release();
    }
    this.#wasPressed = false;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isShortcut(event) || event.altKey || event.isComposing) return;
    const isInGrid = event.target instanceof Node && this.#view.letters.contains(event.target);
    const isSearching = this.#listener.isSearching();
    const step = CURSOR_KEYS[event.key];
    if (step && (isInGrid || (isSearching && event.key.startsWith("Arrow") && !needsArrows(event.target)))) {
      // From elsewhere on the page, the first arrow only goes to the grid.
      this.#step(isInGrid ? step : [0, 0]);
    } else if (event.key === "Enter" && isInGrid && this.#selector.end) {
      this.#selector.end();
      this.#listener.onSelect();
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

  /** @param {Point} point */
  #press(point, isPointer = false) {
    const cell = cellAt(point);
    const letter = letterAt(this.#grid, cell);
    if (!this.#listener.isSearching()) {
      if (letter !== null) this.#listener.onLetter?.(cell);
      return;
    }
    this.#selector.press(point, isPointer);
    if (letter !== null) this.moveCursor(cell);
    playSound("select");
    this.#listener.onSelect();
  }

  #release(isPointer = false) {
    this.#selector.release(isPointer);
    this.#listener.onSelect();
  }
}

/**
 * A long list of words scrolls with the arrow keys, and typed text is edited with them.
 * @param {EventTarget | null} target
 */
function needsArrows(target) {
  return target instanceof Element && target.matches(".words, input:not(:placeholder-shown)");
}
