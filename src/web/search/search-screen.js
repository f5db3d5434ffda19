// The screen of a word search.

/** @import {Cell, Direction, Line, PuzzleEvent, SearchMove, SearchReferee, SearchView, Venue} from "../types.js" */
/** @import {Attempt} from "../tiles/tile-board.js" */
import { button, Progress } from "../page/controls.js";
import { element, fill } from "../page/dom.js";
import { isolated, phrase } from "../page/phrases.js";
import { hintButton, PuzzleScreen } from "../page/puzzle-screen.js";
import { letterAt, lineEnds, readsAs, STEPS } from "./geometry.js";
import { GridInput } from "./grid-input.js";
import { GridView } from "./grid-view.js";
import { Leftovers } from "./leftovers.js";
import { showWordList, wordName } from "./word-list.js";

export class SearchScreen {
  #referee;
  #screen;
  #grid;
  #input;
  /** @type {Leftovers | null} */
  #leftovers = null;
  #progress = new Progress();
  #list = element("ul", { tabindex: 0, "aria-label": phrase("play-words") });
  /** The selected letters, and the button that stands for Esc. */
  #readout = element("div", { class: "readout", hidden: "" });
  #ticker = element("div", { class: "ticker" });
  #selectedLetters = element("bdi");
  #pictures;

