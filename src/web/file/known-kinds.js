// The kinds of puzzle that this file can play. Each module in `kinds` adds one, and runs before `main.js`.

/** @import {Referee, Venue} from "../types.js" */

/** @typedef {{isSolved: boolean, mark: Element, text: string}} ProgressNote What the contents say of a game. */

/**
 * @template Record, View, Move, Event
 * @typedef {object} Kind
 * @property {(record: Record) => {apply: (move: Move, now: number) => Event[], view: () => View}} newRules
 * @property {(referee: Referee<View, Move, Event>, venue: Venue) => unknown} showGame
 * @property {(record: Record, signal: AbortSignal) => {element: HTMLElement, fit?: () => void}} [keyFigure]
 *   What its key shows beside the answers.
 * @property {(view: View) => ProgressNote} [progress] For a game that has no clock.
 */

/** @type {Record<string, Kind<any, any, any, any>>} */
export const KINDS = {};

/**
 * @template Record, View, Move, Event
 * @param {string} name As the file's records give it.
 * @param {Kind<Record, View, Move, Event>} kind
 */
export function addKind(name, kind) {
  KINDS[name] = kind;
}
