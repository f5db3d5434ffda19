// What comes before a game: what it is, its boards, and a newcomer's name. The clock starts only at Play.

/** @import {Board} from "./boards.js" */
/** @import {Listing} from "./lobby.js" */
import { icon } from "../page/controls.js";
import { element, fill } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { Screen, Status } from "../page/screen.js";
import { Refusal, request } from "./api.js";
import { boardsSection } from "./boards.js";
import { puzzleFacts, searchArt, tileArt } from "./lobby.js";
import { goTo } from "./navigation.js";
import { currentPlayer, failureText, join, joinFields, signOut } from "./player.js";

/** @typedef {{label: string, game: Record<string, string | boolean>}} Way A button, and the body of the request that starts its game. */

/**
 * @param {string} id
 * @param {Listing | undefined} listing Only the newest puzzles are listed, but a link to an older one works.
 * @param {Board[]} boards
 */
export function showSearchStart(id, listing, boards) {
  const game = { game: "search", puzzle: id };
  /** @type {Way[]} */
  const ways = [{ label: phrase("play-start"), game }];
  if (listing?.has_clues && listing.show === "words" && listing.daily === null) {
    ways.push({ label: phrase("play-with-clues"), game: { ...game, show: "clues" } });
  }
  const about = [searchArt(), element("h2", { dir: "auto" }, listing?.title ?? id)];
  if (listing) about.push(element("p", {}, puzzleFacts(listing)));
  showStart(phrase("play-search"), about, ways, boards);
}

/**
 * @param {boolean} daily
 * @param {Board[]} boards
 */
export function showScrambleStart(daily, boards) {
  const title = phrase(daily ? "play-daily-scramble" : "play-scramble");
  const about = [
    tileArt("CAB"),
    element("h2", {}, phrase("play-scramble-teaser")),
    element("p", {}, phrase("play-scramble-rules")),
  ];
  const alike = boards.filter((board) => Boolean(board.daily) === daily);
  showStart(title, about, [{ label: phrase("play-start"), game: { game: "scramble", daily } }], alike);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} about
 * @param {Way[]} ways
 * @param {Board[]} boards
 */
function showStart(title, about, ways, boards) {
  const screen = new Screen(title, () => goTo(""));
  const status = new Status();
  const fields = element("div", { class: "fields" }, ...(currentPlayer() ? [] : joinFields()));
  const buttons = ways.map(({ label }, position) =>
    element(
      "button",
      { class: position === 0 ? "button primary" : "button" },
      icon(position === 0 ? "next" : "hint"),
      label,
    ),
  );
  const form = element("form", {}, fields, status.element, element("div", { class: "actions" }, ...buttons));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { game } = ways[event.submitter === buttons[1] ? 1 : 0];
    try {
      const { token } = (fields.hasChildNodes() ? null : currentPlayer()) ?? (await join(form));
      const turn = await beginGame((path, body) => request(path, { token, body }), game);
      if (!screen.signal.aborted) goTo(game.daily ? `play=${turn.game}&daily` : `play=${turn.game}`);
    } catch (failure) {
      if (failure instanceof Refusal && failure.code === "no_token") {
        // The server has been given a new database since this player joined.
        signOut();
        fill(fields, ...joinFields());
        return fields.querySelector("input")?.focus();
      }
      status.say(failureText(failure), "bad");
    }
  });
  screen.main.className = "lobby start";
  fill(screen.main, element("section", { class: "card intro" }, ...about, form), boardsSection(boards));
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
