// What the screens of a straight word search and of a winding one share: the grid, the selection and the list.

/** @import {Cell, SearchReferee, Venue} from "../types.js" */
/** @import {Selector} from "./grid-input.js" */
/** @import {Marks} from "./grid-view.js" */
import { button, Progress } from "../page/controls.js";
import { element, fill } from "../page/dom.js";
import { isolated, phrase } from "../page/phrases.js";
import { hintButton, PuzzleScreen } from "../page/puzzle-screen.js";
import { spelling } from "./geometry.js";
import { GridInput } from "./grid-input.js";
import { GridView } from "./grid-view.js";
import { isHinted, showWordList, wordName } from "./word-list.js";

/**
 * @typedef {object} GridParts
 * @property {Marks} marks
 * @property {Selector} selector
 * @property {() => void} onHint
 * @property {(cell: Cell) => void} [onLetter] A letter was pressed after the last word was found.
 * @property {string} rules What is said beside a game that brings no notes of its own.
 * @property {string} keys How to play by keyboard.
 * @property {HTMLElement[]} panel What follows the list.
 */

/** @extends {PuzzleScreen<SearchReferee["turn"]["view"]>} */
export class GridScreen extends PuzzleScreen {
  #referee;
  #selector;
  #pictures;
  #progress = new Progress();
  #list = element("ul", { tabindex: 0, "aria-label": phrase("play-words") });
  /** The selected letters, and the button that stands for Esc. */
  #readout = element("div", { class: "readout", hidden: "" });
  #ticker = element("div", { class: "ticker" });
  #selectedLetters = element("bdi");

  /**
   * @param {SearchReferee} referee
   * @param {Venue} venue
   * @param {GridParts} parts
   */
  constructor(referee, venue, { marks, selector, onHint, onLetter, rules, keys, panel }) {
    super(referee, venue);
    const { view } = referee.turn;
    this.#referee = referee;
    this.#selector = selector;
    this.#pictures = venue.pictures ?? [];
    this.grid = new GridView(view, marks, this.signal);
    const isSearching = () => this.isSearching();
    const listener = { isSearching, onSelect: () => this.showSelection(), onHint, onLetter };
    this.input = new GridInput(this.grid, view.grid, selector, listener, this.signal);
    this.hintButton = hintButton(onHint);

    const clear = button("cross", phrase("play-clear"), () => this.input.clear(), "round");
    fill(this.#readout, this.#selectedLetters, clear);
    const credit = view.clue_credit ? [phrase("clue-credit", { sources: view.clue_credit })] : [];
    const notes = venue.notes ?? [rules, ...credit];
    const card = element(
      "section",
      { class: "card panel" },
      element("div", { class: "panel-top" }, this.#progress.element, this.hintButton),
      this.#list,
      ...panel,
      ...notes.map((note) => element("p", { class: "note", dir: "auto" }, note)),
      element("p", { class: "note keys", id: "grid-keys" }, keys),
    );
    fill(this.#ticker, this.status.element, this.#readout);
    this.main.className = "game search";
    fill(this.main, element("section", { class: "stage" }, this.#ticker, this.grid.element), card);
  }

  isSearching() {
    return this.#referee.turn.view.words.some((word) => !word.found);
  }

  showWords() {
    const { view } = this.#referee.turn;
    this.grid.showWords(view.words);
    showWordList(this.#list, view, this.#pictures);
    this.#progress.show(view.words.filter((word) => word.found).length, view.words.length);
  }

  showSelection() {
    const { cells } = this.#selector;
    this.grid.showSelection(cells);
    this.#selectedLetters.textContent = spelling(this.#referee.turn.view.grid, cells);
    this.#readout.hidden = cells.length === 0;
    this.#ticker.classList.remove("remark");
  }

  /** Lets the status line be seen, though letters are selected. */
  uncoverStatus() {
    this.#ticker.classList.add("remark");
  }

  /** How each word was solved, in the order found. */
  wordMarks() {
    const words = [...this.#referee.turn.view.words];
    words.sort((one, other) => (one.found_ms ?? 0) - (other.found_ms ?? 0));
    return words.map((word) => {
      if (isHinted(word)) return "hint";
      return word.span ? "star" : "check";
    });
  }

  /** @param {number} position */
  sayFound(position) {
    const { view } = this.#referee.turn;
    const count = view.words.filter((word) => word.found).length;
    const parts = [isolated(wordName(view, position))];
    if (view.words[position].span) parts.push(phrase("play-span"));
    parts.push(phrase("play-progress", { count, total: view.words.length }));
    this.status.say(parts.join(" · "), "good");
  }

  /**
   * Says a hint in place of the selection, and takes the cursor to it.
   * @param {string} text
   * @param {Cell} cell
   */
  sayHint(text, cell) {
    this.input.clear();
    this.status.say(text, "hint");
    const where = this.grid.scrolls ? "center" : "nearest";
    this.input.moveCursor(cell).scrollIntoView({ block: where, inline: where });
  }
}
