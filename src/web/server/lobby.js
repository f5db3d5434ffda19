// The server's first screen: today's games, the published puzzles, and the boards.

/** @import {BoardRow} from "./boards.js" */
import { button, icon } from "../page/controls.js";
import { element, fill, svgElement } from "../page/dom.js";
import { phrase, scoreText } from "../page/phrases.js";
import { Screen } from "../page/screen.js";
import { LetterWheel } from "../wheel/letter-wheel.js";
import { keepFresh } from "./api.js";
import { boardsSection, dateText, loadBoards } from "./boards.js";
import { codeOffer, signedOutNotice, signOutButton } from "./joining.js";
import { goTo, screenLink } from "./navigation.js";
import { currentPlayer, requestAs } from "./player.js";

/** Daily puzzles older than this would crowd out the published ones. */
const DAYS_OFFERED = 7;
const LOBBY_ROWS = 5;

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {"search" | "winding"} kind
 * @property {string} title
 * @property {string} size
 * @property {number} words
 * @property {string | null} daily
 * @property {boolean} has_clues
 * @property {"words" | "clues" | "pictures" | "count"} show
 * @property {BoardRow | null} best
 */

/** @typedef {"started" | "gave_up" | "done"} Stage */
/** @typedef {{game: string, puzzle: string | null, daily: string | null, stage: Stage}} GameProgress */

/**
 * @param {URLSearchParams} filter Which boards to show.
 * @returns {Promise<() => void>} What shows the lobby.
 */
export async function loadLobby(filter) {
  const player = currentPlayer();
  if (!filter.has("limit")) filter.set("limit", String(LOBBY_ROWS));
  /** @returns {Promise<[Listing[], GameProgress[]]>} */
  const loadGames = () =>
    Promise.all([requestAs(player, "v1/puzzles"), player ? requestAs(player, "v1/me/progress") : []]);
  const [games, boards] = await Promise.all([loadGames(), loadBoards(filter)]);
  return () => {
    const screen = new Screen("wordyard", null);
    screen.showTools(
      player ? signOutButton(player) : button("player", phrase("play-sign-in"), () => goTo("join")),
    );
    const offers = element("div", { class: "lobby" });
    keepFresh(offers, loadGames, ([listings, progress]) => showOffers(offers, listings, progress), games);
    screen.main.className = "lobby";
    fill(
      screen.main,
      signedOutNotice(),
      player && !player.has_code && codeOffer(player),
      offers,
      boardsSection(boards, () => loadBoards(filter)),
    );
  };
}

/**
 * @param {HTMLElement} offers
 * @param {Listing[]} listings
 * @param {GameProgress[]} progress
 */
function showOffers(offers, listings, progress) {
  const stages = new Map(progress.map(({ puzzle, stage }) => [puzzle, stage]));
  const dailies = listings.filter((listing) => listing.daily !== null);
  dailies.sort((one, other) => String(other.daily).localeCompare(String(one.daily)));
  const today = dailies.find((listing) => listing.kind !== "winding");
  const winding = dailies.find((listing) => listing.kind === "winding");
  const published = listings.filter((listing) => listing.daily === null);
  const date = today?.daily ? dateText(today.daily) : "";
  const stageToday = (/** @type {string} */ game) =>
    progress.find((it) => it.game === game && it.daily === today?.daily)?.stage;
  const features = element(
    "div",
    { class: "features" },
    today
      ? feature(
          `puzzle=${today.id}`,
          searchArt(),
          phrase("play-daily-search"),
          today.title,
          stages.get(today.id),
        )
      : null,
    winding
      ? feature(
          `puzzle=${winding.id}`,
          windingArt(),
          phrase("play-daily-winding"),
          winding.title,
          stages.get(winding.id),
        )
      : null,
    feature(
      "game=scramble&daily",
      tileArt("CAB"),
      phrase("play-daily-scramble"),
      date,
      stageToday("scramble"),
    ),
    feature("game=wheel&daily", wheelArt("green"), phrase("play-daily-wheel"), date, stageToday("wheel")),
    feature("game=scramble", clockArt(), phrase("play-scramble"), phrase("play-scramble-teaser")),
    feature("game=wheel", wheelArt("orange"), phrase("word-wheel"), phrase("play-wheel-teaser")),
  );
  const days = [...new Set(dailies.map((listing) => listing.daily))].slice(0, DAYS_OFFERED);
  const earlier = dailies.filter((it) => it !== today && it !== winding && days.includes(it.daily));
  const others = [...published, ...earlier];
  const choices = others.map((listing) => element("li", {}, puzzleChoice(listing, stages.get(listing.id))));
  const focused = offers.querySelector("a:focus")?.getAttribute("href");
  fill(
    offers,
    features,
    choices.length > 0 &&
      element(
        "section",
        {},
        element("h2", {}, phrase("play-puzzles")),
        element("ul", { class: "choices" }, ...choices),
      ),
  );
  const links = Array.from(offers.querySelectorAll("a"));
  links.find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
}

