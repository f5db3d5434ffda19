// The list of words or clues beside the grid.

/** @import {SearchView, WordView} from "../types.js" */
import { element, fill, spokenOnly } from "../page/dom.js";
import { phrase } from "../page/phrases.js";

/**
 * @param {HTMLElement} list
 * @param {SearchView} view
 */
export function showWordList(list, view) {
  const hasClues = view.words.some((word) => word.clue !== null);
  list.className = hasClues ? "words clues" : "words";
  fill(list, ...view.words.map((word) => listItem(word, view.language)));
}

/**
 * @param {WordView} word
 * @param {string | null} language
 */
function listItem(word, language) {
  let state = null;
  if (word.found) state = "found";
  else if (word.hinted_start) state = "hinted";
  const item = element("li", { class: state });
  if (word.text !== null) {
    item.append(element("bdi", { class: "word", lang: language }, word.text));
  } else if (word.clue === null) {
    item.append(element("span", { class: "unknown" }, word.secret ? phrase("play-secret") : "?"));
  }
  if (word.clue !== null) item.append(" ", element("bdi", { class: "clue", lang: language }, word.clue));
  if (word.text === null && word.lengths.length > 0) {
    item.append(" ", element("span", { class: "lengths" }, `(${word.lengths.join(", ")})`));
  }
  if (word.found) item.append(spokenOnly(`, ${phrase("play-found")}`));
  return item;
}

/**
 * What a message calls a word: its text, or else the number of its clue.
 * @param {SearchView} view
 * @param {number} position
 */
export function wordName(view, position) {
  const { text, clue } = view.words[position];
  if (text !== null) return text;
  return clue === null ? phrase("play-secret") : `#${position + 1}`;
}
