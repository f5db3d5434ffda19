// The rules for selecting letters, which are those of the terminal. A selection is one straight, unbroken run.

/** @import {Cell, Grid, Line} from "../types.js" */
import { isSameCell, letterAt, lineBetween } from "./geometry.js";

/** @param {Cell[]} cells */
function lineOf(cells) {
  return cells.length > 1 ? lineBetween(cells[0], cells[cells.length - 1]) : null;
}

/**
 * The two runs as one, if they lie end to end on one line or share only an end.
 * @param {Cell[]} one
 * @param {Cell[]} other
 */
function joined(one, other) {
  const cells = [...one, ...other.filter((cell) => !one.some((taken) => isSameCell(taken, cell)))];
  cells.sort((first, second) => first.row - second.row || first.col - second.col);
  const line = lineOf(cells);
  const isInLine = (/** @type {Cell} */ cell) => lineBetween(cells[0], cell)?.direction === line?.direction;
  const isStraight = line?.length === cells.length && cells.slice(1).every(isInLine);
  if (!isStraight || cells.length + 1 < one.length + other.length) return null;
  // The end that was selected first stays first.
  if (one.length > 0 && isSameCell(one[0], cells[cells.length - 1])) cells.reverse();
  return cells;
}

/**
 * The run from `from` in whichever of the eight directions is nearest to `to`, as far as the grid allows.
 * @param {Cell} from
 * @param {Cell} to
 * @param {Grid} grid
 */
function toward(from, to, grid) {
  const down = to.row - from.row;
  const across = to.col - from.col;
  const stepDown = 2 * Math.abs(down) < Math.abs(across) ? 0 : Math.sign(down);
  const stepAcross = 2 * Math.abs(across) < Math.abs(down) ? 0 : Math.sign(across);
  const cells = [];
  for (let steps = 0; steps <= Math.max(Math.abs(down), Math.abs(across)); steps++) {
    const cell = { row: from.row + stepDown * steps, col: from.col + stepAcross * steps };
    if (letterAt(grid, cell) === null) break;
    cells.push(cell);
  }
  return cells;
}

/**
 * @typedef {object} Gesture
 * @property {Cell} from
 * @property {Cell | null} to Where a drag has got to. Null for a click.
 * @property {Line[]} lines What it gives to be checked, in turn, until one is a word.
 * @property {Gesture | null} firstTap The click on the same letter with which it makes a double tap.
 * @property {boolean} hasFound Whether it is known to have found a word.
 */

/** Esc does what a click beside the letters does. */
const OFF_THE_GRID = { row: 0, col: 0 };

/**
 * The selection after a gesture. Deselecting a letter in the middle drops those after it too.
 * @param {Cell[]} cells
 * @param {Gesture} gesture
 * @param {Grid} grid
 */
function selectedAfter(cells, { from, to, firstTap }, grid) {
  if (letterAt(grid, from) === null) return [];
  if (to) {
    const dragged = toward(from, to, grid);
    return joined(cells, dragged) ?? dragged;
  }
  if (firstTap?.hasFound) return cells;
  const position = cells.findIndex((selected) => isSameCell(selected, from));
  if (position < 0) return joined(cells, [from]) ?? [from];
  return position === 0 ? cells.slice(1) : cells.slice(0, position);
}

/**
 * A player need not wait for a server's answer. So the gestures are kept, and when one proves to have found a
 * word, those after it are gone through again from an empty selection.
 */
export class Selection {
  /** @type {Gesture[]} Those since the last word was found. */
  #gestures = [];
  /** @type {Cell[]} What they have selected. */
  #selected = [];
  /** @type {Gesture | null} While a button or a finger is down. */
  #held = null;
  #grid;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /** From one end to the other. */
  get cells() {
    return this.#held ? selectedAfter(this.#selected, this.#held, this.#grid) : this.#selected;
  }

  clear() {
    this.press(OFF_THE_GRID);
    this.release();
  }

  /**
   * @param {Cell} cell
   * @param {Gesture | null} justBefore A gesture that ended a moment ago.
   */
  press(cell, justBefore = null) {
    const isSecondTap = justBefore !== null && justBefore.to === null && isSameCell(justBefore.from, cell);
    const firstTap = isSecondTap ? justBefore : null;
    this.#held = { from: cell, to: null, lines: [], firstTap, hasFound: false };
  }

  /** @param {Cell} to */
  drag(to) {
    const held = this.#held;
    // A pointer that slips within one letter is still clicking.
    if (held && (held.to || !isSameCell(held.from, to))) held.to = to;
  }

  /** Undoes a press that turned out to be the start of a scroll. */
  cancel() {
    this.#held = null;
  }

  /** Ends the gesture, if there is one, and gives it to be checked. */
  release() {
    const gesture = this.#held;
    if (!gesture) return null;
    this.#held = null;
    this.#gestures.push(gesture);
    this.#apply(gesture);
    return gesture;
  }

  /**
   * Drops the selection with which a gesture found a word.
   * @param {Gesture} gesture
   * @returns {Gesture[]} The later ones that now select other lines, and are to be checked again.
   */
  dropFound(gesture) {
    gesture.hasFound = true;
    const position = this.#gestures.indexOf(gesture);
    if (position < 0) return [];
    this.#gestures = this.#gestures.slice(position + 1);
    this.#selected = [];
    const before = this.#gestures.map((later) => JSON.stringify(later.lines));
    for (const later of this.#gestures) this.#apply(later);
    return this.#gestures.filter((later, index) => JSON.stringify(later.lines) !== before[index]);
  }

  /** @param {Gesture} gesture */
  #apply(gesture) {
    this.#selected = selectedAfter(this.#selected, gesture, this.#grid);
    // A stray letter that happened to be in line must not spoil a good drag.
    const alone = selectedAfter([], gesture, this.#grid);
    const runs = alone.length < this.#selected.length ? [this.#selected, alone] : [this.#selected];
    gesture.lines = runs.map(lineOf).filter((line) => line !== null);
  }
}
