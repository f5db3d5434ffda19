// What the screens of a word search and of a scramble sheet share: the clock, the finale and the ending.

/** @import {FinaleMove, FinaleView, PuzzleEvent, Recap, Referee, Turn, Venue} from "../types.js" */
/** @import {Attempt} from "../tiles/tile-board.js" */
/** @import {Mark} from "./ending.js" */
import { Finale } from "../tiles/finale.js";
import { button } from "./controls.js";
import { element } from "./dom.js";
import { endingCard, throwConfetti } from "./ending.js";
import { clockText, phrase } from "./phrases.js";
import { Screen, Status, soundSwitch } from "./screen.js";
import { playSound } from "./sound.js";

export const HINT_PENALTY_MS = 20_000;

/**
 * @typedef {object} PuzzleView
 * @property {string} title
 * @property {string | null} language
 * @property {number} hints
 * @property {number} [par_ms]
 * @property {FinaleView | null} finale
 * @property {Recap | null} recap
 */

/** @param {() => void} onPress */
export function hintButton(onPress) {
  const made = button("hint", phrase("play-hint"), onPress);
  made.classList.add("with-cost");
  made.append(element("small", { dir: "ltr" }, `+${clockText(HINT_PENALTY_MS)}`));
  return made;
}

/** @template {PuzzleView} View */
export class PuzzleScreen extends Screen {
  status = new Status();
  /** @type {Finale | null} */
  finale = null;
  #referee;
  #venue;
  /** @type {HTMLElement | null} */
  #ending = null;

  /**
   * @param {Referee<View, FinaleMove, PuzzleEvent>} referee
   * @param {Venue} venue
   */
  constructor(referee, venue) {
    super(referee.turn.view.title || "wordyard", venue.goBack);
    this.#referee = referee;
    this.#venue = venue;
    this.showTools(
      this.clock(() => this.#timeWithHints()),
      soundSwitch(),
    );
  }

  #timeWithHints() {
    const { view, played_ms } = this.#referee.turn;
    return (view.recap ? played_ms : this.#referee.timePlayed()) + view.hints * HINT_PENALTY_MS;
  }

  /**
   * Shows the finale or the ending, if the game has come so far.
   * @param {object} parts
   * @param {string} parts.question What the finale asks.
   * @param {Mark[]} parts.marks How each word was solved.
   * @param {string | null} [parts.note] What it says beneath.
   * @param {(move: FinaleMove, attempt?: Attempt) => Promise<Turn<View, PuzzleEvent>>} parts.submit
   * @param {(freeTiles: number[], letters: string[]) => void} [parts.onChange] Called when its tiles have moved.
   */
  showLastStage({ question, marks, note, submit, onChange }) {
    const { view, events } = this.#referee.turn;
    if (view.recap) {
      this.showEnding(view.recap, marks);
    } else if (view.finale && this.finale) {
      if (events.some((event) => event.type === "finale_hinted")) this.finale.showHint(view.finale);
      else this.finale.show(view.finale);
    } else if (view.finale) {
      this.finale = new Finale(view.finale, {
        question,
        note: note ?? null,
        language: view.language,
        submit,
        onChange,
        signal: this.signal,
      });
      this.finale.actions.prepend(hintButton(() => this.finale?.hint()));
      this.main.dataset.stage = "finale";
      this.main.append(this.finale.element);
      this.finale.show(view.finale);
      this.finale.focus();
      scrollTo(0, 0);
      this.finale.tryIfFull();
    }
  }

  /**
   * @param {Recap} recap
   * @param {Mark[]} marks How each word was solved.
   * @param {number} freeHints Those that were taken at no cost, which the view does not count.
   */
  showEnding(recap, marks, freeHints = 0) {
    if (this.#ending) return;
    this.finale?.close();
    this.finale = null;
    this.#ending = endingCard(this.#result(recap, marks, freeHints), this.#venue);
    this.main.dataset.stage = "ending";
    this.main.prepend(this.#ending);
    this.#ending.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /**
   * @param {Recap} recap
   * @param {Mark[]} wordMarks
   * @param {number} freeHints
   * @returns {import("./ending.js").Result}
   */
  #result(recap, wordMarks, freeHints) {
    const { view, standing } = this.#referee.turn;
    const time = this.#timeWithHints();
    /** @type {[string, string][]} */
    const facts = [[phrase("play-time"), clockText(time)]];
    if (view.par_ms) facts.push([phrase("play-par"), clockText(view.par_ms)]);
    facts.push([phrase("play-hints"), String(view.hints + freeHints)]);
    const marks = [...wordMarks];
    if (recap.message !== null) marks.push(recap.gave_up ? "cross" : "star");
    let headline = phrase("play-solved");
    if (recap.gave_up) headline = phrase("play-game-over");
    else if (view.par_ms && time < view.par_ms) headline = phrase("play-under-par");
    return {
      title: view.title,
      headline,
      isWin: !recap.gave_up,
      message: recap.message,
      facts,
      marks,
      standing,
    };
  }

  /**
   * Plays the sound of a move, and says what came of it where both games say the same.
   * @param {Turn<View, PuzzleEvent>} turn
   * @param {Attempt} attempt
   */
  react({ events, view }, attempt = "finished") {
    switch (events.at(-1)?.type) {
      case "found":
        return playSound("right");
      case "finale_locked":
        this.status.say(phrase("play-right"), "good");
        return playSound("right");
      case "wrong":
        if (attempt === "unfinished") return;
        this.status.say(phrase("play-wrong"), "bad");
        return playSound("wrong");
      case "finale_hinted":
        this.finale?.tryIfFull("unfinished");
        return this.status.say(phrase("play-hint-letter"), "hint");
      case "finale_began":
        this.status.say(phrase("play-how-to-tiles"));
        return playSound("level");
      case "finished":
        if (view.recap?.gave_up) return playSound("loss");
        throwConfetti();
        return playSound("win");
    }
  }
}
