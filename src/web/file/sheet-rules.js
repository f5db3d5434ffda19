// The rules of a scramble sheet, which only the page plays.

/** @import {PuzzleEvent, SheetMove, SheetView} from "../types.js" */
/** @import {MessageRecord} from "./message-rules.js" */
import { ordinaryForms } from "../tiles/arrangement.js";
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
    if (move.type === "word_hint") return [this.#hint(move.word, move.placed ?? [])];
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
    const answers = [letters.join(""), ...also].map(ordinaryForms);
    if (!answers.includes(ordinaryForms(guess.join("")))) return { type: "wrong" };
    Object.assign(this.#words[word], { text, known: letters });
    return { type: "found", word };
  }

  /**
   * Fixes the letters that are rightly placed, and the next. It goes on with any right word that they begin.
   * @param {number} word
   * @param {string[]} placed The letters in the slots, up to the first gap.
   * @returns {PuzzleEvent}
   */
  #hint(word, placed) {
    const shown = this.#words[word];
    const { letters, also } = this.#record.solved[word];
    if (shown.known.includes(null)) {
      const fits = (/** @type {string[]} */ answer) =>
        answer.length === letters.length &&
        answer.every((letter, at) => (shown.known[at] ?? letter) === letter);
      const countRight = (/** @type {string[]} */ answer) => {
        const wrong = answer.findIndex((letter, at) => (shown.known[at] ?? placed[at]) !== letter);
        return wrong < 0 ? answer.length : wrong;
      };
      const answers = [letters, ...also.map((other) => [...other])]
        .map((answer) => answer.map(ordinaryForms))
        .filter(fits);
      const [answer] = answers.sort((one, other) => countRight(other) - countRight(one));
      const last = countRight(answer);
      shown.known = shown.known.map((letter, at) => (at <= last ? answer[at] : letter));
      shown.was_hinted = true;
      this.#hints += 1;
    }
    return { type: "hinted", word };
  }
}
