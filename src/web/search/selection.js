// The rules for selecting letters, which are those of the terminal. A selection is one straight, unbroken run.

/** @import {Cell, Grid} from "../types.js" */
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

export class Selection {
  /** @type {Cell[]} From one end to the other. */
  cells = [];
  /** @type {{cell: Cell, before: Cell[], dragged: Cell[] | null} | null} While a button or a finger is down. */
  #press = null;
  #grid;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /** The selection, if it is more than one letter. */
  line() {
    return lineOf(this.cells);
  }

  clear() {
    this.cells = [];
    this.#press = null;
  }

  /**
   * Selects a letter or deselects it. Deselecting one in the middle drops those after it too.
   * @param {Cell} cell
   */
  press(cell) {
    if (letterAt(this.#grid, cell) === null) return this.clear();
    this.#press = { cell, before: this.cells, dragged: null };
    const position = this.cells.findIndex((selected) => isSameCell(selected, cell));
    if (position === 0) this.cells = this.cells.slice(1);
    else if (position > 0) this.cells = this.cells.slice(0, position);
    else this.cells = joined(this.cells, [cell]) ?? [cell];
  }

  /** @param {Cell} to */
  drag(to) {
    const press = this.#press;
    // A pointer that slips within one letter is still clicking.
    if (!press || (isSameCell(press.cell, to) && !press.dragged)) return;
    press.dragged = toward(press.cell, to, this.#grid);
    this.cells = joined(press.before, press.dragged) ?? press.dragged;
  }

  /** Undoes a press that turned out to be the start of a scroll. */
  cancel() {
    if (this.#press) this.cells = this.#press.before;
    this.#press = null;
  }

  /**
   * The line to claim as the button comes up, if there is one. Clicks claim only a listed word.
   * @param {(line: import("../types.js").Line) => boolean} isListed
   */
  release(isListed) {
    const press = this.#press;
    this.#press = null;
    if (!press) return null;
    const line = this.line();
    if (line && isListed(line)) return line;
    if (!press.dragged) return null;
    // A stray letter that happened to be in line must not spoil a good drag.
    const dragged = lineOf(press.dragged);
    return dragged && isListed(dragged) ? dragged : line;
  }
}
