// The rules of the finale: a copy of `src/search/game/finale.rs`, for the moves that the page makes.

/** @import {FinaleMove, FinaleView, PuzzleEvent, Recap} from "../types.js" */
import { wordPositions } from "../tiles/arrangement.js";

/**
 * @typedef {object} MessageRecord
 * @property {string} text
 * @property {string[]} letters
 * @property {number[]} lengths
 * @property {boolean} in_order
 * @property {boolean} [by_word]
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
   * @param {FinaleMove | {type: "claim" | "trace" | "word" | "answer" | "word_hint"}} move
   * @returns {PuzzleEvent[]}
   */
  apply(move) {
    if (this.#recap || !this.#message) return [];
    switch (move.type) {
      case "hint":
        return [this.#hint(this.#message, "")];
      case "finale_hint":
        return [this.#hint(this.#message, move.placed)];
      case "finale_words":
        return [this.#lockWords(this.#message, move.answer, move.word)];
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
    const { letters, lengths, in_order, by_word = false, shuffles } = this.#message;
    const known = letters.map((letter, position) => (this.#isKnown[position] ? letter : null));
    return { letters: shuffles[this.#reshuffles % shuffles.length], lengths, known, in_order, by_word };
  }

  /**
   * Puts in its place the first letter that is neither known nor rightly placed, and fixes those before it.
   * @param {MessageRecord} message
   * @param {string} placed
   * @returns {PuzzleEvent}
   */
  #hint({ letters }, placed) {
    if (this.#isKnown.includes(false)) this.#hints += 1;
    let rest = placed;
    for (const [position, letter] of letters.entries()) {
      const isRight = rest.startsWith(letter);
      const wasKnown = this.#isKnown[position];
      this.#isKnown[position] = true;
      if (!isRight && !wasKnown) break;
      rest = isRight ? rest.slice(letter.length) : "";
    }
    return { type: "finale_hinted" };
  }

  /**
   * Locks each word of the message that the guess holds, in whatever place. A guess that was spelt in the place
   * of one word locks only one: that word, if it can.
   * @param {MessageRecord} message
   * @param {string} guess
   * @param {number} [place]
   * @returns {PuzzleEvent}
   */
  #lockWords({ letters, lengths }, guess, place) {
    const guessed = guess.split(" ");
    if (guessed.join("") === letters.join("")) return this.#finish(false);
    const positions = wordPositions(lengths);
    let words = [...positions.keys()].filter(
      (word) =>
        positions[word].some((position) => !this.#isKnown[position]) &&
        guessed.includes(positions[word].map((position) => letters[position]).join("")),
    );
    if (place !== undefined) words = words.includes(place) ? [place] : words.slice(0, 1);
    for (const position of words.flatMap((word) => positions[word])) this.#isKnown[position] = true;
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
