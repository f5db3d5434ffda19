// Boards of scores.

/** @import {Climb, Score} from "../types.js" */
import { element, fill } from "../page/dom.js";
import { numberText, phrase, scoreText } from "../page/phrases.js";
import { keepFresh } from "./api.js";
import { currentPlayer, requestAs } from "./player.js";

/** What the server calls the list that it deals from when no theme is chosen. */
const COMMON_WORDS = "common words";

/** @typedef {{rank: number, player: string, score: Score, hints: number} & Partial<Climb>} BoardRow */
/**
 * @typedef {object} Board
 * @property {"search" | "winding" | "scramble" | "wheel"} game
 * @property {string} title
 * @property {string} subject
 * @property {string | null} show
 * @property {number | null} level
 * @property {string} [difficulty] A wheel's.
 * @property {string | null} daily
 * @property {"time" | "levels" | "points"} ranked_by
 * @property {BoardRow[]} scores
 */

/**
 * A date in the reader's language.
 * @param {string} date As `YYYY-MM-DD`.
 */
export function dateText(date) {
  return new Date(date).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "long",
    timeZone: "UTC",
  });
}

/**
 * Each player's best on the boards that match, with the row of the player in view however low it is.
 * @param {URLSearchParams} filter
 * @returns {Promise<Board[]>}
 */
export function loadBoards(filter) {
  const player = currentPlayer();
  const query = new URLSearchParams(filter);
  if (!query.has("player")) query.set("each", "player");
  if (!query.has("player") && player) query.set("also", player.name);
  return requestAs(player, `v1/boards?${query}`);
}

/**
 * It keeps itself up to date.
 * @param {Board[]} first
 * @param {() => Promise<Board[]>} load
 */
export function boardsSection(first, load) {
  const cards = element("div", { class: "boards" });
  const show = (/** @type {Board[]} */ boards) => {
    const none = boards.length === 0 && element("p", { class: "card note" }, phrase("play-no-scores"));
    fill(cards, none, ...boards.map(boardCard));
  };
  keepFresh(cards, load, show, first);
  return element("section", {}, element("h2", {}, phrase("play-scores")), cards);
}

/** @param {Board} board */
function boardCard(board) {
  const isByLevels = board.ranked_by === "levels";
  const columns = [phrase("play-rank"), phrase("name")];
  if (isByLevels) columns.push(phrase("play-levels"));
  columns.push(phrase(board.ranked_by === "time" ? "play-time" : "play-score"));
  const heading = element("tr", {}, ...columns.map((text) => element("th", { scope: "col" }, text)));
  const you = currentPlayer()?.name;
  const rows = board.scores.map((row) =>
    element(
      "tr",
      { "aria-current": row.player === you ? "true" : null },
      element("td", {}, element("span", { class: `rank rank-${row.rank}` }, String(row.rank))),
      element("td", {}, element("bdi", {}, row.player)),
      isByLevels && element("td", {}, String(row.levels)),
      element(
        "td",
        {},
        row.ranking_points === undefined ? scoreText(row.score) : numberText(row.ranking_points),
      ),
    ),
  );
  const table = element(
    "table",
    {},
    caption(board),
    element("thead", {}, heading),
    element("tbody", {}, ...rows),
  );
  return element("div", { class: "card" }, table);
}

/** @param {Board} board */
function caption(board) {
  const captions = {
    search: searchCaption,
    winding: searchCaption,
    scramble: scrambleCaption,
    wheel: wheelCaption,
  };
  const [name, ...details] = captions[board.game](board);
  return element("caption", {}, element("bdi", {}, name), element("small", {}, details.join(" · ")));
}

// The rarer kinds of board go by the server's own title, which is in English.

/** @param {Board} board */
function searchCaption({ game, title, subject, show }) {
  const name = phrase(game === "winding" ? "play-winding" : "play-search");
  if (show === (game === "winding" ? "count" : "words")) return [subject, name];
  if (show === "clues") return [subject, name, phrase("play-with-clues")];
  if (show === "pictures") return [subject, name, phrase("play-with-pictures")];
  return [title, name];
}

/** @param {Board} board */
function scrambleCaption({ title, subject, level, daily }) {
  if (daily) return [dateText(daily), phrase("play-scramble")];
  if (level && subject === COMMON_WORDS)
    return [phrase("play-scramble"), phrase("play-level", { count: level })];
  return [title, phrase("play-scramble")];
}

/** @param {Board} board */
function wheelCaption({ title, difficulty, daily }) {
  if (daily) return [dateText(daily), phrase("word-wheel")];
  if (difficulty === "medium") return [phrase("word-wheel")];
  return [difficulty === "easy" ? phrase("play-easy") : title, phrase("word-wheel")];
}