/** @param {Stage | undefined} stage */
function stageMark(stage) {
  if (!stage) return null;
  const marks = {
    started: [icon("next"), phrase("play-started")],
    gave_up: [icon("flag"), phrase("play-game-over")],
    done: [icon("check"), phrase("play-done")],
  };
  return element("span", { class: "stage-mark", "data-progress": stage }, ...marks[stage]);
}

/**
 * @param {string} query
 * @param {HTMLElement} art
 * @param {string} title
 * @param {string} subtitle
 * @param {Stage} [stage]
 */
function feature(query, art, title, subtitle, stage) {
  const text = element(
    "span",
    { class: "choice-text" },
    element("strong", {}, title),
    element("bdi", {}, subtitle),
    stageMark(stage),
  );
  return screenLink(query, "card feature", art, text);
}

/**
 * @param {Listing} listing
 * @param {Stage} [stage]
 */
export function puzzleChoice(listing, stage) {
  const { best } = listing;
  return screenLink(
    `puzzle=${listing.id}`,
    "card choice",
    element(
      "span",
      { class: "choice-text" },
      element("strong", { dir: "auto" }, listing.title),
      puzzleFacts(listing),
      best && element("span", {}, phrase("play-time-to-beat", { score: scoreText(best.score) })),
      stageMark(stage),
    ),
    icon("next"),
  );
}

/** @param {Listing} listing */
export function puzzleFacts({ kind, size, words }) {
  const sides = element("bdi", { dir: "ltr" }, size.replace("x", " × "));
  const name = kind === "winding" && `${phrase("play-winding")} · `;
  return element("span", {}, name, sides, ` · ${phrase("play-word-count", { count: words })}`);
}

export function searchArt() {
  const letters = Array.from("KEMTWORDAYSL", (letter) => element("i", {}, letter));
  return element(
    "span",
    { class: "art green", "aria-hidden": "true" },
    element("span", { class: "mini-grid", dir: "ltr" }, ...letters),
  );
}

export function windingArt() {
  const letters = Array.from("WIKOANESLTDY", (letter) => element("i", {}, letter));
  const path = svgElement("svg", { viewBox: "0 0 4 3" }, svgElement("path", { d: "M.5 .5h1v1l1 1l1-1" }));
  return element(
    "span",
    { class: "art blue", "aria-hidden": "true" },
    element("span", { class: "mini-grid wound", dir: "ltr" }, path, ...letters),
  );
}

/** @param {string} letters */
export function tileArt(letters) {
  const tiles = Array.from(letters, (letter) => element("i", { class: "tile" }, letter));
  return element("span", { class: "art orange", "aria-hidden": "true" }, ...tiles);
}

/** @param {"green" | "orange"} colour */
export function wheelArt(colour) {
  const wheel = new LetterWheel({ center: "E", rim: [..."WLSHRT"] }, null);
  return element("span", { class: `art ${colour}`, "aria-hidden": "true" }, wheel.element);
}

function clockArt() {
  return element("span", { class: "art blue", "aria-hidden": "true" }, icon("clock"));
}
