// The rules of the finale: a copy of `src/search/game/finale.rs`, for the moves that the page makes.

/** @import {FinaleMove, FinaleView, PuzzleEvent, Recap} from "../types.js" */
import { wordPositions } from "../tiles/arrangement.js";

/**
 * @typedef {object} MessageRecord
 * @property {string} text
 * @property {string[]} letters
 * @property {number[]} lengths
 * @property {boolean} in_order
 * @property {string[][]} shuffles The letters as the finale begins, and after each reshuffle. The program has
 *   screened them for rude words, which the page could not do.
 */

/** What follows the last word of a puzzle: its message, if it has one, and then the end. */
export class LastStage {
  hasBegun = false;
  #hints = 0;
  /** @type {Recap | null} */
  #recap = null;
  #reshuffles = 0;
  #message;
  #isKnown;

  /** @param {MessageRecord | null} message */
  constructor(message) {
    this.#message = message;
    this.#isKnown = message?.letters.map(() => false) ?? [];
  }

  /** @returns {PuzzleEvent} */
  begin() {
    this.hasBegun = true;
    return this.#message ? { type: "finale_began" } : this.#finish(false);
  }

  /**
   * @param {FinaleMove | {type: "claim" | "answer" | "word_hint"}} move
   * @returns {PuzzleEvent[]}
   */
  apply(move) {
    if (this.#recap || !this.#message) return [];
    switch (move.type) {
      case "hint": {
        const missing = this.#isKnown.indexOf(false);
        if (missing >= 0) {
          this.#isKnown[missing] = true;
          this.#hints += 1;
        }
        return [{ type: "finale_hinted" }];
      }
      case "finale_words":
        return [this.#lockWords(this.#message, move.answer)];
      case "reshuffle":
        this.#reshuffles += 1;
        return [];
      case "give_up":
        return [this.#finish(true)];
      default:
        return [{ type: "wrong" }];
    }
  }

  /**
   * Its part of a game's view.
   * @param {number} earlierHints Those that were taken for the words.
   */
  view(earlierHints) {
    return { hints: earlierHints + this.#hints, finale: this.#finaleView(), recap: this.#recap };
  }

  /** @returns {FinaleView | null} */
  #finaleView() {
    if (!this.hasBegun || this.#recap || !this.#message) return null;
    const { letters, lengths, in_order, shuffles } = this.#message;
    const known = letters.map((letter, position) => (this.#isKnown[position] ? letter : null));
    return { letters: shuffles[this.#reshuffles % shuffles.length], lengths, known, in_order };
  }

  /**
   * Locks each word of the message that the guess holds, in whatever place.
   * @param {MessageRecord} message
   * @param {string} guess
   * @returns {PuzzleEvent}
   */
  #lockWords({ letters, lengths }, guess) {
    const guessed = guess.split(" ");
    if (guessed.join("") === letters.join("")) return this.#finish(false);
    const words = [];
    for (const [word, positions] of wordPositions(lengths).entries()) {
      const isOpen = positions.some((position) => !this.#isKnown[position]);
      if (isOpen && guessed.includes(positions.map((position) => letters[position]).join(""))) {
        for (const position of positions) this.#isKnown[position] = true;
        words.push(word);
      }
    }
    if (!this.#isKnown.includes(false)) return this.#finish(false);
    return words.length > 0 ? { type: "finale_locked", words } : { type: "wrong" };
  }

  /**
   * @param {boolean} gaveUp
   * @returns {PuzzleEvent}
   */
  #finish(gaveUp) {
    const message = this.#message?.text ?? null;
    this.#recap = { message, gave_up: gaveUp };
    return { type: "finished", message };
  }
}
