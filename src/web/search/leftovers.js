// The letters of the grid that spell the message. In the finale they stand for its tiles.

/** @import {Cell, FinaleView, SearchView} from "../types.js" */
/** @import {GridView} from "./grid-view.js" */
import { phrase } from "../page/phrases.js";
import { isSameCell, letterAt, pathCells } from "./geometry.js";

/** A padded message takes every leftover letter, or every second, and so on. */
const PADDING_STEPS = [1, 2, 3, 4, 5];

/** @typedef {{cell: Cell, letter: string}} Leftover */

/**
 * The cells that no word covers, row by row.
 * @param {SearchView} view
 * @returns {Leftover[][]}
 */
function leftoverRows({ grid, words }) {
  const covered = words.flatMap(({ found }) => (found ? pathCells(found) : []));
  const keys = new Set(covered.map(({ row, col }) => `${row} ${col}`));
  return grid.map((letters, above) =>
    letters.flatMap((_, before) => {
      const cell = { row: above + 1, col: before + 1 };
      const letter = letterAt(grid, cell);
      return letter === null || keys.has(`${cell.row} ${cell.col}`) ? [] : [{ cell, letter }];
    }),
  );
}

/**
 * Finds the way of counting that gives the message's letters, with rows read from the left or from the right.
 * @param {Leftover[][]} rows
 * @param {string[]} letters
 */
function findMessage(rows, letters) {
  const sorted = (/** @type {string[]} */ some) => [...some].sort().join(" ");
  for (const step of PADDING_STEPS) {
    for (const all of [rows.flat(), rows.flatMap((row) => [...row].reverse())]) {
      const taken = all.filter((_, index) => (index + 1) % step === 0).slice(0, letters.length);
      if (sorted(taken.map(({ letter }) => letter)) !== sorted(letters)) continue;
      return { taken, step: taken.length < all.length ? step : null };
    }
  }
  return { taken: [], step: null };
}

export class Leftovers {
  #view;
  /** @type {Leftover[]} In reading order. */
  #all;
  /** @type {Leftover[]} Those that have been placed, earliest first. */
  #used = [];
  /** Null unless the message is padded. */
  #step;

  /**
   * @param {SearchView} game
   * @param {FinaleView} finale
   * @param {GridView} view
   */
  constructor(game, finale, view) {
    const { taken, step } = findMessage(leftoverRows(game), finale.letters);
    this.#view = view;
    this.#all = taken;
    this.#step = step;
    for (const { cell } of taken) view.cellElement(cell).classList.add("leftover");
  }

  /** How a padded message's letters are picked out. */
  instruction() {
    if (this.#step === null) return null;
    const values = { step: this.#step, count: this.#all.length };
    return phrase(this.#step === 1 ? "message-padded-first" : "message-padded", values);
  }

  /**
   * Marks a cell as used, if it is one of the message's and was free.
   * @param {Cell} cell
   */
  take(cell) {
    const leftover = this.#all.find((it) => isSameCell(it.cell, cell) && !this.#used.includes(it));
    if (leftover) this.#used.push(leftover);
    return leftover !== undefined;
  }

  /**
   * Leaves one cell lit for each tile that is still on the rack.
   * @param {string[]} freeLetters
   */
  showFree(freeLetters) {
    const unmatched = [...freeLetters];
    const inOrderOfUse = [...new Set([...this.#used, ...this.#all])];
    this.#used = [];
    for (const leftover of inOrderOfUse.reverse()) {
      const position = unmatched.indexOf(leftover.letter);
      if (position >= 0) unmatched.splice(position, 1);
      else this.#used.unshift(leftover);
      this.#view.cellElement(leftover.cell).classList.toggle("used", position < 0);
    }
  }
}
