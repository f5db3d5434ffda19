// Which letter tile lies in which slot of an answer, and which tile a typed character means.

/** @typedef {{tile: number | null, isFixed: boolean}} Slot A fixed slot holds a letter that is known to be right. */

/**
 * The positions that each word takes when words of these lengths are run together.
 * @param {number[]} lengths
 */
export function wordPositions(lengths) {
  let next = 0;
  return lengths.map((length) => Array.from({ length }, () => next++));
}

/** @type {Record<string, string | undefined>} */
const ORDINARY_FORMS = { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ", ς: "σ" };
/** @type {Record<string, string | undefined>} The Persian kaf and yeh, and Arabic letters that are typed as plainer ones. */
const ARABIC_KEYS = { ک: "ك", ی: "ي", ى: "ي", أ: "ا", إ: "ا", آ: "ا", ة: "ه" };
/** @type {Record<string, string | undefined>} */
const GERMAN_SPELLINGS = { Ä: "AE", Ö: "OE", Ü: "UE" };
const HIRAGANA_TO_KATAKANA = 0x60;

/**
 * The letters as they are written within a word. A final form would tell where in a scramble it belongs.
 * @param {string} text
 */
export function ordinaryForms(text) {
  return Array.from(text, (character) => ORDINARY_FORMS[character] ?? character).join("");
}

/**
 * One text for all that keyboards give for the same letter, as in `src/words/language/spelling.rs`.
 * @param {string} text
 */
export function onAnyKeyboard(text) {
  return Array.from(ordinaryForms(text.normalize("NFKC")), (character) => ARABIC_KEYS[character] ?? character)
    .join("")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA));
}

export class Arrangement {
  /** @type {string[]} */
  letters = [];
  /** @type {Slot[]} */
  slots = [];
  /** Where the search for an empty slot starts. */
  cursor = 0;
  /** What has been typed of a tile that takes several keys, such as IJ. */
  #typed = "";
  /** @type {number[]} The slots in the order that they were filled. */
  #history = [];
  #language;
  #groups;

  /**
   * @param {string | null} language
   * @param {number[][]} groups The positions of each word, if its tiles are those at the same positions.
   */
  constructor(language, groups = []) {
    this.#groups = groups;
    this.#language = language ?? "en";
  }

