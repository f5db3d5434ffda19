// The word that a player is building, and which of the wheel's letters it has taken.

/** A few more than any wheel has, so that a word that is too long is refused and not cut short. */
const MAX_LENGTH = 12;

/**
 * The letters and digits of a text, in lower case and without accents.
 * @param {string} text
 */
export function plainLetters(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export class Draft {
  /** @type {{letter: string, place: number | null}[]} A typed letter that the wheel cannot give has no place. */
  picks = [];
  /** @type {string[]} */
  #letters = [];

  get text() {
    return this.picks.map((pick) => pick.letter).join("");
  }

  /**
   * Keeps the word, and finds its letters' new places after a shuffle.
   * @param {string[]} letters The centre, and then the rim.
   */
  useWheel(letters) {
    const lowered = letters.map((letter) => letter.toLowerCase());
    if (lowered.join("") === this.#letters.join("")) return;
    this.#letters = lowered;
    for (const { letter } of this.picks.splice(0)) this.type(letter);
  }

  /** @param {string} letter */
  type(letter) {
    if (this.picks.length < MAX_LENGTH) this.picks.push({ letter, place: this.#freePlace(letter) });
  }

  /**
   * A letter that is taken gives way to another of its kind, so that two taps on one O spell OO.
   * @param {number} pressed
   * @returns {boolean} Whether the wheel had one to give.
   */
  press(pressed) {
    const letter = this.#letters[pressed];
    const place = this.isTaken(pressed) ? this.#freePlace(letter) : pressed;
    if (place !== null && this.picks.length < MAX_LENGTH) this.picks.push({ letter, place });
    return place !== null;
  }

  /** @param {number} place */
  isTaken(place) {
    return this.picks.some((pick) => pick.place === place);
  }

  deleteLast() {
    this.picks.pop();
  }

  clear() {
    this.picks = [];
  }

  /** @param {string} letter */
  #freePlace(letter) {
    const place = this.#letters.findIndex((it, at) => it === letter && !this.isTaken(at));
    return place < 0 ? null : place;
  }
}
