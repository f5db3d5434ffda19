// The referee of a file. As on a server, a stored game is its timed moves, and resuming is a replay.

/** @import {Turn} from "../types.js" */
import { onChangeElsewhere, recall, remember } from "../page/storage.js";

/**
 * @template Move
 * @typedef {{moves: {move: Move, at: number}[], played: number}} SavedGame
 */

/**
 * Every tab that has the game open shares the stored one, and reads it before it writes.
 * @template {{recap: object | null}} View
 * @template Move, Event
 */
export class FileReferee {
  #newRules;
  #rules;
  #key;
  /** @type {SavedGame<Move>} */
  #saved = { moves: [], played: 0 };
  /** @type {number | null} When the clock last started. It stands while the page is out of sight. */
  #runningSince = null;

  /**
   * @param {() => {apply: (move: Move, now: number) => Event[], view: () => View}} newRules
   * @param {string} key What the game is stored under.
   */
  constructor(newRules, key) {
    this.#newRules = newRules;
    this.#rules = newRules();
    this.#key = key;
    /** @type {Turn<View, Event>} */
    this.turn = { events: [], view: this.#rules.view(), played_ms: 0, standing: null };
    this.#load();
  }

  /**
   * Until the signal, runs the clock whenever the page is in sight, and follows the moves of other tabs.
   * @param {AbortSignal} signal
   * @param {() => void} onPlayedElsewhere
   */
  attend(signal, onPlayedElsewhere) {
    const follow = () => {
      if (this.#load()) onPlayedElsewhere();
      else if (document.hidden) this.#pause();
      else this.#resume();
    };
    onChangeElsewhere(follow, signal);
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
    this.#load();
    if (this.turn.view.recap) return { ...this.turn, events: [] };
    const at = this.timePlayed();
    const events = this.#rules.apply(move, at);
    this.turn = { events, view: this.#rules.view(), played_ms: at, standing: null };
    this.#save([...this.#saved.moves, { move, at }], at);
    this.#resume();
    return this.turn;
  }

  /** Stores an empty game, which other tabs can tell from storage that was cleared. */
  startAgain() {
    this.#save([], 0);
  }

  /**
   * Takes up the stored game.
   * @returns {boolean} Whether it has other moves than this one had.
   */
  #load() {
    /** @type {SavedGame<Move> | null} */
    const stored = recall(this.#key);
    if (!stored) return false;
    const hasOtherMoves = JSON.stringify(stored.moves) !== JSON.stringify(this.#saved.moves);
    if (hasOtherMoves || stored.played > this.timePlayed()) {
      this.#saved = stored;
      this.#runningSince = null;
    }
    if (hasOtherMoves) {
      this.#rules = this.#newRules();
      for (const { move, at } of stored.moves) this.#rules.apply(move, at);
      this.turn = { events: [], view: this.#rules.view(), played_ms: stored.played, standing: null };
    }
    return hasOtherMoves;
  }

  /**
   * Stops the clock too.
   * @param {SavedGame<Move>["moves"]} moves
   * @param {number} played
   */
  #save(moves, played) {
    this.#saved = { moves, played };
    this.#runningSince = null;
    remember(this.#key, this.#saved);
  }

  #resume() {
    if (!this.turn.view.recap) this.#runningSince ??= performance.now();
  }

  #pause() {
    this.#load();
    if (this.#runningSince !== null) this.#save(this.#saved.moves, this.timePlayed());
  }
}
