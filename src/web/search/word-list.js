// The list of words, clues or pictures beside the grid.

/** @import {Picture, SearchView, WordView} from "../types.js" */
import { icon } from "../page/controls.js";
import { element, fill, spokenOnly } from "../page/dom.js";
import { isolated, phrase } from "../page/phrases.js";
import { pictureOf } from "../page/picture.js";

/**
 * @param {HTMLElement} list
 * @param {SearchView} view
 * @param {Picture[]} pictures
 */
export function showWordList(list, view, pictures) {
  const hasClues = view.words.some((word) => word.clue !== null);
  list.className = hasClues ? `words ${pictures.length > 0 ? "pictures" : "clues"}` : "words";
  const items = view.words.map((word, at) =>
    listItem(word, view.language, at in pictures ? pictureOf(pictures[at], at) : null),
  );
  fill(list, ...items);
}

/**
 * @param {WordView} word
 * @param {string | null} language
 * @param {HTMLElement | null} picture It takes the place of the clue.
 */
function listItem(word, language, picture) {
  let state = null;
  if (word.found) state = "found";
  else if (isHinted(word)) state = "hinted";
  const item = element("li", { class: state }, picture);
  if (word.span) {
    item.classList.add("span");
    item.append(icon("star"), spokenOnly(`${phrase("play-span")}: `));
  }
  if (word.text !== null) {
    item.append(element("bdi", { class: "word", lang: language }, word.text));
  } else if (word.clue === null) {
    item.append(element("span", { class: "unknown" }, word.secret ? phrase("play-secret") : "?"));
  }
  if (word.clue !== null && !picture) {
    item.append(" ", element("bdi", { class: "clue", lang: language }, word.clue));
  }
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

/**
 * What a hint calls a word. It quotes the clue, which may be out of sight in a long list or below the grid.
 * @param {SearchView} view
 * @param {number} position
 */
export function hintedName(view, position) {
  const { text, clue } = view.words[position];
  const name = isolated(wordName(view, position));
  return text === null && clue && view.show !== "pictures" ? `${name} (${isolated(clue)})` : name;
}

/** @param {WordView} word */
export function isHinted(word) {
  return Boolean(word.hinted_start ?? word.hinted_cells);
}
