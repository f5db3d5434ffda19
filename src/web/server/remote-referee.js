// The referee for a game that the server deals and times.

import { keysStartingWith, recall, remember } from "../page/storage.js";
import { Refusal, request } from "./api.js";

const OUT_OF_TURN = 409;
const SERVER_BUSY = 429;

/**
 * @template View, Event
 * @typedef {import("../types.js").Turn<View, Event> & {game: number, number: number}} ServedTurn
 */
/**
 * The state of the game that a player's moves were meant for.
 * @typedef {object} Seen
 * @property {number} answered The number of the last move.
 * @property {number} [hints] How many a word search has given.
 * @property {string} [word] The letters of the timed scramble's word, sorted.
 */

/**
 * Sends moves one at a time, in the order in which they were made. They are numbered, and are stored until the
 * server has answered them. So a reload sends again those that never arrived, and none counts twice.
 * @template {{hints?: number, letters?: string[]}} View
 * @template {{type: string}} Move
 * @template Event
 */
export class RemoteReferee {
  #token;
  #listener;
  #received = performance.now();
  #seen;
  /** @type {{move: Move, answer: Promise<ServedTurn<View, Event>>}[]} The first is on its way. */
  #unanswered = [];
  /** Each tab stores its own moves, so that it overwrites no other's. */
  #tab = Math.random().toString(36).slice(2);

  /**
   * @param {ServedTurn<View, Event>} turn
   * @param {string} token
   * @param {object} listener Either call means that the screen must be replaced.
   * @param {() => void} listener.onMovedOn The scramble has gone on to another word, in another tab or a terminal.
   * @param {(failure: unknown) => void} listener.onFailure
   */
  constructor(turn, token, listener) {
    this.turn = turn;
    this.#seen = seenIn(turn);
    this.#token = token;
    this.#listener = listener;
  }

  /** Sends the moves that earlier visits and other tabs made, and had no answer to. */
  async catchUp() {
    const game = this.#storageKey();
    for (const key of [game, ...keysStartingWith(`${game} `)]) {
      /** @type {(Seen & {moves: Move[]}) | null} */
      const stored = recall(key);
      if (!stored) continue;
      const { moves, ...seen } = stored;
      this.#seen = seen;
      const answers = moves.map((move) => this.submit(move));
      remember(key, null);
      await Promise.all(answers);
    }
    this.#seen = seenIn(this.turn);
  }

  timePlayed() {
    return this.turn.played_ms + performance.now() - this.#received;
  }

  /**
   * A button that is pressed again before its answer has come makes no second move, and gets no events.
   * After a failure the promise never settles, since the screen that waits for it is replaced.
   * @param {Move} move
   * @returns {Promise<ServedTurn<View, Event>>}
   */
  submit(move) {
    const same = this.#unanswered.find((waiting) => isRepeat(move, waiting.move));
    if (same) return same.answer.then(withoutEvents);
    const earlier = this.#unanswered.at(-1)?.answer ?? Promise.resolve();
    const { word } = this.#seen;
    const answer = earlier.then(() => this.#sendFirst(word));
    this.#store([...this.#unanswered, { move, answer }]);
    return answer;
  }

  /**
   * @param {Seen["word"]} word What was in play when the move was made. An earlier move may have ended it.
   * @returns {Promise<ServedTurn<View, Event>>}
   */
  async #sendFirst(word) {
    const [{ move }] = this.#unanswered;
    const isTooLate = word !== this.#seen.word && move.type !== "quit";
    try {
      const turn = isTooLate ? withoutEvents(this.turn) : await this.#send(move);
      if (turn) {
        this.#store(this.#unanswered.slice(1));
        return turn;
      }
      this.#store([]);
      this.#listener.onMovedOn();
    } catch (failure) {
      // A server that is busy for long will take the moves on a later visit.
      if (!(failure instanceof Refusal && failure.status === SERVER_BUSY)) this.#store([]);
      this.#listener.onFailure(failure);
    }
    return new Promise(() => {});
  }

  /**
   * If the game was played elsewhere meanwhile, the move is made after what was played there.
   * @param {Move} move
   * @returns {Promise<ServedTurn<View, Event> | null>} Null if it would apply to a word that it was not meant for.
   */
  async #send(move) {
    const path = `v1/games/${this.turn.game}`;
    const token = this.#token;
    while (!this.turn.standing) {
      const before = this.#seen;
      try {
        const body = { number: before.answered + 1, move };
        this.#take(await request(`${path}/moves`, { token, body }));
        return this.turn;
      } catch (failure) {
        if (!(failure instanceof Refusal && failure.status === OUT_OF_TURN)) throw failure;
        this.#take(await request(path, { token }));
        if (this.#seen.answered === before.answered && !this.turn.standing) throw failure;
      }
      if (this.#seen.word !== before.word) return null;
      // The other tab's hint serves for this one, and its moves may have won more time.
      if (move.type === "time_up" || (isHint(move) && this.#seen.hints !== before.hints)) break;
    }
    return withoutEvents(this.turn);
  }

  /** @param {ServedTurn<View, Event>} turn */
  #take(turn) {
    this.turn = turn;
    this.#seen = seenIn(turn);
    this.#received = performance.now();
  }

  /** @param {{move: Move, answer: Promise<ServedTurn<View, Event>>}[]} unanswered */
  #store(unanswered) {
    this.#unanswered = unanswered;
    const moves = unanswered.map(({ move }) => move);
    remember(`${this.#storageKey()} ${this.#tab}`, moves.length > 0 ? { ...this.#seen, moves } : null);
  }

  #storageKey() {
    return `unanswered ${this.#token} ${this.turn.game}`;
  }
}

/**
 * @param {ServedTurn<{hints?: number, letters?: string[]}, unknown>} turn
 * @returns {Seen}
 */
function seenIn({ number, view }) {
  return { answered: number, hints: view.hints, word: view.letters && [...view.letters].sort().join("") };
}

/**
 * @template View, Event
 * @param {ServedTurn<View, Event>} turn
 * @returns {ServedTurn<View, Event>}
 */
function withoutEvents(turn) {
  return { ...turn, events: [] };
}

/** @param {{type: string}} move */
function isHint({ type }) {
  return type === "hint" || type === "finale_hint";
}

/**
 * Whether a move only asks again for what an unanswered one will bring. Each claim needs its own answer.
 * @param {{type: string}} move
 * @param {{type: string}} unanswered
 */
function isRepeat(move, unanswered) {
  if (isHint(move)) return isHint(unanswered);
  return move.type !== "claim" && JSON.stringify(move) === JSON.stringify(unanswered);
}
