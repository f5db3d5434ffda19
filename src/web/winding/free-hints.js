// How extra words earn hints.

/** @import {WindingView} from "../types.js" */

export const EXTRAS_FOR_A_HINT = 3;

/** @param {WindingView} winding */
export function freeHintsUsed({ extra_words, free_hints }) {
  return Math.floor(extra_words.length / EXTRAS_FOR_A_HINT) - free_hints;
}