  /**
   * @param {SearchReferee} referee
   * @param {Venue} venue
   */
  constructor(referee, venue) {
    const { view } = referee.turn;
    this.#referee = referee;
    this.#pictures = venue.pictures ?? [];
    this.#screen = new PuzzleScreen(referee, venue);
    const { main, signal, status } = this.#screen;
    this.#grid = new GridView(view, signal);
    /** @type {import("./grid-input.js").GridListener} */
    const listener = {
      isSearching: () => referee.turn.view.words.some((word) => !word.found),
      mayBeWord: (line) => this.#mayBeWord(line),
      claim: (line) => this.#claim(line),
      onSelect: () => this.#showReadout(),
      onHint: () => this.#submit({ type: "hint" }),
      onLetter: (cell) => this.#placeLeftover(cell),
    };
    this.#input = new GridInput(this.#grid, view.grid, listener, signal);

    fill(
      this.#readout,
      this.#selectedLetters,
      button("cross", phrase("play-clear"), () => this.#input.clear(), "round"),
    );
    const notes = venue.notes ?? usualNotes(view);
    const panel = element(
      "section",
      { class: "card panel" },
      element("div", { class: "panel-top" }, this.#progress.element, hintButton(listener.onHint)),
      this.#list,
      ...notes.map((note) => element("p", { class: "note", dir: "auto" }, note)),
      element("p", { class: "note keys", id: "grid-keys" }, phrase("play-how-to-keys")),
    );
    fill(this.#ticker, status.element, this.#readout);
    main.className = "game search";
    fill(main, element("section", { class: "stage" }, this.#ticker, this.#grid.element), panel);
    status.say(phrase(view.finale ? "play-how-to-tiles" : "play-how-to-search"));
    this.#show();
    this.#fit();
    addEventListener("resize", () => this.#fit(), { signal });
  }

  /** On a phone the grid makes room for the finale's tiles, or goes below them if it cannot. */
  #fit() {
    const { main, finale } = this.#screen;
    main.style.setProperty("--finale-height", `${finale?.element.offsetHeight ?? 0}px`);
    main.classList.remove("tiles-first");
    this.#grid.fit();
    if (!finale || !this.#grid.scrolls) return;
    main.classList.add("tiles-first");
    this.#grid.fit();
  }

  /** @param {Line} line */
  #mayBeWord(line) {
    const { grid, words } = this.#referee.turn.view;
    return words.some((word) => word.answer === null || readsAs(grid, line, word.answer));
  }

  /** @param {Line} line */
  async #claim(line) {
    const { events } = await this.#submit({ type: "claim", ...lineEnds(line) }, "unfinished");
    return events.some((event) => event.type === "found");
  }

  /** @param {Cell} cell */
  #placeLeftover(cell) {
    const letter = letterAt(this.#referee.turn.view.grid, cell);
    const position = this.#leftovers?.take(cell) ?? null;
    if (letter !== null && position !== null) this.#screen.finale?.place(letter, position);
  }

  /**
   * @param {SearchMove} move
   * @param {Attempt} [attempt]
   */
  async #submit(move, attempt) {
    const turn = await this.#referee.submit(move);
    if (this.#screen.signal.aborted) return turn;
    const stage = this.#screen.main.dataset.stage;
    this.#show();
    if (this.#screen.main.dataset.stage !== stage) this.#fit();
    for (const event of turn.events) this.#narrate(event, turn.view);
    this.#screen.react(turn, attempt);
    return turn;
  }

  #show() {
    const { view } = this.#referee.turn;
    this.#grid.showWords(view.words);
    if (view.finale) this.#leftovers ??= new Leftovers(view, view.finale, this.#grid);
    this.#grid.board.classList.toggle("lit", view.finale !== null);
    showWordList(this.#list, view, this.#pictures);
    this.#progress.show(view.words.filter((word) => word.found).length, view.words.length);
    const inOrderFound = [...view.words].sort((one, other) => (one.found_ms ?? 0) - (other.found_ms ?? 0));
    const task = view.finale?.by_word ? "play-finale-by-word" : "play-finale";
    this.#screen.showLastStage({
      question: phrase(view.finale?.in_order ? "message-in-order" : task),
      marks: inOrderFound.map((word) => (word.hinted_start ? "hint" : "check")),
      note: this.#leftovers?.instruction(view.finale),
      submit: (move, attempt) => this.#submit(move, attempt),
      onChange: (freeTiles, letters) => this.#leftovers?.showFree(freeTiles, letters),
    });
  }

  #showReadout() {
    const { cells } = this.#input.selection;
    this.#selectedLetters.textContent = cells
      .map((cell) => letterAt(this.#referee.turn.view.grid, cell))
      .join("");
    this.#readout.hidden = cells.length === 0;
    this.#ticker.classList.remove("remark");
  }

  /**
   * @param {PuzzleEvent} event
   * @param {SearchView} view
   */
  #narrate(event, view) {
    const { status } = this.#screen;
    if (event.type === "found") {
      const count = view.words.filter((word) => word.found).length;
      const progress = phrase("play-progress", { count, total: view.words.length });
      status.say(`${isolated(wordName(view, event.word))} · ${progress}`, "good");
    } else if (event.type === "already_found" || event.type === "hidden_elsewhere") {
      status.say(phrase(event.type === "already_found" ? "play-already-found" : "play-hidden-elsewhere"));
      // The letters stay selected, since someone who has tapped SEA may be on the way to SEAHORSE.
      this.#ticker.classList.add("remark");
    } else if (event.type === "hinted") {
      const word = view.words[event.word];
      if (!word.hinted_start) return;
      const name = isolated(wordName(view, event.word));
      const place = {
        // The clue may be out of sight, in a long list or below the grid.
        word:
          word.text === null && word.clue && view.show !== "pictures"
            ? `${name} (${isolated(word.clue)})`
            : name,
        row: word.hinted_start.row,
        column: word.hinted_start.col,
      };
      const hint = word.hinted_direction
        ? phrase("play-hint-direction", { ...place, direction: directionName(word.hinted_direction) })
        : phrase("play-hint-start", place);
      this.#input.clear();
      status.say(hint, "hint");
      const where = this.#grid.scrolls ? "center" : "nearest";
      this.#input.moveCursor(word.hinted_start).scrollIntoView({ block: where, inline: where });
    }
  }
}

/** @param {Direction} direction */
function directionName(direction) {
  return phrase(`direction-${direction.toLowerCase()}`);
}

/** @param {Direction[]} directions */
function whereToLook(directions) {
  if (directions.length === Object.keys(STEPS).length) return phrase("look-everywhere");
  const ways = new Intl.ListFormat(document.documentElement.lang).format(directions.map(directionName));
  return phrase("look-ways", { ways });
}

/**
 * What is said beside a game that brings no notes of its own.
 * @param {SearchView} view
 */
function usualNotes(view) {
  const notes = [whereToLook(view.directions)];
  if (view.clue_credit) notes.push(phrase("clue-credit", { sources: view.clue_credit }));
  return notes;
}
