// The referee of a file. As on a server, a stored game is its timed moves, and resuming is a replay.

/** @import {PuzzleEvent, Recap, Turn} from "../types.js" */
import { recall, remember } from "../page/storage.js";

/**
 * @template Move
 * @typedef {{moves: {move: Move, at: number}[], played: number, isOver: boolean}} SavedGame
 */

/**
 * @template {{recap: Recap | null}} View
 * @template Move
 */
export class FileReferee {
  #rules;
  #key;
  /** @type {SavedGame<Move>} */
  #saved;
  /** @type {number | null} When the clock last started. It stands while the page is out of sight. */
  #runningSince = null;

  /**
   * @param {{apply: (move: Move, now: number) => PuzzleEvent[], view: () => View}} rules
   * @param {string} key What the game is stored under.
   */
  constructor(rules, key) {
    this.#rules = rules;
    this.#key = key;
    this.#saved = recall(key) ?? { moves: [], played: 0, isOver: false };
    for (const { move, at } of this.#saved.moves) rules.apply(move, at);
    /** @type {Turn<View, PuzzleEvent>} */
    this.turn = { events: [], view: rules.view(), played_ms: this.#saved.played, standing: null };
  }

  /**
   * Runs the clock whenever the page is in sight, until the signal.
   * @param {AbortSignal} signal
   */
  keepTime(signal) {
    const follow = () => (document.hidden ? this.#pause() : this.#resume());
    document.addEventListener("visibilitychange", follow, { signal });
    addEventListener("pagehide", () => this.#pause(), { signal });
    signal.addEventListener("abort", () => this.#pause());
    follow();
  }

  timePlayed() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#saved.played + running);
  }

  /** @param {Move} move */
  async submit(move) {
    if (this.#saved.isOver) return { ...this.turn, events: [] };
    const at = this.timePlayed();
    const events = this.#rules.apply(move, at);
    this.turn = { events, view: this.#rules.view(), played_ms: at, standing: null };
    const moves = [...this.#saved.moves, { move, at }];
    this.#saved = { moves, played: at, isOver: this.turn.view.recap !== null };
    this.#runningSince = null;
    remember(this.#key, this.#saved);
    this.#resume();
    return this.turn;
  }

  #resume() {
    if (!this.#saved.isOver) this.#runningSince ??= performance.now();
  }

  #pause() {
    if (this.#runningSince === null) return;
    this.#saved.played = this.timePlayed();
    this.#runningSince = null;
    // Another tab may have played on, and its moves must not be overwritten by a mere look at this one.
    const isStale = recall(this.#key)?.moves.length > this.#saved.moves.length;
    if (!isStale) remember(this.#key, this.#saved);
  }
}
