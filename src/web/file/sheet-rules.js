// The rules of a scramble sheet, which only the page plays.

/** @import {PuzzleEvent, SheetMove, SheetView} from "../types.js" */
/** @import {MessageRecord} from "./message-rules.js" */
import { LastStage } from "./message-rules.js";

/**
 * @typedef {object} SheetRecord
 * @property {SheetView} opening What the player sees before any move.
 * @property {{text: string, letters: string[], also: string[]}[]} solved
 * @property {MessageRecord | null} message
 */

export class SheetRules {
  #record;
  #words;
  #hints = 0;
  #lastStage;

  /** @param {SheetRecord} record */
  constructor(record) {
    this.#record = record;
    this.#words = record.opening.words.map((word) => ({ ...word, known: [...word.known] }));
    this.#lastStage = new LastStage(record.message);
  }

  /**
   * @param {SheetMove} move
   * @returns {PuzzleEvent[]}
   */
  apply(move) {
    if (this.#lastStage.hasBegun) return this.#lastStage.apply(move);
    if (move.type === "word_hint") return [this.#hint(move.word)];
    if (move.type !== "answer") return [];
    const events = [this.#answer(move.word, move.letters)];
    if (this.#words.every((word) => word.text !== null)) events.push(this.#lastStage.begin());
    return events;
  }

  /** @returns {SheetView} */
  view() {
    const words = this.#words.map((word) => ({ ...word }));
    return { ...this.#record.opening, words, ...this.#lastStage.view(this.#hints) };
  }

  /**
   * Another real word of the same letters is right too.
   * @param {number} word
   * @param {string[]} guess
   * @returns {PuzzleEvent}
   */
  #answer(word, guess) {
    const { text, letters, also } = this.#record.solved[word];
    const answer = guess.join("");
    if (answer !== letters.join("") && !also.includes(answer)) return { type: "wrong" };
    Object.assign(this.#words[word], { text, known: letters });
    return { type: "found", word };
  }

  /**
   * @param {number} word
   * @returns {PuzzleEvent}
   */
  #hint(word) {
    const shown = this.#words[word];
    const missing = shown.known.indexOf(null);
    if (missing >= 0) {
      shown.known[missing] = this.#record.solved[word].letters[missing];
      shown.was_hinted = true;
      this.#hints += 1;
    }
    return { type: "hinted", word };
  }
}
