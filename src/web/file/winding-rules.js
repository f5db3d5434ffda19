// The rules of a winding board: a copy of those in `src/search/game`, which recorded games hold to the original.

/** @import {Cell, Grid, Path, PuzzleEvent, SearchMove, SearchView} from "../types.js" */
import { areNeighbours, isSameCell, letterAt, pathCells, spelling } from "../search/geometry.js";
import { EXTRAS_FOR_A_HINT } from "../winding/free-hints.js";
import { LastStage } from "./message-rules.js";
import { canBeTraced, letterReader } from "./typed-words.js";
import { solvedWords, unplayedWords } from "./word-records.js";

/**
 * @typedef {object} WindingRecord
 * @property {SearchView} opening What the player sees before any move.
 * @property {{text: string, answer: string, found: Path, span?: boolean}[]} solved As for a word search.
 * @property {Record<string, string>} [spellings] How the grid writes the answers' special letters, as Ä.
 * @property {string} [extras] The ordinary words that can be traced, in capitals, with spaces between.
 */

export class WindingRules {
  #opening;
  #words;
  #solved;
  #knownWords;
  #read;
  /** @type {string[]} */
  #extraWords = [];
  #freeHints = 0;
  #hints = 0;
  #lastStage = new LastStage(null);

  /** @param {WindingRecord} record */
  constructor(record) {
    this.#opening = record.opening;
    this.#words = unplayedWords(record);
    this.#solved = solvedWords(record);
    this.#knownWords = record.extras?.split(" ") ?? [];
    this.#read = letterReader(record.opening, record.spellings ?? {});
  }

  /**
   * @param {SearchMove} move
   * @param {number} now The time played.
   * @returns {PuzzleEvent[]}
   */
  apply(move, now) {
    if (this.#lastStage.hasBegun) return [];
    /** @type {PuzzleEvent | null} */
    let event = null;
    if (move.type === "hint") event = this.#hint();
    if (move.type === "trace") event = this.#trace(move.cells, move.unfinished === true, now);
    if (move.type === "word") event = this.#type(move.text, now);
    if (!event) return [];
    return this.#words.every((word) => word.found) ? [event, this.#lastStage.begin()] : [event];
  }

  /** @returns {SearchView} */
  view() {
    const words = this.#words.map((word) => ({ ...word }));
    const knows_words = this.#opening.winding?.knows_words === true;
    const winding = { extra_words: [...this.#extraWords], free_hints: this.#freeHints, knows_words };
    return { ...this.#opening, words, winding, ...this.#lastStage.view(this.#hints) };
  }

  /**
   * @param {Cell[]} cells
   * @param {boolean} unfinished
   * @param {number} now
   * @returns {PuzzleEvent | null}
   */
  #trace(cells, unfinished, now) {
    const { grid } = this.#opening;
    if (!isPath(grid, cells)) return unfinished ? null : { type: "wrong" };
    const text = spelling(grid, cells);
    const readings = [text, spelling(grid, [...cells].reverse())];
    const isTraced = (/** @type {Cell} */ own) => cells.some((cell) => isSameCell(cell, own));
    const word = this.#solved.findIndex(
      ({ answer, found }) => readings.includes(answer) && pathCells(found).every(isTraced),
    );
    if (word >= 0 && !(unfinished && this.#words[word].found)) return this.#find(word, now);
    if (unfinished) return null;
    const isAnswer = this.#solved.some(({ answer }) => answer === text);
    return isAnswer ? { type: "hidden_elsewhere" } : this.#otherWord(text);
  }

  /**
   * @param {string} text
   * @param {number} now
   * @returns {PuzzleEvent}
   */
  #type(text, now) {
    const read = this.#read;
    const typed = read(text);
    // A noun may be typed with its article, as in "der Hund, die Hunde".
    const meant = [...this.#solved.entries()].flatMap(([word, { answer, text }]) =>
      [answer, text, text.split(",")[0]].map(read).includes(typed) ? [word] : [],
    );
    if (meant.length > 0) return this.#find(meant.find((word) => !this.#words[word].found) ?? meant[0], now);
    const grid = this.#opening.grid.map((row) => row.map((letter) => letter && read(letter)));
    return canBeTraced(grid, typed) ? this.#otherWord(typed) : { type: "not_in_grid" };
  }

  /**
   * @param {number} word
   * @param {number} now
   * @returns {PuzzleEvent}
   */
  #find(word, now) {
    if (this.#words[word].found) return { type: "already_found" };
    Object.assign(this.#words[word], this.#solved[word], { found_ms: now });
    return { type: "found", word };
  }

  /**
   * @param {string} letters They can be traced, and are no answer.
   * @returns {PuzzleEvent}
   */
  #otherWord(letters) {
    const text = letters.toUpperCase();
    if (this.#extraWords.includes(text)) return { type: "already_found" };
    if (!this.#knownWords.includes(text)) return { type: "wrong" };
    const earned_hint = this.#extraWords.push(text) % EXTRAS_FOR_A_HINT === 0;
    if (earned_hint) this.#freeHints += 1;
    return { type: "extra", text, earned_hint };
  }

  /**
   * A word's cells, then their order, then the next word's. With nothing left to tell, it is free.
   * @returns {PuzzleEvent}
   */
  #hint() {
    const solved = this.#solved;
    const unfound = [...solved.keys()].filter((position) => !this.#words[position].found);
    const rank = (/** @type {number} */ word) => `${solved[word].span ? 1 : 0}${solved[word].answer}`;
    unfound.sort((one, other) => (rank(one) < rank(other) ? -1 : 1));
    const word = unfound.find((position) => !this.#words[position].hinted_path) ?? unfound[0];
    const shown = this.#words[word];
    if (shown.hinted_path) return { type: "hinted", word };
    if (this.#freeHints > 0) this.#freeHints -= 1;
    else this.#hints += 1;
    const path = solved[word].found;
    if (shown.hinted_cells) shown.hinted_path = path;
    shown.hinted_cells = [...pathCells(path)].sort(
      (one, other) => one.row - other.row || one.col - other.col,
    );
    return { type: "hinted", word };
  }
}

/**
 * Whether each cell has a letter, comes once, and is a neighbour of the one before.
 * @param {Grid} grid
 * @param {Cell[]} cells
 */
function isPath(grid, cells) {
  return cells.every(
    (cell, position) =>
      letterAt(grid, cell) !== null &&
      cells.findIndex((other) => isSameCell(other, cell)) === position &&
      (position === 0 || areNeighbours(cells[position - 1], cell)),
  );
}
