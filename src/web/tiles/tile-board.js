// Slots for an answer, and a rack of letter tiles to tap or type into them.

import { element, fill, isShortcut, setAttributes } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { playSound } from "../page/sound.js";
import { Arrangement, wordPositions } from "./arrangement.js";
import { boardName, recallPlaced, rememberPlaced } from "./placed-tiles.js";
import { Retyping } from "./retyping.js";

/** Letters of Hebrew, Arabic and the scripts that Unicode keeps beside them. */
const RIGHT_TO_LEFT = /(?=\p{L})[\u0590-\u08ff]/u;

/** @typedef {"finished" | "unfinished"} Attempt One that may not be finished is never called wrong. */
/**
 * @typedef {object} TileOptions
 * @property {number[]} lengths
 * @property {boolean} [byWord] Whether the tiles come word by word. The rack then shows one word's at a time.
 * @property {number[]} [circled]
 * @property {string | null} language
 * @property {(word: number, letters: string[], attempt: Attempt) => void} [onWordFull]
 * @property {(freeTiles: number[], letters: string[]) => void} [onChange]
 * @property {() => void} [onEnter]
 * @property {() => void} onHint
 */

export class TileBoard {
  /** @type {HTMLButtonElement[]} */
  #slots = [];
  /** @type {HTMLButtonElement[]} */
  #tiles = [];
  /** Reads the answer so far to a screen reader. */
  #spoken = element("p", { class: "spoken-only", "aria-live": "polite" });
  #options;
  #retyping;
  /** @type {string | null} What the placed tiles are stored under, once there are letters. */
  #name = null;

