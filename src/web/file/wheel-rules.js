// The rules of a word wheel, as `src/wheel/game.rs` has them.

/** @import {FoundWord, Remaining, WheelEvent, WheelMove, WheelRefusal, WheelView} from "../types.js" */
import { plainLetters } from "../wheel/draft.js";

/**
 * @typedef {object} WheelRecord
 * @property {WheelView} opening What the player sees before any move.
 * @property {string[]} words The everyday ones, in lower case and sorted.
 * @property {string[]} also The bonus words.
 * @property {string[]} rims The orders that shuffling goes round.
 */

export class WheelRules {
  #record;
  /** @type {FoundWord[]} */
  #found = [];
  #shuffles = 0;
  #isOver = false;

  /** @param {WheelRecord} record */
  constructor(record) {
    this.#record = record;
  }

  /**
   * @param {WheelMove} move
   * @returns {WheelEvent[]}
   */
  apply(move) {
    if (this.#isOver) return [];
    if (move.type === "give_up") return [this.#finish()];
    if (move.type === "shuffle") {
      this.#shuffles += 1;
      return [{ type: "shuffled" }];
    }
    const text = plainLetters(move.text);
    const why = this.#refusal(text);
    return why ? [{ type: "refused", why }] : this.#add(text);
  }

  /** @returns {WheelView} */
  view() {
    const { opening, rims } = this.#record;
    return {
      ...opening,
      rim: [...rims[this.#shuffles % rims.length]],
      found: [...this.#found],
      points: this.#found.reduce((sum, word) => sum + word.points, 0),
      remaining: this.#remaining(),
      recap: this.#isOver ? { missed: this.#missed() } : null,
    };
  }

  /**
   * @param {string} text
   * @returns {WheelRefusal | null}
   */
  #refusal(text) {
    const { opening, words, also } = this.#record;
    const center = opening.center.toLowerCase();
    let spare = opening.rim.join("").toLowerCase() + center;
    for (const letter of text) {
      if (!spare.includes(letter)) return "not_on_wheel";
      spare = spare.replace(letter, "");
    }
    if (text.length < opening.shortest) return "too_short";
    if (!text.includes(center)) return "no_center";
    if (this.#hasFound(text)) return "found_already";
    return words.includes(text) || also.includes(text) ? null : "not_in_list";
  }

  /** @param {string} text */
  #add(text) {
    const { opening, words } = this.#record;
    const usesAll = text.length === opening.rim.length + 1;
    let points = text.length === opening.shortest ? 1 : text.length;
    if (usesAll) points *= 2;
    const word = { text, points, is_bonus: !words.includes(text), uses_all: usesAll };
    this.#found.push(word);
    /** @type {WheelEvent[]} */
    const events = [{ type: "found", ...word }];
    const reached = opening.targets.filter((target) => target.words === this.#found.length).at(-1);
    if (reached) events.push({ type: "reached", rating: reached.rating });
    if (this.#missed().length === 0) events.push(this.#finish());
    return events;
  }

  /** @returns {WheelEvent} */
  #finish() {
    this.#isOver = true;
    return { type: "finished" };
  }

  /** @param {string} text */
  #hasFound(text) {
    return this.#found.some((word) => word.text === text);
  }

  #missed() {
    return this.#record.words.filter((word) => !this.#hasFound(word));
  }

  #remaining() {
    /** @type {Remaining[]} */
    const groups = [];
    for (const word of this.#missed()) {
      const letter = word[0].toUpperCase();
      const group = groups.find((it) => it.letter === letter && it.length === word.length);
      if (group) group.count += 1;
      else groups.push({ letter, length: word.length, count: 1 });
    }
    return groups.sort(
      (one, other) => one.letter.localeCompare(other.letter, "en") || one.length - other.length,
    );
  }
}
