// The server's first screen: today's games, the published puzzles, and the boards.

/** @import {Board, BoardRow} from "./boards.js" */
import { button, icon } from "../page/controls.js";
import { element, fill } from "../page/dom.js";
import { phrase, scoreText } from "../page/phrases.js";
import { Screen } from "../page/screen.js";
import { boardsSection, dateText } from "./boards.js";
import { goTo, screenLink } from "./navigation.js";
import { currentPlayer, signOut } from "./player.js";

/** Daily puzzles older than this would crowd out the published ones. */
const DAYS_OFFERED = 7;

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} title
 * @property {string} size
 * @property {number} words
 * @property {string | null} daily
 * @property {boolean} has_clues
 * @property {"words" | "clues" | "count"} show
 * @property {BoardRow | null} best
 */

/**
 * @param {Listing[]} listings
 * @param {Board[]} boards
 */
export function showLobby(listings, boards) {
  const screen = new Screen("wordyard", null);
  const player = currentPlayer();
  if (player) screen.showTools(playerButton(player.name));
  const dailies = listings.filter((listing) => listing.daily !== null);
  dailies.sort((one, other) => String(other.daily).localeCompare(String(one.daily)));
  const today = dailies.at(0);
  const published = listings.filter((listing) => listing.daily === null);
  const features = element(
    "div",
    { class: "features" },
    today ? feature(`puzzle=${today.id}`, searchArt(), phrase("play-daily-search"), today.title) : null,
    feature(
      "game=scramble&daily",
      tileArt("CAB"),
      phrase("play-daily-scramble"),
      today?.daily ? dateText(today.daily) : "",
    ),
    feature("game=scramble", clockArt(), phrase("play-scramble"), phrase("play-scramble-teaser")),
  );
  const choices = element(
    "ul",
    { class: "choices" },
    ...[...published, ...dailies.slice(1, DAYS_OFFERED)].map(puzzleChoice),
  );
  screen.main.className = "lobby";
  fill(
    screen.main,
    features,
    choices.hasChildNodes() && element("section", {}, element("h2", {}, phrase("play-puzzles")), choices),
    boardsSection(boards),
  );
}

/** @param {string} name */
function playerButton(name) {
  const made = button("player", name, () => {
    signOut();
    goTo(location.search.slice(1), "replace");
  });
  made.append(element("small", {}, phrase("play-sign-out")));
  return made;
}

/**
 * @param {string} query
 * @param {HTMLElement} art
 * @param {string} title
 * @param {string} subtitle
 */
function feature(query, art, title, subtitle) {
  const text = element(
    "span",
    { class: "choice-text" },
    element("strong", {}, title),
    element("bdi", {}, subtitle),
  );
  return screenLink(query, "card feature", art, text);
}

/** @param {Listing} listing */
function puzzleChoice(listing) {
  const { best } = listing;
  const link = screenLink(
    `puzzle=${listing.id}`,
    "card choice",
    element(
      "span",
      { class: "choice-text" },
      element("strong", { dir: "auto" }, listing.title),
      puzzleFacts(listing),
    ),
    best && element("small", {}, icon("star"), scoreText(best.score)),
    icon("next"),
  );
  return element("li", {}, link);
}

/** @param {Listing} listing */
export function puzzleFacts({ size, words }) {
  const sides = element("bdi", { dir: "ltr" }, size.replace("x", " × "));
  return element("span", {}, sides, ` · ${phrase("play-word-count", { count: words })}`);
}

export function searchArt() {
  const letters = Array.from("KEMTWORDAYSL", (letter) => element("i", {}, letter));
  return element(
    "span",
    { class: "art green", "aria-hidden": "true" },
    element("span", { class: "mini-grid", dir: "ltr" }, ...letters),
  );
}

/** @param {string} letters */
export function tileArt(letters) {
  const tiles = Array.from(letters, (letter) => element("i", { class: "tile" }, letter));
  return element("span", { class: "art orange", "aria-hidden": "true" }, ...tiles);
}

function clockArt() {
  return element("span", { class: "art blue", "aria-hidden": "true" }, icon("clock"));
}
