// The screen of a scramble sheet: one word in hand, and the others listed beside it.

/** @import {SheetMove, SheetReferee, SheetWordView, Venue} from "../types.js" */
/** @import {Attempt} from "../tiles/tile-board.js" */
import { button, icon, Progress } from "../page/controls.js";
import { element, fill, shake, spokenOnly } from "../page/dom.js";
import { isolated, phrase } from "../page/phrases.js";
import { pictureOf } from "../page/picture.js";
import { hintButton, PuzzleScreen } from "../page/puzzle-screen.js";
import { lastPlacedOn } from "../tiles/placed-tiles.js";
import { TileBoard } from "../tiles/tile-board.js";

export class SheetScreen {
  #referee;
  #screen;
  #pictures;
  /** The position of the word in hand. */
  #current = 0;
  /** @type {TileBoard | null} */
  #board = null;
  #hand = element("div", { class: "hand" });
  #progress = new Progress();
  #list = element("ol", { class: "sheet-words", "aria-label": phrase("play-words") });
  #bank = element("ul", { class: "words" });

  /**
   * @param {SheetReferee} referee
   * @param {Venue} venue
   */
  constructor(referee, venue) {
    const { view } = referee.turn;
    this.#referee = referee;
    this.#pictures = venue.pictures ?? [];
    this.#screen = new PuzzleScreen(referee, venue);
    const { main, signal, status } = this.#screen;
    const actions = element(
      "div",
      { class: "actions" },
      hintButton(() => this.#hint()),
      button("cross", phrase("play-clear"), () => this.#board?.clear()),
      button("next", phrase("play-skip"), () => this.#takeNextUnsolved(this.#current + 1)),
    );
    const table = element("div", { class: "card table" }, this.#hand, actions);
    const panel = element(
      "section",
      { class: "card panel" },
      element("div", { class: "panel-top" }, this.#progress.element),
      this.#list,
      view.bank.length > 0 && this.#bank,
      view.riddle !== null && element("p", { class: "riddle", dir: "auto" }, view.riddle),
      ...(venue.notes ?? []).map((note) => element("p", { class: "note", dir: "auto" }, note)),
    );
    main.className = "game sheet";
    this.#list.classList.toggle(
      "with-circles",
      view.words.some((word) => word.circled.length > 0),
    );
    const ticker = element("div", { class: "ticker" }, status.element);
    fill(main, element("section", { class: "stage" }, ticker, table), panel);
    status.say(phrase("play-how-to-tiles"));
    addEventListener("keydown", (event) => this.#board?.onKey(event), { signal });
    this.#takeNextUnsolved(lastPlacedOn(view.words.map((word) => word.letters)));
  }

  /** @param {number} start */
  #takeNextUnsolved(start) {
    const { words } = this.#referee.turn.view;
    const unsolved = [...words.keys()].filter((position) => words[position].text === null);
    const next = unsolved.find((position) => position >= start) ?? unsolved.at(0);
    if (next !== undefined) return this.#take(next);
    this.#board = null;
    this.#show();
  }

  /** @param {number} position */
  #take(position) {
    const { words, language } = this.#referee.turn.view;
    const { lengths, circled, clue } = words[position];
    this.#current = position;
    this.#board = new TileBoard({
      lengths,
      circled,
      language,
      onWordFull: (word, letters, attempt) => this.#tryAnswer(attempt, word, letters),
      onHint: () => this.#hint(),
    });
    fill(
      this.#hand,
      position in this.#pictures && pictureOf(this.#pictures[position], position),
      clue !== null && element("p", { class: "prompt", dir: "auto", lang: language }, clue),
      this.#board.element,
    );
    this.#show();
    this.#board.focus();
    this.#hand.scrollIntoView({ block: "nearest" });
  }

  async #hint() {
    const placed = this.#board?.leadingLetters();
    await this.#submit({ type: "word_hint", word: this.#current, placed });
    this.#screen.status.say(phrase("play-hint-letter"), "hint");
    this.#board?.clear();
    this.#tryAnswer("finished");
  }

  /**
   * @param {Attempt} attempt
   * @param {number} [part] The word of a phrase that is read otherwise than its slots show.
   * @param {string[]} [reading]
   */
  async #tryAnswer(attempt, part, reading) {
    const board = this.#board;
    const parts = board?.words.map((slots, index) => (index === part ? reading : board.lettersIn(slots)));
    if (!board || !parts?.every(Boolean)) return;
    const letters = parts.flatMap((some) => some ?? []);
    const word = this.#current;
    const { view } = await this.#submit({ type: "answer", word, letters }, attempt);
    const { text } = view.words[word];
    if (text === null && attempt === "finished") shake(board.element);
    if (text === null) return;
    if (!view.finale) this.#screen.status.say(`${phrase("play-right")} ${isolated(text)}`, "good");
    this.#takeNextUnsolved(word + 1);
  }

  /**
   * @param {SheetMove} move
   * @param {Attempt} [attempt]
   */
  async #submit(move, attempt) {
    const turn = await this.#referee.submit(move);
    this.#show();
    this.#screen.react(turn, attempt);
    return turn;
  }

  #show() {
    const { words, bank, riddle } = this.#referee.turn.view;
    const solved = words.map((word) => word.text).filter((text) => text !== null);
    this.#board?.show(words[this.#current].letters, words[this.#current].known);
    this.#progress.show(solved.length, words.length);
    fill(this.#list, ...words.map((word, position) => element("li", {}, this.#row(word, position))));
    const banked = (/** @type {string} */ text) =>
      element(
        "li",
        { class: solved.some((word) => word.toUpperCase() === text.toUpperCase()) ? "found" : null },
        element("bdi", { class: "word" }, text),
      );
    fill(this.#bank, ...bank.map(banked));
    this.#screen.showLastStage({
      question: riddle ?? phrase("play-finale"),
      marks: words.map((word) => (word.was_hinted ? "hint" : "check")),
      submit: (move, attempt) => this.#submit(move, attempt),
    });
  }

  /**
   * @param {SheetWordView} word
   * @param {number} position
   */
  #row({ text, letters, known, circled }, position) {
    if (text !== null) {
      const circles = circled.map((at) => element("span", { class: "circle" }, known[at]));
      const found = spokenOnly(`, ${phrase("play-found")}`);
      return element("p", { class: "solved" }, icon("check"), element("bdi", {}, text), found, ...circles);
    }
    const attributes = { type: "button", "aria-current": position === this.#current ? "true" : null };
    const row = element("button", attributes, element("bdi", {}, letters.join(" ")));
    row.addEventListener("click", () => this.#take(position));
    return row;
  }
}
