// Lets a player type an answer whole, though some of its letters are already fixed in place.
//
// With the P of PEPPER given, "pepper" and "epper" are both right. Keys that repeat the fixed letters before the
// next slot are passed over. But with the L of LLAMA given, "lama" is right too, so the keys are also tried on a
// copy in which none is passed over.

/** @import {Arrangement} from "./arrangement.js" */

export class Retyping {
  #arrangement;
  #words;
  #collator;
  /** The player has just spelt what lies before this slot, and will not type it again. */
  #reached = 0;
  /** @type {string[]} Keys that so far only repeat fixed letters. */
  #held = [];
  /** @type {{copy: Arrangement, word: number} | null} The other reading of the keys, until its word is full. */
  #trial = null;

  /**
   * @param {Arrangement} arrangement
   * @param {number[][]} words The slots of each.
   * @param {string | null} language
   */
  constructor(arrangement, words, language) {
    this.#arrangement = arrangement;
    this.#words = words;
    this.#collator = new Intl.Collator(language ?? "en", { sensitivity: "base" });
  }

  /**
   * Starts afresh, after tiles have moved by other means than typing.
   * @param {number} reached
   */
  restart(reached = 0) {
    this.#reached = reached;
    this.#held = [];
    this.#trial = null;
  }

  /** Forgets keys that repeated letters before a slot which is no longer the next. */
  dropHeldKeys() {
    this.#held = [];
  }

  /**
   * @param {string} key
   * @returns {{filled: number[], other: {word: number, letters: string[]} | null}} The slots that were filled, and
   *   a word that the other reading has just completed.
   */
  type(key) {
    const keys = [...this.#held, key];
    const leadIns = this.#leadIns();
    const isSame = (/** @type {string} */ text, /** @type {number} */ count) =>
      this.#collator.compare(text, keys.slice(0, count).join("")) === 0;
    const starts = leadIns.flatMap((text) =>
      Array.from(text, (_, last) => [...text].slice(0, last + 1).join("")),
    );
    const isRepeat = starts.some((start) => isSame(start, keys.length));
    if (isRepeat && this.#held.length === 0) {
      const gap = this.#arrangement.nextSlot() ?? 0;
      this.#trial = {
        copy: this.#arrangement.copy(),
        word: this.#words.findIndex((word) => word.includes(gap)),
      };
    }
    this.#held = isRepeat ? keys : [];
    let passed = keys.length;
    while (!isRepeat && passed > 0 && !leadIns.some((text) => isSame(text, passed))) passed--;
    const filled = keys.slice(passed).flatMap((typed) => this.#arrangement.type(typed));
    if (filled.length > 0) this.#reached = filled[filled.length - 1] + 1;
    return { filled, other: this.#tryOnCopy(key) };
  }

  /** The texts that may be typed again before the next slot: the fixed letters from the start of any word. */
  #leadIns() {
    const { slots } = this.#arrangement;
    const gap = this.#arrangement.nextSlot() ?? 0;
    const leadIns = [];
    let text = "";
    for (let position = gap - 1; position >= 0 && slots[position].isFixed; position--) {
      text = this.#arrangement.letterIn(position) + text;
      const word = this.#words.find(([first]) => first === position);
      const isAhead = word !== undefined && position >= this.#reached;
      if (isAhead || word?.includes(gap) || position === this.#reached) leadIns.push(text);
    }
    return leadIns;
  }

  /** @param {string} key */
  #tryOnCopy(key) {
    if (!this.#trial) return null;
    const { copy, word } = this.#trial;
    copy.type(key);
    const lettersOf = (/** @type {Arrangement} */ arrangement) =>
      this.#words[word].flatMap((position) => arrangement.letterIn(position) ?? []);
    const letters = lettersOf(copy);
    if (letters.length < this.#words[word].length) return null;
    this.#trial = null;
    // What the slots show is tried in any case, once they are full.
    return lettersOf(this.#arrangement).length === letters.length ? null : { word, letters };
  }
}
