// Restores what a file leaves out of a grid's words, to be small.

/** @import {SearchView, WordView} from "../types.js" */

/** @type {Pick<WordView, "found" | "found_ms" | "hinted_start" | "hinted_direction">} */
const NO_PROGRESS = { found: null, found_ms: null, hinted_start: null, hinted_direction: null };

/**
 * @param {{opening: SearchView}} record
 * @returns {WordView[]}
 */
export function unplayedWords({ opening }) {
  return opening.words.map((word) => ({ ...word, secret: word.secret === true, ...NO_PROGRESS }));
}

/**
 * @template Solved
 * @param {{opening: SearchView, solved: Solved[]}} record
 */
export function solvedWords({ opening, solved }) {
  return solved.map(
    (word, position) =>
      /** @type {Omit<WordView, keyof Solved> & Solved} */ ({ ...opening.words[position], ...word }),
  );
}
