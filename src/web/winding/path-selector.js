// Selects a path through neighbouring cells, and has it judged.

/** @import {Cell, Grid, Point} from "../types.js" */
import { areNeighbours, cellAt, isSameCell, letterAt, lineBetween, lineCells } from "../search/geometry.js";

/** How near its middle a drag takes a cell. A diagonal passes 0.71 from the middles of the cells beside it. */
const REACH = 0.4;
/** A quick drag is reported at only a few points, so the way between them is followed in steps this long. */
const STRIDE = 0.1;

/**
 * @typedef {object} Trace
 * @property {Cell[]} cells
 * @property {boolean} unfinished Whether the player may still add to it.
 * @property {boolean} isOutdated Whether its first cells have turned out to be a word, while it was on its way.
 */
/**
 * @typedef {object} PathJudge
 * @property {(trace: Trace) => Promise<boolean>} trace Whether it found a word.
 * @property {() => void} onSelect A find has changed the selection.
 */
/**
 * @typedef {object} Press
 * @property {Cell} cell
 * @property {Point} point Where the pointer was last.
 * @property {Cell[]} before What was selected before it.
 * @property {boolean} hasDragged
 */

export class PathSelector {
  /** @type {Cell[]} In the order selected. */
  cells = [];
  #grid;
  #judge;
  /** @type {Press | null} While a button or a finger is down. */
  #held = null;
  /** @type {Cell | null} The cell whose tap has just completed a word. To tap it again starts nothing. */
  #completed = null;
  /** @type {Set<Trace>} Those that a server has yet to answer. */
  #unanswered = new Set();

  /**
   * @param {Grid} grid
   * @param {PathJudge} judge
   */
  constructor(grid, judge) {
    this.#grid = grid;
    this.#judge = judge;
  }

  /**
   * A selected cell drops those after it, a neighbour of the last is added, and any other starts afresh.
   * @param {Point} point
   */
  press(point) {
    const cell = cellAt(point);
    if (letterAt(this.#grid, cell) === null) return this.clear();
    const before = this.cells;
    const position = this.#positionOf(cell);
    this.#held = { cell, point, before, hasDragged: false };
    if (position >= 0) this.cells = before.slice(0, position + 1);
    else if (before.length > 0 && areNeighbours(before[before.length - 1], cell))
      this.cells = [...before, cell];
    else this.cells = [cell];
  }

  /** @param {Point} to */
  drag(to) {
    const held = this.#held;
    if (!held) return;
    const from = held.point;
    const [down, across] = [to.row - from.row, to.col - from.col];
    const steps = Math.ceil(Math.hypot(down, across) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const point = { row: from.row + (down * step) / steps, col: from.col + (across * step) / steps };
      const cell = cellAt(point);
      const isInReach = Math.hypot(point.row - cell.row, point.col - cell.col) <= REACH;
      if (isInReach && this.#dragOnto(cell)) held.hasDragged = true;
    }
    held.point = to;
  }

  /** The end of a drag ends the selection, and so does a second tap on its last cell. */
  release() {
    const held = this.#held;
    if (!held) return;
    const completed = this.#completed;
    const last = held.before.at(-1);
    this.#held = this.#completed = null;
    if (held.hasDragged) this.#endDrag(held.cell);
    else if (last && isSameCell(last, held.cell)) this.end();
    else if (completed && isSameCell(completed, held.cell)) this.clear();
    else this.#send(this.cells, true);
  }

  end() {
    const { cells } = this;
    this.clear();
    this.#send(cells, false);
  }

  cancel() {
    this.cells = this.#held?.before ?? this.cells;
    this.#held = null;
  }

  clear() {
    this.cells = [];
    this.#held = null;
  }

  /** @param {Cell} cell */
  #positionOf(cell) {
    return this.cells.findIndex((selected) => isSameCell(selected, cell));
  }

  /**
   * Going back undoes a step. A drag along a row takes the cells that it passed too far from their middles.
   * @param {Cell} cell
   * @returns {boolean} Whether the selection changed.
   */
  #dragOnto(cell) {
    const { cells } = this;
    if (cells.length > 1 && isSameCell(cells[cells.length - 2], cell)) {
      this.cells = cells.slice(0, -1);
      return true;
    }
    const line = cells.length > 0 ? lineBetween(cells[cells.length - 1], cell) : null;
    const added = line ? lineCells(line).slice(1) : [];
    const isFree = (/** @type {Cell} */ it) => letterAt(this.#grid, it) !== null && this.#positionOf(it) < 0;
    if (!line || !added.every(isFree)) return false;
    this.cells = [...cells, ...added];
    return true;
  }

  /** @param {Cell} start */
  async #endDrag(start) {
    const { cells } = this;
    const position = this.#positionOf(start);
    this.clear();
    // A stray letter that happened to be selected beside its start must not spoil a good drag.
    if (position > 0 && (await this.#send(cells.slice(position), true))) return;
    this.#send(cells, false);
  }

  /**
   * @param {Cell[]} cells
   * @param {boolean} unfinished
   * @returns {Promise<boolean>} Whether it found a word.
   */
  async #send(cells, unfinished) {
    if (cells.length < 2) return false;
    const trace = { cells, unfinished, isOutdated: false };
    this.#unanswered.add(trace);
    const hasFound = await this.#judge.trace(trace);
    this.#unanswered.delete(trace);
    if (hasFound && unfinished) this.#dropFound(cells);
    return hasFound;
  }

  /**
   * A player need not wait for a server's answer, so later selections may begin with the word that was found.
   * @param {Cell[]} word
   */
  #dropFound(word) {
    const beginsWithWord = (/** @type {Cell[]} */ cells) =>
      cells.length >= word.length && word.every((cell, position) => isSameCell(cell, cells[position]));
    for (const later of [...this.#unanswered]) {
      if (later.isOutdated || !beginsWithWord(later.cells)) continue;
      later.isOutdated = true;
      this.#send(later.cells.slice(word.length), later.unfinished);
    }
    if (!beginsWithWord(this.cells)) return;
    this.cells = this.cells.slice(word.length);
    if (this.cells.length === 0) this.#completed = word[word.length - 1];
    this.#judge.onSelect();
  }
}
