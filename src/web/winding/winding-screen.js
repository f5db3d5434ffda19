// The screen of a winding board.

/** @import {Cell, PuzzleEvent, SearchMove, SearchReferee, SearchView, Turn, Venue} from "../types.js" */
/** @import {Trace} from "./path-selector.js" */
import { element } from "../page/dom.js";
import { isolated, phrase } from "../page/phrases.js";
import { playSound } from "../page/sound.js";
import { isSameCell, pathCells, spelling } from "../search/geometry.js";
import { GridScreen } from "../search/grid-screen.js";
import { hintedName } from "../search/word-list.js";
import { showExtraWords } from "./extra-words.js";
import { freeHintsUsed } from "./free-hints.js";
import { PATH_MARKS } from "./path-marks.js";
import { PathSelector } from "./path-selector.js";
import { wordField } from "./word-field.js";

export class WindingScreen {
  #referee;
  /** @type {GridScreen} */
  #screen;
  #extras = element("div", { class: "extras" });
  #freeHints = element("small", { class: "free" });

  /**
   * @param {SearchReferee} referee
   * @param {Venue} venue
   */
  constructor(referee, venue) {
    const { view } = referee.turn;
    this.#referee = referee;
    const field = wordField(view.language, {
      onInput: () => this.#screen.input.clear(),
      onWord: (text) => this.#submit({ type: "word", text }),
    });
    const rules = [phrase("look-winding")];
    if (view.show === "count") rules.unshift(phrase("title-is-clue"));
    this.#screen = new GridScreen(referee, venue, {
      marks: PATH_MARKS,
      selector: new PathSelector(view.grid, {
        trace: (trace) => this.#trace(trace),
        onSelect: () => this.#screen.showSelection(),
      }),
      onHint: () => this.#submit({ type: "hint" }),
      rules: rules.join(" "),
      keys: phrase("play-how-to-wind-keys"),
      panel: [field.element, this.#extras],
    });
    const { grid, hintButton, signal, status } = this.#screen;
    hintButton.append(this.#freeHints);
    addEventListener("keydown", field.onKey, { signal });
    status.say(phrase("play-how-to-wind"));
    this.#show();
    grid.fit();
  }

  /** @param {Trace} trace */
  async #trace(trace) {
    const { cells, unfinished } = trace;
    if (unfinished && !this.#mayBeAnswer(cells)) return false;
    const turn = await this.#referee.submit({ type: "trace", cells, unfinished });
    const hasFound = turn.events.some((event) => event.type === "found");
    if (hasFound || !trace.isOutdated) this.#react(turn);
    return hasFound;
  }

  /**
   * False if there is no need to ask the referee.
   * @param {Cell[]} cells
   */
  #mayBeAnswer(cells) {
    const { grid, words } = this.#referee.turn.view;
    const taken = words.flatMap(({ found }) => (found ? pathCells(found) : []));
    if (cells.some((cell) => taken.some((other) => isSameCell(cell, other)))) return false;
    const readings = [spelling(grid, cells), spelling(grid, [...cells].reverse())];
    return words.some(({ answer }) => answer === null || readings.includes(answer));
  }

  /** @param {SearchMove} move */
  async #submit(move) {
    this.#react(await this.#referee.submit(move));
  }

  /** @param {Turn<SearchView, PuzzleEvent>} turn */
  #react(turn) {
    if (this.#screen.signal.aborted) return;
    this.#show();
    for (const event of turn.events) this.#narrate(event, turn.view);
    this.#screen.react(turn);
  }

  #show() {
    const { words, winding, recap } = this.#referee.turn.view;
    if (!winding) return;
    const { grid, input } = this.#screen;
    this.#screen.showWords();
    for (const { hinted_cells = [], hinted_path } of words.filter((word) => !word.found)) {
      for (const cell of hinted_cells) grid.describe(cell, phrase("play-hint"));
      for (const [before, cell] of (hinted_path ? pathCells(hinted_path) : []).entries()) {
        grid.describe(cell, `${phrase("play-hint")} ${before + 1}`);
      }
    }
    showExtraWords(this.#extras, winding);
    const count = winding.free_hints;
    this.#freeHints.textContent = phrase("play-free-hints", { count });
    this.#screen.hintButton.classList.toggle("is-free", count > 0);
    if (!recap) return;
    input.clear();
    this.#screen.showEnding(recap, this.#screen.wordMarks(), freeHintsUsed(winding));
    grid.fit();
  }

  /**
   * @param {PuzzleEvent} event
   * @param {SearchView} view
   */
  #narrate(event, view) {
    const { status } = this.#screen;
    switch (event.type) {
      case "found":
        return this.#screen.sayFound(event.word);
      case "already_found":
        return status.say(phrase("play-already-found"));
      case "hidden_elsewhere":
        return status.say(phrase("play-hidden-elsewhere"));
      case "not_in_grid":
        status.say(phrase("play-not-in-grid"), "bad");
        return playSound("wrong");
      case "extra": {
        const word = isolated(event.text.toLowerCase());
        status.say(phrase(event.earned_hint ? "play-extra-earned" : "play-extra", { word }), "hint");
        return playSound(event.earned_hint ? "level" : "select");
      }
      case "hinted":
        return this.#sayHint(view, event.word);
    }
  }

  /**
   * @param {SearchView} view
   * @param {number} position
   */
  #sayHint(view, position) {
    const { text, clue, hinted_cells, hinted_path } = view.words[position];
    if (!hinted_cells) return;
    const word = text === null && clue === null ? phrase("play-hint") : hintedName(view, position);
    const [first] = hinted_path ? pathCells(hinted_path) : hinted_cells;
    const place = { word, row: first.row, column: first.col };
    this.#screen.sayHint(phrase(hinted_path ? "play-hint-order" : "play-hint-cells", place), first);
  }
}
