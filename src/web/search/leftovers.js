// The letters of the grid that spell the message. In the finale they stand for its tiles.

/** @import {Cell, FinaleView, SearchView} from "../types.js" */
/** @import {GridView} from "./grid-view.js" */
import { phrase } from "../page/phrases.js";
import { wordPositions } from "../tiles/arrangement.js";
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
 * @param {(letter: string, position: number) => string} nameOf
 */
function findMessage(rows, letters, nameOf) {
  const sorted = (/** @type {string[]} */ some) => some.map(nameOf).sort().join();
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
  /** @type {number[][]} The positions of each word, if the words are in order. */
  #words;

  /**
   * @param {SearchView} game
   * @param {FinaleView} finale
   * @param {GridView} view
   */
  constructor(game, finale, view) {
    this.#words = finale.by_word ? wordPositions(finale.lengths) : [];
    const { taken, step } = findMessage(leftoverRows(game), finale.letters, this.#nameOf);
    this.#view = view;
    this.#all = taken;
    this.#step = step;
    for (const { cell } of taken) view.cellElement(cell).classList.add("leftover");
  }

  /**
   * A cell stands for any tile of the same name: one with its letter and, if the words are in order, of its word.
   * @param {string} letter
   * @param {number} position
   */
  #nameOf = (letter, position) => `${letter} ${this.#words.findIndex((word) => word.includes(position))}`;

  /**
   * How the message's letters are picked out, if the finale's question does not say.
   * @param {FinaleView | null} finale
   */
  instruction(finale) {
    if (this.#step === null) return finale?.by_word && !finale.in_order ? phrase("message-by-word") : null;
    const values = { step: this.#step, count: this.#all.length };
    return phrase(this.#step === 1 ? "message-padded-first" : "message-padded", values);
  }

  /**
   * Marks a cell as used, if it is one of the message's and was free.
   * @param {Cell} cell
   * @returns {number | null} Where it stands among them.
   */
  take(cell) {
    const leftover = this.#all.find((it) => isSameCell(it.cell, cell) && !this.#used.includes(it));
    if (leftover) this.#used.push(leftover);
    return leftover ? this.#all.indexOf(leftover) : null;
  }

  /**
   * Leaves one cell lit for each tile that has not been placed.
   * @param {number[]} freeTiles
   * @param {string[]} letters Those of all the tiles.
   */
  showFree(freeTiles, letters) {
    const unmatched = freeTiles.map((tile) => this.#nameOf(letters[tile], tile));
    const inOrderOfUse = [...new Set([...this.#used, ...this.#all])];
    this.#used = [];
    for (const leftover of inOrderOfUse.reverse()) {
      const position = unmatched.indexOf(this.#nameOf(leftover.letter, this.#all.indexOf(leftover)));
      if (position >= 0) unmatched.splice(position, 1);
      else this.#used.unshift(leftover);
      this.#view.cellElement(leftover.cell).classList.toggle("used", position < 0);
    }
  }
}