  /** @param {TileOptions} options */
  constructor(options) {
    this.#options = options;
    this.words = wordPositions(options.lengths);
    this.arrangement = new Arrangement(options.language, options.byWord ? this.words : []);
    this.#retyping = new Retyping(this.arrangement, this.words, options.language);
    for (const position of this.words.flat()) {
      const className = options.circled?.includes(position) ? "slot circled" : "slot";
      const slot = element("button", { type: "button", class: className });
      slot.addEventListener("click", () => this.#takeBack(() => this.arrangement.empty(position)));
      this.#slots.push(slot);
      const tile = element("button", { type: "button", class: "tile", lang: options.language });
      tile.addEventListener("click", () => this.#placeTile(position));
      this.#tiles.push(tile);
    }
    this.wordElements = this.words.map((positions) =>
      element("span", { class: "slot-word" }, ...positions.map((position) => this.#slots[position])),
    );
    this.element = element(
      "div",
      { class: "tile-board", tabindex: -1 },
      element(
        "div",
        { class: "slots", role: "group", "aria-label": phrase("play-answer") },
        ...this.wordElements,
      ),
      element("div", { class: "rack", role: "group", "aria-label": phrase("play-letters") }, ...this.#tiles),
      this.#spoken,
    );
    this.element.style.setProperty("--longest", String(Math.max(...options.lengths)));
  }

  /**
   * @param {string[]} letters
   * @param {(string | null)[]} known
   */
  show(letters, known = []) {
    this.element.dir = RIGHT_TO_LEFT.test(letters.join("")) ? "rtl" : "ltr";
    const { arrangement } = this;
    const next = arrangement.nextSlot();
    const isFirst = this.#name === null;
    this.#name ??= boardName(letters);
    arrangement.update(letters, known, isFirst ? recallPlaced(this.#name) : arrangement.placed());
    if (arrangement.nextSlot() !== next) this.#retyping.dropHeldKeys();
    this.#draw();
  }

  /**
   * Shows what a hint has made known. The tiles after the mistake or the gap that it mends were placed on a false
   * start, so they go back, and the player goes on from the first gap.
   * @param {string[]} letters
   * @param {(string | null)[]} known
   */
  showHint(letters, known) {
    const { arrangement } = this;
    const mended = known.findIndex((letter, at) => letter !== null && letter !== arrangement.letterIn(at));
    const doubtful = this.words
      .flat()
      .filter((at) => mended >= 0 && at >= mended && arrangement.placed()[at]);
    for (const position of doubtful) arrangement.empty(position);
    if (doubtful.length > 0) this.#retyping.restart();
    arrangement.cursor = 0;
    this.show(letters, known);
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  clear() {
    this.#takeBack(() => this.arrangement.clear());
  }

  /** @param {number} word */
  clearWord(word) {
    this.#takeBack(() => {
      for (const position of [...this.words[word]].reverse()) this.arrangement.empty(position);
    });
  }

  /**
   * The letters in the slots of a word, or of them all. Null until they are full.
   * @param {number[]} positions
   */
  lettersIn(positions = this.words.flat()) {
    const letters = positions.map((position) => this.arrangement.letterIn(position));
    return letters.every((letter) => letter !== null) ? letters : null;
  }

  /** The letters in the slots, up to the first that is empty. */
  leadingLetters() {
    const letters = this.words.flat().map((position) => this.arrangement.letterIn(position));
    const gap = letters.indexOf(null);
    return letters.slice(0, gap < 0 ? undefined : gap).filter((letter) => letter !== null);
  }

  /**
   * @param {string} letter That of any free tile.
   * @param {number} position One in the word whose tile is preferred.
   */
  place(letter, position) {
    const [tile] = this.arrangement.freeTilesWith(letter, position);
    if (tile !== undefined) this.#placeTile(tile);
  }

  /** @param {string} text */
  type(text) {
    const { filled, other } = this.#retyping.type(text);
    if (other) this.#options.onWordFull?.(other.word, other.letters, "unfinished");
    this.#afterPlacing(filled);
  }

  /**
   * Takes a key that was pressed anywhere on the page.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    if (isShortcut(event) || event.defaultPrevented) return;
    const { key, target } = event;
    const isOnButton = target instanceof Element && target.matches("button:not([aria-disabled])");
    if (key === "Backspace") {
      this.#takeBack(() => this.arrangement.undo());
    } else if (key === "Escape") {
      this.clear();
    } else if (key === "?") {
      this.#options.onHint();
    } else if (key === "Enter" && !isOnButton) {
      this.#options.onEnter?.();
    } else if (/^[\p{L}\p{N}\p{M}]$/u.test(key)) {
      // Otherwise Enter, or a space between words, would press whichever button was used last.
      this.focus();
      this.type(key);
    } else if (key === " " && target === this.element) {
      // A space between words places nothing, and must not scroll the page.
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} tile */
  #placeTile(tile) {
    const position = this.arrangement.place(tile);
    if (position === null) return;
    this.#retyping.restart(position + 1);
    this.#afterPlacing([position]);
  }

  /** @param {number[]} filled */
  #afterPlacing(filled) {
    this.#draw();
    if (filled.length > 0) playSound("select");
    for (const [word, positions] of this.words.entries()) {
      const letters = positions.some((position) => filled.includes(position)) && this.lettersIn(positions);
      if (letters) this.#options.onWordFull?.(word, letters, "finished");
    }
  }

  /** @param {() => void} change */
  #takeBack(change) {
    change();
    this.#retyping.restart(this.arrangement.cursor);
    this.#draw();
  }

  #draw() {
    const { arrangement } = this;
    const next = arrangement.nextSlot();
    for (const [position, slot] of this.#slots.entries()) {
      const letter = arrangement.letterIn(position);
      const { isFixed } = arrangement.slots[position];
      slot.textContent = letter;
      slot.disabled = isFixed;
      slot.classList.toggle("next", position === next);
      setAttributes(slot, { "aria-label": letter === null ? phrase("play-blank") : null });
    }
    const free = new Set(arrangement.freeTiles());
    const shown = arrangement.groupOf(next ?? arrangement.cursor);
    for (const [position, tile] of this.#tiles.entries()) {
      const isHidden = shown !== undefined && !shown.includes(position);
      if (isHidden && tile === document.activeElement) this.focus();
      tile.hidden = isHidden;
      tile.textContent = arrangement.letters[position];
      // A button that is really disabled would lose the focus.
      setAttributes(tile, { "aria-disabled": free.has(position) ? null : "true" });
    }
    const spoken = this.#slots.map((slot) => slot.textContent).join(" ");
    if (this.#spoken.textContent !== spoken) fill(this.#spoken, spoken);
    if (this.#name !== null) rememberPlaced(this.#name, arrangement.placed());
    this.#options.onChange?.([...free], arrangement.letters);
  }
}
