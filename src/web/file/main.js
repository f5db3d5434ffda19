// Starts a file of puzzles: it opens the only one, or lets the player choose.

/** @import {Venue} from "../types.js" */
/** @import {SearchRecord} from "./search-rules.js" */
/** @import {SheetRecord} from "./sheet-rules.js" */
import { button, icon } from "../page/controls.js";
import { element, embeddedData, fill } from "../page/dom.js";
import { clockText, phrase } from "../page/phrases.js";
import { Screen } from "../page/screen.js";
import { recall, remember } from "../page/storage.js";
import { SheetScreen } from "../scramble/sheet-screen.js";
import { SearchScreen } from "../search/search-screen.js";
import { FileReferee } from "./file-referee.js";
import { showKey } from "./key-screen.js";
import { SearchRules } from "./search-rules.js";
import { SheetRules } from "./sheet-rules.js";

/**
 * @typedef {object} Heading
 * @property {string} key Names the puzzle's progress in the browser's storage.
 * @property {string | null} name The pupil whom it is for.
 * @property {string[]} notes On a key, the answers.
 * @property {boolean} is_key Whether it shows the answers, and is not for playing.
 */
/** @typedef {Heading & (({kind: "search"} & SearchRecord) | ({kind: "sheet"} & SheetRecord))} Entry */

/** @type {Entry[]} */
const ENTRIES = embeddedData(".puzzle");
/** Ends the clock of the puzzle in view. */
let puzzleLife = new AbortController();

function leavePuzzle() {
  puzzleLife.abort();
  puzzleLife = new AbortController();
}

/** The address ends in `#3` while the third puzzle is open, so that a reload and the Back button work. */
function showAddressedScreen() {
  leavePuzzle();
  const position = ENTRIES.length === 1 ? 0 : Number(location.hash.slice(1)) - 1;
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
    remember(entry.key, null);
    openPuzzle(position);
  };
  const hasNext = ENTRIES[position + 1]?.is_key === false;
  /** @type {Venue} */
  const venue = {
    goBack: ENTRIES.length > 1 ? () => goToPuzzle(null) : null,
    notes: entry.notes,
    waysOn() {
      const again = button("again", phrase("play-again"), playAgain, hasNext ? "plain" : "primary");
      const next = button("next", phrase("play-next"), () => goToPuzzle(position + 1), "primary");
      return hasNext ? [next, again] : [again];
    },
  };
  if (entry.is_key) {
    showKey(entry, venue);
  } else if (entry.kind === "search") {
    const referee = new FileReferee(new SearchRules(entry), entry.key);
    referee.keepTime(puzzleLife.signal);
    new SearchScreen(referee, venue);
  } else {
    const referee = new FileReferee(new SheetRules(entry), entry.key);
    referee.keepTime(puzzleLife.signal);
    new SheetScreen(referee, venue);
  }
}

function showContents() {
  const puzzles = ENTRIES.filter((entry) => !entry.is_key);
  const keys = ENTRIES.filter((entry) => entry.is_key);
  const titles = new Set((puzzles.length > 0 ? puzzles : keys).map((entry) => entry.opening.title));
  const [firstTitle] = titles;
  const screen = new Screen((titles.size === 1 && firstTitle) || phrase("play-puzzles"), null);
  screen.main.className = "lobby";
  // The keys follow the puzzles in the file, and have the same numbers.
  const keyChoices = keys.map((key, index) => choice(key, index + 1, puzzles.length + index));
  fill(
    screen.main,
    element("ol", { class: "choices" }, ...puzzles.map((puzzle, index) => choice(puzzle, index + 1, index))),
    element("ol", { class: "choices of-keys" }, ...keyChoices),
  );
}

/**
 * @param {Entry} entry
 * @param {number} number
 * @param {number} position
 */
function choice({ key, opening, name }, number, position) {
  /** @type {import("./file-referee.js").SavedGame<unknown> | null} */
  const saved = recall(key);
  const isOver = saved?.isOver === true;
  const title = element("strong", { dir: "auto" }, opening.title || "wordyard");
  const link = element(
    "a",
    { class: isOver ? "card choice done" : "card choice", href: `#${position + 1}` },
    element("span", { class: "badge" }, String(number)),
    element("span", { class: "choice-text" }, title, name !== null && element("bdi", {}, name)),
    isOver && element("small", {}, icon("check"), phrase("play-solved")),
    !isOver && saved?.moves.length ? element("small", {}, icon("clock"), clockText(saved.played)) : null,
    icon("next"),
  );
  // In a learning platform's frame, a link would count from the platform's own address.
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goToPuzzle(position);
  });
  return element("li", {}, link);
}

addEventListener("hashchange", showAddressedScreen);
showAddressedScreen();
