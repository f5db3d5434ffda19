// The kinds of puzzle that this file can play. Each module in `kinds` adds one, and runs before `main.js`.

/** @import {PuzzleEvent, Referee, Venue} from "../types.js" */
/** @import {GridView} from "../search/grid-view.js" */

/**
 * @template Record, View, Move
 * @typedef {object} Kind
 * @property {(record: Record) => {apply: (move: Move, now: number) => PuzzleEvent[], view: () => View}} newRules
 * @property {(referee: Referee<View, Move, PuzzleEvent>, venue: Venue) => unknown} showGame
 * @property {(record: Record, signal: AbortSignal) => GridView} [solvedGrid] What its key shows beside the answers.
 */

/** @type {Record<string, Kind<any, any, any>>} */
export const KINDS = {};

/**
 * @template Record, View, Move
 * @param {string} name As the file's records give it.
 * @param {Kind<Record, View, Move>} kind
 */
export function addKind(name, kind) {
  KINDS[name] = kind;
}
