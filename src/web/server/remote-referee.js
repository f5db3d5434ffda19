// The referee for a game that the server deals and times.

import { recall, remember } from "../page/storage.js";
import { request } from "./api.js";

/**
 * @template View, Event
 * @typedef {import("../types.js").Turn<View, Event> & {game: number, number: number}} ServedTurn
 */

/**
 * Moves are numbered, and are stored until the server has answered them. So a reload sends again those that
 * never arrived, and none counts twice.
 * @template View, Move, Event
 */
export class RemoteReferee {
  #token;
  #onFailure;
  #received = performance.now();
  /** @type {{move: Move}[]} The first is on its way, as the move after the last one answered. */
  #unanswered = [];
  /** @type {Promise<unknown>} Settles when the last move has been answered. */
  #queue = Promise.resolve();

  /**
   * @param {ServedTurn<View, Event>} turn
   * @param {string} token
   * @param {(failure: unknown) => void} onFailure Called when the game cannot go on as the page has it.
   */
  constructor(turn, token, onFailure) {
    this.turn = turn;
    this.#token = token;
    this.#onFailure = onFailure;
  }

  /** Sends the moves that an earlier visit made, and the server has not had. */
  async catchUp() {
    /** @type {{answered: number, moves: Move[]} | null} */
    const stored = recall(this.#storageKey());
    if (!stored) return;
    const missed = stored.moves.slice(Math.max(0, this.turn.number - stored.answered));
    this.#store([]);
    await Promise.all(missed.map((move) => this.submit(move)));
  }

  timePlayed() {
    return this.turn.played_ms + performance.now() - this.#received;
  }

  /**
   * After a failure the promise never settles, since the screen that waits for it is replaced.
   * @param {Move} move
   * @returns {Promise<ServedTurn<View, Event>>}
   */
  submit(move) {
    const waiting = { move };
    this.#store([...this.#unanswered, waiting]);
    return new Promise((resolve) => {
      this.#queue = this.#queue.then(() => this.#send(waiting, resolve));
    });
  }

  /**
   * @param {{move: Move}} waiting
   * @param {(turn: ServedTurn<View, Event>) => void} onAnswer
   */
  async #send(waiting, onAnswer) {
    if (!this.#unanswered.includes(waiting)) return;
    if (this.turn.standing) {
      this.#store(this.#unanswered.slice(1));
      return onAnswer({ ...this.turn, events: [] });
    }
    try {
      const body = { number: this.turn.number + 1, move: waiting.move };
      this.turn = await request(`v1/games/${this.turn.game}/moves`, { token: this.#token, body });
      this.#received = performance.now();
      this.#store(this.#unanswered.slice(1));
      onAnswer(this.turn);
    } catch (failure) {
      this.#store([]);
      this.#onFailure(failure);
    }
  }

  /** @param {{move: Move}[]} unanswered */
  #store(unanswered) {
    this.#unanswered = unanswered;
    const moves = unanswered.map(({ move }) => move);
    remember(this.#storageKey(), moves.length > 0 ? { answered: this.turn.number, moves } : null);
  }

  #storageKey() {
    return `unanswered ${this.#token} ${this.turn.game}`;
  }
}
