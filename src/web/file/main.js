// Starts a file of puzzles: it opens the only one, or lets the player choose.

/** @import {Picture, Venue} from "../types.js" */
import { button, icon } from "../page/controls.js";
import { element, embeddedData, fill } from "../page/dom.js";
import { clockText, phrase } from "../page/phrases.js";
import { HINT_PENALTY_MS } from "../page/puzzle-screen.js";
import { Screen } from "../page/screen.js";
import { onChangeElsewhere, recall } from "../page/storage.js";
import { FileReferee } from "./file-referee.js";
import { showKey } from "./key-screen.js";
import { KINDS } from "./known-kinds.js";

/**
 * What every record has. The rest is for its kind to read.
 * @typedef {object} Entry
 * @property {string} kind
 * @property {{title: string}} opening What the player sees before any move.
 * @property {string} key Names the puzzle's progress in the browser's storage.
 * @property {string} title The puzzle's own, which on a key is only part of the heading.
 * @property {number} number Its number in its batch.
 * @property {string | null} name The pupil whom it is for.
 * @property {string[]} notes On a key, the answers.
 * @property {Picture[]} [pictures]
 * @property {boolean} is_key Whether it shows the answers, and is not for playing.
 */

/** @type {Entry[]} */
const ENTRIES = embeddedData(".puzzle");
const PUZZLES = ENTRIES.filter((entry) => !entry.is_key);
const KEYS = ENTRIES.filter((entry) => entry.is_key);
/** @type {string | undefined} */
const BOOK_TITLE = embeddedData("#book")[0];
const HAS_CONTENTS = ENTRIES.length > 1 || BOOK_TITLE !== undefined;
/** Ends the clock of the puzzle in view. */
let puzzleLife = new AbortController();

/**
 * Puts its number in the heading of each puzzle whose title another shares.
 * @param {Entry[]} entries The puzzles, or the keys.
 */
function tellApart(entries) {
  // A batch keeps the numbers that it has on paper. Several batches together are counted afresh.
  const isOneBatch = entries.every((entry, index) => index === 0 || entry.number > entries[index - 1].number);
  const uses = new Map();
  for (const { title } of entries) uses.set(title, (uses.get(title) ?? 0) + 1);
  for (const [index, entry] of entries.entries()) {
    if (!isOneBatch) entry.number = index + 1;
    if (uses.get(entry.title) === 1) continue;
    const title = phrase("puzzle-in-series", { title: entry.title, part: entry.number }).trim();
    entry.opening.title = entry.is_key ? phrase("key-title", { title }) : title;
  }
}

/** @param {Entry} entry */
function refereeOf(entry) {
  return new FileReferee(() => KINDS[entry.kind].newRules(entry), entry.key);
}

function leavePuzzle() {
  puzzleLife.abort();
  puzzleLife = new AbortController();
}

/** The address ends in `#3` while the third puzzle is open, so that a reload and the Back button work. */
function showAddressedScreen() {
  leavePuzzle();
  const position = HAS_CONTENTS ? Number(location.hash.slice(1)) - 1 : 0;
  if (position in ENTRIES) openPuzzle(position);
  else showContents();
}

/** @param {number | null} position Null for the contents. */
function goToPuzzle(position) {
  location.hash = position === null ? "" : String(position + 1);
}

/** @param {number} position */
function openPuzzle(position) {
  const entry = ENTRIES[position];
  const playAgain = () => {
    leavePuzzle();
    refereeOf(entry).startAgain();
    openPuzzle(position);
  };
  const hasNext = ENTRIES[position + 1]?.is_key === false;
  /** @type {Venue} */
  const venue = {
    goBack: HAS_CONTENTS ? () => goToPuzzle(null) : null,
    notes: entry.notes,
    pictures: entry.pictures,
    waysOn() {
      const again = button("again", phrase("play-again"), playAgain, hasNext ? "plain" : "primary");
      const next = button("next", phrase("play-next"), () => goToPuzzle(position + 1), "primary");
      return hasNext ? [next, again] : [again];
    },
  };
  if (entry.is_key) return showKey(entry, venue);
  const referee = refereeOf(entry);
  referee.attend(puzzleLife.signal, showAddressedScreen);
  KINDS[entry.kind].showGame(referee, venue);
}

function showContents() {
  const titles = new Set(ENTRIES.map((entry) => entry.title));
  const [firstTitle] = titles;
  const screen = new Screen(BOOK_TITLE || (titles.size === 1 && firstTitle) || phrase("play-puzzles"), null);
  screen.main.className = "lobby";
  const list = () =>
    fill(
      screen.main,
      element("ol", { class: "choices" }, ...PUZZLES.map(choice)),
      // The keys follow the puzzles in the file.
      element(
        "ol",
        { class: "choices of-keys" },
        ...KEYS.map((key, index) => choice(key, PUZZLES.length + index)),
      ),
    );
  onChangeElsewhere(list, screen.signal);
  list();
}

/**
 * How far a game has come, as its own screen would say. Null if it has not been begun.
 * @param {Entry} entry
 */
function progressOf(entry) {
  if (entry.is_key || !recall(entry.key)?.moves.length) return null;
  const { view, played_ms } = refereeOf(entry).turn;
  const { progress } = KINDS[entry.kind];
  if (progress) return progress(view);
  if (view.recap?.gave_up) return { isSolved: false, mark: icon("flag"), text: phrase("play-game-over") };
  const time = clockText(played_ms + view.hints * HINT_PENALTY_MS);
  if (view.recap) return { isSolved: true, mark: icon("check"), text: `${phrase("play-solved")} ${time}` };
  return { isSolved: false, mark: icon("clock"), text: time };
}

/**
 * @param {Entry} entry
 * @param {number} position
 */
function choice(entry, position) {
  const { opening, name, number } = entry;
  const progress = progressOf(entry);
  const title = element("strong", { dir: "auto" }, opening.title || "wordyard");
  const link = element(
    "a",
    { class: progress?.isSolved ? "card choice done" : "card choice", href: `#${position + 1}` },
    element("span", { class: "badge" }, String(number)),
    element("span", { class: "choice-text" }, title, name !== null && element("bdi", {}, name)),
    progress && element("small", {}, progress.mark, progress.text),
    icon("next"),
  );
  // In a learning platform's frame, a link would count from the platform's own address.
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goToPuzzle(position);
  });
  return element("li", {}, link);
}

tellApart(PUZZLES);
tellApart(KEYS);
addEventListener("hashchange", showAddressedScreen);
document.querySelector(".needs-script")?.remove();
showAddressedScreen();
