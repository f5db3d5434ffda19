// The screen of a straight word search.

/** @import {Cell, Direction, Line, PuzzleEvent, SearchMove, SearchReferee, SearchView, Venue} from "../types.js" */
/** @import {Attempt} from "../tiles/tile-board.js" */
import { phrase } from "../page/phrases.js";
import { letterAt, lineEnds, readsAs, STEPS } from "./geometry.js";
import { GridScreen } from "./grid-screen.js";
import { Leftovers } from "./leftovers.js";
import { LINE_MARKS } from "./line-marks.js";
import { LineSelector } from "./line-selector.js";
import { hintedName } from "./word-list.js";

export class SearchScreen {
  #referee;
  /** @type {GridScreen} */
  #screen;
  #grid;
  /** @type {Leftovers | null} */
  #leftovers = null;

  /**
   * @param {SearchReferee} referee
   * @param {Venue} venue
   */
  constructor(referee, venue) {
    const { view } = referee.turn;
    this.#referee = referee;
    this.#screen = new GridScreen(referee, venue, {
      marks: LINE_MARKS,
      selector: new LineSelector(view.grid, {
        isSearching: () => this.#screen.isSearching(),
        mayBeWord: (line) => this.#mayBeWord(line),
        claim: (line) => this.#claim(line),
        onSelect: () => this.#screen.showSelection(),
      }),
      onHint: () => this.#submit({ type: "hint" }),
      onLetter: (cell) => this.#placeLeftover(cell),
      rules: whereToLook(view.directions),
      keys: phrase("play-how-to-keys"),
      panel: [],
    });
    const { grid, signal, status } = this.#screen;
    this.#grid = grid;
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
    this.#screen.showWords();
    if (view.finale) this.#leftovers ??= new Leftovers(view, view.finale, this.#grid);
    this.#grid.board.classList.toggle("lit", view.finale !== null);
    const task = view.finale?.by_word ? "play-finale-by-word" : "play-finale";
    this.#screen.showLastStage({
      question: phrase(view.finale?.in_order ? "message-in-order" : task),
      marks: this.#screen.wordMarks(),
      note: this.#leftovers?.instruction(view.finale),
      submit: (move, attempt) => this.#submit(move, attempt),
      onChange: (freeTiles, letters) => this.#leftovers?.showFree(freeTiles, letters),
    });
  }

  /**
   * @param {PuzzleEvent} event
   * @param {SearchView} view
   */
  #narrate(event, view) {
    const { status } = this.#screen;
    if (event.type === "found") {
      this.#screen.sayFound(event.word);
    } else if (event.type === "already_found" || event.type === "hidden_elsewhere") {
      status.say(phrase(event.type === "already_found" ? "play-already-found" : "play-hidden-elsewhere"));
      // The letters stay selected, since someone who has tapped SEA may be on the way to SEAHORSE.
      this.#screen.uncoverStatus();
    } else if (event.type === "hinted") {
      const word = view.words[event.word];
      if (!word.hinted_start) return;
      const place = {
        word: hintedName(view, event.word),
        row: word.hinted_start.row,
        column: word.hinted_start.col,
      };
      const hint = word.hinted_direction
        ? phrase("play-hint-direction", { ...place, direction: directionName(word.hinted_direction) })
        : phrase("play-hint-start", place);
      this.#screen.sayHint(hint, word.hinted_start);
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
