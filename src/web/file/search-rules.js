// The rules of a word search: a copy of `src/search/game.rs`, which recorded games hold to the original.

/** @import {Cell, Line, PuzzleEvent, SearchMove, SearchView} from "../types.js" */
/** @import {MessageRecord} from "./message-rules.js" */
import { isSameCell, lineBetween, lineEnds, readsAs } from "../search/geometry.js";
import { LastStage } from "./message-rules.js";
import { solvedWords, unplayedWords } from "./word-records.js";

/**
 * @typedef {object} SearchRecord
 * @property {SearchView} opening What the player sees before any move.
 * @property {{text: string, answer: string, found: Line}[]} solved What finding each word adds to its view.
 *   The file leaves out a text or an answer that the opening gives.
 * @property {MessageRecord | null} message
 */

export class SearchRules {
  #record;
  #words;
  #solved;
  #hints = 0;
  #lastStage;

  /** @param {SearchRecord} record */
  constructor(record) {
    this.#record = record;
    this.#words = unplayedWords(record);
    this.#solved = solvedWords(record);
    this.#lastStage = new LastStage(record.message);
  }

  /**
   * @param {SearchMove} move
   * @param {number} now The time played.
   * @returns {PuzzleEvent[]}
   */
  apply(move, now) {
    if (this.#lastStage.hasBegun) return this.#lastStage.apply(move);
    if (move.type === "hint") return [this.#hint()];
    if (move.type === "finale_words") return [{ type: "wrong" }];
    if (move.type !== "claim") return [];
    const events = [this.#claim(move.from, move.to, now)];
    if (this.#words.every((word) => word.found)) events.push(this.#lastStage.begin());
    return events;
  }

  /** @returns {SearchView} */
  view() {
    const words = this.#words.map((word) => ({ ...word }));
    return { ...this.#record.opening, words, ...this.#lastStage.view(this.#hints) };
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   * @param {number} now
   * @returns {PuzzleEvent}
   */
  #claim(from, to, now) {
    const { opening } = this.#record;
    const solved = this.#solved;
    const word = solved.findIndex(({ found }) => {
      const ends = Object.values(lineEnds(found));
      return ends.every((end) => isSameCell(end, from) || isSameCell(end, to));
    });
    if (word >= 0) {
      if (this.#words[word].found) return { type: "already_found" };
      Object.assign(this.#words[word], solved[word], { found_ms: now });
      return { type: "found", word };
    }
    const line = lineBetween(from, to);
    const listed = solved.filter((word) => !word.secret);
    const isListed = line && listed.some(({ answer }) => readsAs(opening.grid, line, answer));
    return { type: isListed ? "hidden_elsewhere" : "wrong" };
  }

  /**
   * A word's first cell, then its direction, then the next word's. With nothing left to tell, it is free.
   * @returns {PuzzleEvent}
   */
  #hint() {
    const solved = this.#solved;
    const unfound = [...solved.keys()].filter((position) => !this.#words[position].found);
    unfound.sort((one, other) => (solved[one].answer < solved[other].answer ? -1 : 1));
    const word = unfound.find((position) => !this.#words[position].hinted_direction) ?? unfound[0];
    const shown = this.#words[word];
    const line = solved[word].found;
    if (!shown.hinted_direction) this.#hints += 1;
    if (shown.hinted_start) shown.hinted_direction = line.direction;
    shown.hinted_start = lineEnds(line).from;
    return { type: "hinted", word };
  }
}
