// What comes before a game: what it is, who is playing, and its boards. The clock starts only at Play.

/** @import {Board} from "./boards.js" */
/** @import {Listing} from "./lobby.js" */
import { icon } from "../page/controls.js";
import { element, fill } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { Screen } from "../page/screen.js";
import { boardsSection, loadBoards } from "./boards.js";
import { JoinFields, playingAs, requestForm } from "./joining.js";
import { puzzleFacts, searchArt, tileArt, wheelArt, windingArt } from "./lobby.js";
import { goTo, showAgain } from "./navigation.js";
import { currentPlayer, requestAs } from "./player.js";

/** @typedef {{label: string, game: Record<string, string | boolean>}} Way A button, and the body of the request that starts its game. */

/**
 * @param {string} id
 * @returns {Promise<Listing>}
 */
export async function loadListing(id) {
  const [listing] = await requestAs(currentPlayer(), `v1/puzzles?${new URLSearchParams({ puzzle: id })}`);
  return listing;
}

/** @param {URLSearchParams} filter It names the puzzle. */
export async function loadSearchStart(filter) {
  const listing = await loadListing(String(filter.get("puzzle")));
  const game = { game: "search", puzzle: listing.id };
  /** @type {Way[]} */
  const ways = [{ label: phrase("play-start"), game }];
  if (listing.has_clues && listing.show === "words" && listing.daily === null) {
    ways.push({ label: phrase("play-with-clues"), game: { ...game, show: "clues" } });
  }
  const isWinding = listing.kind === "winding";
  const about = [
    isWinding ? windingArt() : searchArt(),
    element("h2", { dir: "auto" }, listing.title),
    element("p", {}, puzzleFacts(listing)),
  ];
  return loadStart(phrase(isWinding ? "play-winding" : "play-search"), about, ways, () => loadBoards(filter));
}

/**
 * @param {URLSearchParams} filter
 * @param {boolean} daily
 */
export function loadScrambleStart(filter, daily) {
  const title = phrase(daily ? "play-daily-scramble" : "play-scramble");
  const about = [
    tileArt("CAB"),
    element("h2", {}, phrase("play-scramble-teaser")),
    element("p", {}, phrase("play-scramble-rules")),
  ];
  return loadStart(title, about, [{ label: phrase("play-start"), game: { game: "scramble", daily } }], () =>
    loadAlike(filter, daily),
  );
}

/**
 * @param {URLSearchParams} filter
 * @param {boolean} daily
 */
export function loadWheelStart(filter, daily) {
  const about = [
    wheelArt(daily ? "green" : "orange"),
    element("h2", {}, phrase("play-wheel-teaser")),
    element("p", {}, phrase("how-to-wheels")),
  ];
  const game = { game: "wheel", daily };
  /** @type {Way[]} */
  const ways = [{ label: phrase("play-start"), game }];
  if (!daily) ways.push({ label: phrase("play-easy"), game: { ...game, difficulty: "easy" } });
  return loadStart(phrase(daily ? "play-daily-wheel" : "word-wheel"), about, ways, () =>
    loadAlike(filter, daily),
  );
}

/**
 * The boards of dailies, or those of the other games.
 * @param {URLSearchParams} filter
 * @param {boolean} daily
 */
async function loadAlike(filter, daily) {
  return (await loadBoards(filter)).filter((board) => Boolean(board.daily) === daily);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} about
 * @param {Way[]} ways
 * @param {() => Promise<Board[]>} loadItsBoards
 * @returns {Promise<() => void>} What shows the screen.
 */
async function loadStart(title, about, ways, loadItsBoards) {
  const boards = await loadItsBoards();
  return () => {
    const screen = new Screen(title, () => goTo(""));
    screen.main.className = "lobby start";
    fill(
      screen.main,
      element("section", { class: "card intro" }, ...about, startForm(ways)),
      boardsSection(boards, loadItsBoards),
    );
  };
}

/** @param {Way[]} ways */
function startForm(ways) {
  const address = location.href;
  const named = currentPlayer();
  const fields = new JoinFields();
  const buttons = ways.map(({ label }, position) =>
    element(
      "button",
      { class: position === 0 ? "button primary" : "button" },
      icon(position === 0 ? "next" : "hint"),
      label,
    ),
  );
  return requestForm(named ? playingAs(named) : fields.element, buttons, async (pressed) => {
    // Another tab may have changed the player, and only the one whom this screen names may start.
    if (currentPlayer()?.token !== named?.token) return showAgain();
    const { game } = ways[pressed === buttons[1] ? 1 : 0];
    const player = named ?? (await fields.submit());
    try {
      const turn = await beginGame((path, body) => requestAs(player, path, { body }), game);
      if (location.href === address) goTo(game.daily ? `play=${turn.game}&daily` : `play=${turn.game}`);
    } catch (failure) {
      if (named) throw failure;
      // The fields are no longer needed, and may have been replaced by the player's code.
      showAgain();
    }
  });
}

/**
 * The server gives back an unfinished game. A scramble whose word ran out while its page was closed is ended
 * instead, and a new one begun. Only the first of a day's is ranked, so that one goes on unless it is lost.
 * @param {(path: string, body: object) => Promise<any>} post
 * @param {Way["game"]} game
 */
async function beginGame(post, game) {
  const turn = await post("v1/games", game);
  const { letters, milliseconds_left, failed_run, level } = turn.view;
  const hasRunOut = letters?.length > 0 && milliseconds_left === 0;
  if (!hasRunOut || (game.daily && failed_run + 1 < level + 2)) return turn;
  await post(`v1/games/${turn.game}/moves`, { number: turn.number + 1, move: { type: "quit" } });
  return post("v1/games", game);
}
