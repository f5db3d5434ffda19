// The last stage of a puzzle, in which tiles are put in order to spell a message.

/** @import {FinaleMove, FinaleView, PuzzleEvent} from "../types.js" */
/** @import {Attempt} from "./tile-board.js" */
import { button, confirmedButton } from "../page/controls.js";
import { element, shake } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { TileBoard } from "./tile-board.js";

/**
 * @typedef {object} FinaleOptions
 * @property {string} question
 * @property {string | null} language
 * @property {string | null} note
 * @property {(freeTiles: number[], letters: string[]) => void} [onChange]
 * @property {(move: FinaleMove, attempt?: Attempt) => Promise<{events: PuzzleEvent[]}>} submit
 * @property {AbortSignal} signal
 */

export class Finale {
  #board;
  #submit;
  #isOpen = true;

  /**
   * @param {FinaleView} view
   * @param {FinaleOptions} options
   */
  constructor(view, { question, note, language, submit, onChange, signal }) {
    this.#submit = submit;
    this.#board = new TileBoard({
      lengths: view.lengths,
      byWord: view.by_word,
      language,
      onWordFull: (word, letters, attempt) => this.#tryWord(word, letters, attempt),
      onHint: () => this.hint(),
      onChange,
    });
    this.actions = element(
      "div",
      { class: "actions" },
      button("shuffle", phrase("play-shuffle"), () => submit({ type: "reshuffle" })),
      button("cross", phrase("play-clear"), () => this.#board.clear()),
      confirmedButton("flag", phrase("play-give-up"), () => submit({ type: "give_up" })),
    );
    const heading = element(
      "div",
      {},
      element("h2", { dir: "auto" }, question),
      note !== null && element("p", { class: "note" }, note),
    );
    this.element = element("section", { class: "card finale" }, heading, this.#board.element, this.actions);
    addEventListener("keydown", (event) => this.#isOpen && this.#board.onKey(event), { signal });
  }

  /** @param {FinaleView} view */
  show({ letters, known }) {
    this.#board.show(letters, known);
  }

  /** @param {FinaleView} view */
  showHint({ letters, known }) {
    this.#board.showHint(letters, known);
  }

  hint() {
    this.#submit({ type: "finale_hint", placed: this.#board.leadingLetters().join("") });
  }

  /**
   * A hint may fill the last slot, and the referee has then to be asked.
   * @param {Attempt} [attempt]
   */
  tryIfFull(attempt) {
    const words = this.#board.words.map((positions) => this.#board.lettersIn(positions)?.join(""));
    if (words.every(Boolean)) this.#submit({ type: "finale_words", answer: words.join(" ") }, attempt);
  }

  focus() {
    this.#board.focus();
  }

  /**
   * @param {string} letter
   * @param {number} position Where it stands among the leftover letters.
   */
  place(letter, position) {
    this.#board.place(letter, position);
  }

  close() {
    this.#isOpen = false;
    this.#board.clear();
    this.element.remove();
  }

  /**
   * @param {number} word
   * @param {string[]} letters
   * @param {Attempt} attempt
   */
  async #tryWord(word, letters, attempt) {
    const [event] = (await this.#submit({ type: "finale_words", answer: letters.join(""), word }, attempt))
      .events;
    if (event?.type === "wrong" && attempt === "finished") shake(this.#board.wordElements[word]);
    if (event?.type !== "finale_locked") return;
    // A right word that was spelt in the wrong place has moved to its own.
    if (!event.words.includes(word)) this.#board.clearWord(word);
    // A word that a hint completed has not been tried yet.
    this.tryIfFull("unfinished");
  }
}
