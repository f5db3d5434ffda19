// Keeps the tiles that a player has placed, so that a reload leaves them where they were.

import { recall, remember } from "../page/storage.js";

const PLACED_KEY = "tiles";
/** Boards are left unfinished when a word's time runs out, so the oldest are forgotten. */
const MAX_BOARDS_KEPT = 40;

/** @typedef {({tile: number, letter: string} | null)[]} Placed What the player has put in each slot. */

/** @returns {{board: string, placed: Placed}[]} The latest first. */
function keptBoards() {
  return recall(PLACED_KEY) ?? [];
}

/**
 * Each game has an address of its own, and within a game a board is known by its letters.
 * @param {string[]} letters
 */
export function boardName(letters) {
  return `${location.href} ${[...letters].sort().join("")}`;
}

/** @param {string} board */
export function recallPlaced(board) {
  return keptBoards().find((kept) => kept.board === board)?.placed ?? [];
}

/**
 * @param {string} board
 * @param {Placed} placed
 */
export function rememberPlaced(board, placed) {
  const others = keptBoards().filter((kept) => kept.board !== board);
  const boards = placed.some(Boolean) ? [{ board, placed }, ...others] : others;
  remember(PLACED_KEY, boards.length > 0 ? boards.slice(0, MAX_BOARDS_KEPT) : null);
}

/**
 * Which of some boards had tiles placed on it last, or -1.
 * @param {string[][]} boards The letters of each.
 */
export function lastPlacedOn(boards) {
  const names = boards.map(boardName);
  const positions = keptBoards().map(({ board }) => names.indexOf(board));
  return positions.find((position) => position >= 0) ?? -1;
}
