// The last stage of a puzzle, in which tiles are put in order to spell a message.

/** @import {FinaleMove, FinaleView, PuzzleEvent} from "../types.js" */
import { button, confirmedButton } from "../page/controls.js";
import { element, shake } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { TileBoard } from "./tile-board.js";

/**
 * @typedef {object} FinaleOptions
 * @property {string} question
 * @property {string | null} language
 * @property {(move: FinaleMove) => Promise<{events: PuzzleEvent[]}>} submit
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
  constructor(view, { question, language, submit, signal }) {
    this.#submit = submit;
    this.#board = new TileBoard({
      lengths: view.lengths,
      language,
      onWordFull: (word) => this.#tryWord(word),
      onHint: () => submit({ type: "hint" }),
    });
    this.actions = element(
      "div",
      { class: "actions" },
      button("shuffle", phrase("play-shuffle"), () => submit({ type: "reshuffle" })),
      button("cross", phrase("play-clear"), () => this.#board.clear()),
      confirmedButton("flag", phrase("play-give-up"), () => submit({ type: "give_up" })),
    );
    const heading = element("h2", { dir: "auto" }, question);
    this.element = element("section", { class: "card finale" }, heading, this.#board.element, this.actions);
    addEventListener("keydown", (event) => this.#isOpen && this.#board.onKey(event), { signal });
  }

  /** @param {FinaleView} view */
  show({ letters, known }) {
    this.#board.show(letters, known);
  }

  /** A hint may fill the last slot, and the referee has then to be asked. */
  tryIfFull() {
    const words = this.#board.words.map((positions) => this.#board.lettersIn(positions)?.join(""));
    if (words.every(Boolean)) this.#submit({ type: "finale_words", answer: words.join(" ") });
  }

  focus() {
    this.#board.focus();
    this.#board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} letter */
  type(letter) {
    this.#board.type(letter);
  }

  close() {
    this.#isOpen = false;
    this.element.remove();
  }

  /** @param {number} word */
  async #tryWord(word) {
    const answer = this.#board.lettersIn(this.#board.words[word])?.join("") ?? "";
    const [event] = (await this.#submit({ type: "finale_words", answer })).events;
    if (event?.type === "wrong") shake(this.#board.wordElements[word]);
    // A right word that was spelt in the wrong place has moved to its own.
    if (event?.type === "finale_locked" && !event.words.includes(word)) this.#board.clearWord(word);
  }
}
