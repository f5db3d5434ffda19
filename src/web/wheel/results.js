// How far a word wheel has come, in words.

/** @import {Rating, Standing, WheelView} from "../types.js" */
/** @import {Mark, Result} from "../page/ending.js" */
import { numberText, phrase } from "../page/phrases.js";

/** The marks in the bar of a shared result. */
const BAR_LENGTH = 10;

/** @param {Rating} rating */
export function ratingName(rating) {
  return phrase({ good: "play-good", very_good: "play-very-good", excellent: "play-excellent" }[rating]);
}

/** @param {WheelView} view */
export function everydayCount({ found }) {
  return found.filter((word) => !word.is_bonus).length;
}

/** @param {WheelView} view */
export function isComplete(view) {
  return everydayCount(view) === view.word_count;
}

/** @param {WheelView} view */
export function wordsFound(view) {
  return phrase("play-progress", { count: everydayCount(view), total: view.word_count });
}

/**
 * The highest that has been reached.
 * @param {WheelView} view
 */
function ratingOf({ targets, found }) {
  return targets.filter((target) => target.words <= found.length).at(-1)?.rating;
}

/** @param {WheelView} view */
export function headline(view) {
  if (isComplete(view)) return phrase("play-every-word");
  const rating = ratingOf(view);
  return rating ? ratingName(rating) : phrase("play-game-over");
}

/**
 * @param {WheelView} view
 * @param {Standing | null} standing
 * @returns {Result}
 */
export function resultOf(view, standing) {
  const everyday = everydayCount(view);
  const filled = Math.floor((BAR_LENGTH * everyday) / view.word_count);
  /** @type {Mark[]} */
  const marks = Array.from({ length: BAR_LENGTH }, (_, position) => (position < filled ? "check" : "blank"));
  if (view.found.some((word) => word.uses_all)) marks.push("star");
  const isWin = ratingOf(view) !== undefined;
  // A title such as a date does not say which game it is.
  const titles = new Set([phrase("word-wheel"), view.title, isWin && headline(view)]);
  return {
    title: [...titles].filter(Boolean).join(" · "),
    headline: headline(view),
    isWin,
    message: null,
    facts: [
      [phrase("play-words"), `${everyday}/${view.word_count}`],
      [phrase("play-bonus"), String(view.found.length - everyday)],
      [phrase("play-score"), numberText(view.points)],
    ],
    marks,
    standing,
  };
}