  /**
   * Takes a new order of the tiles, or newly known letters. What the player has placed stays, where it can.
   * @param {string[]} letters
   * @param {(string | null)[]} known
   * @param {import("./placed-tiles.js").Placed} before
   */
  update(letters, known, before = this.placed()) {
    this.letters = letters;
    this.slots = letters.map((_, position) => ({ tile: null, isFixed: Boolean(known[position]) }));
    const settle = (/** @type {number} */ position, /** @type {string | null | undefined} */ letter) => {
      const matching = this.freeTilesWith(letter, position);
      this.slots[position].tile =
        matching.find((tile) => tile === before[position]?.tile) ?? matching[0] ?? null;
    };
    for (const [position, { isFixed }] of this.slots.entries()) {
      if (isFixed) settle(position, known[position]);
    }
    for (const [position, { isFixed }] of this.slots.entries()) {
      if (isFixed || !before[position]) continue;
      settle(position, before[position].letter);
      // Tiles that were placed before a reload can be taken back too.
      if (!this.#history.includes(position)) this.#history.push(position);
    }
  }

  /** What the player has put in each slot. */
  placed() {
    return this.slots.map(({ tile, isFixed }) =>
      tile === null || isFixed ? null : { tile, letter: this.letters[tile] },
    );
  }

  /** A copy on which typing can be tried. */
  copy() {
    const copy = new Arrangement(this.#language, this.#groups);
    return Object.assign(copy, {
      letters: this.letters,
      slots: structuredClone(this.slots),
      cursor: this.cursor,
    });
  }

  /** @param {number} position */
  letterIn(position) {
    const { tile } = this.slots[position];
    return tile === null ? null : this.letters[tile];
  }

  freeTiles() {
    const used = new Set(this.slots.map((slot) => slot.tile));
    return [...this.letters.keys()].filter((tile) => !used.has(tile));
  }

  /**
   * The free tiles with a letter. If the word at a position has any of its own, only those.
   * @param {string | null | undefined} letter
   * @param {number} position
   */
  freeTilesWith(letter, position) {
    const matching = this.freeTiles().filter((tile) => this.letters[tile] === letter);
    const own = matching.filter((tile) => this.groupOf(position)?.includes(tile));
    return own.length > 0 ? own : matching;
  }

  /** @param {number} position */
  groupOf(position) {
    return this.#groups.find((group) => group.includes(position));
  }

  /** Where the next tile will go. Null if the answer is full. */
  nextSlot() {
    const empty = [...this.slots.keys()].filter((position) => this.slots[position].tile === null);
    return empty.find((position) => position >= this.cursor) ?? empty[0] ?? null;
  }

  /**
   * @param {number} tile
   * @returns {number | null} The slot that it went to.
   */
  place(tile) {
    const position = this.nextSlot();
    this.#typed = "";
    if (position === null || !this.freeTiles().includes(tile)) return null;
    this.slots[position].tile = tile;
    this.#history.push(position);
    this.cursor = position;
    return position;
  }

  /**
   * Sends a slot's tile back, and makes that slot the next to be filled.
   * @param {number} position
   */
  empty(position) {
    if (this.slots[position].isFixed) return;
    this.slots[position].tile = null;
    this.cursor = position;
    this.#typed = "";
  }

  /** Takes back the tile that was placed last. */
  undo() {
    this.#history = this.#history.filter((at) => this.slots[at].tile !== null && !this.slots[at].isFixed);
    const position = this.#history.pop();
    if (position !== undefined) this.empty(position);
  }

  clear() {
    for (const position of this.slots.keys()) this.empty(position);
    this.cursor = 0;
  }

  /**
   * Places the tiles that some typing stands for, which may be none yet, or two as for ß.
   * @param {string} text
   * @returns {number[]} The slots that were filled.
   */
  type(text) {
    const capitals = this.#capitals(text);
    const spelling = this.#language === "de" && GERMAN_SPELLINGS[capitals];
    if (spelling && !this.letters.some((letter) => this.#capitals(letter) === capitals)) {
      return this.type(spelling);
    }
    const before = this.#typed;
    const longer = before === "" ? undefined : this.#freeTileFor(before + capitals);
    if (longer !== undefined) {
      // The keys so far may have been taken for a shorter tile, as I for IJ.
      const last = this.#history.at(-1);
      if (last !== undefined && this.#capitals(this.letterIn(last) ?? "") === before) this.undo();
      return this.#placeTyped(longer, before + capitals);
    }
    const tile = this.#freeTileFor(capitals);
    if (tile !== undefined) return this.#placeTyped(tile, capitals);
    if ([...capitals].length > 1) return [...capitals].flatMap((character) => this.type(character));
    const begins = (/** @type {string} */ start) =>
      this.freeTiles().some((free) => this.#capitals(this.letters[free]).startsWith(start));
    this.#typed = [before + capitals, capitals].find(begins) ?? "";
    return [];
  }

  /**
   * @param {number} tile
   * @param {string} typed
   */
  #placeTyped(tile, typed) {
    const position = this.place(tile);
    this.#typed = typed;
    return position === null ? [] : [position];
  }

  /**
   * A tile with the very letter if there is one, and else one that differs only in its accents or its form.
   * @param {string} capitals
   */
  #freeTileFor(capitals) {
    const bare = (/** @type {string} */ text) =>
      onAnyKeyboard(text)
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "");
    const group = this.groupOf(this.nextSlot() ?? 0);
    const own = this.freeTiles().filter((tile) => group?.includes(tile));
    const textOf = (/** @type {number} */ tile) => this.#capitals(this.letters[tile]);
    const among = (/** @type {number[]} */ free) =>
      free.find((tile) => textOf(tile) === capitals) ??
      free.find((tile) => bare(textOf(tile)) === bare(capitals));
    return among(own) ?? among(this.freeTiles());
  }

  /** @param {string} text */
  #capitals(text) {
    return text.toLocaleUpperCase(this.#language).normalize("NFC");
  }
}
