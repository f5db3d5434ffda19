// Starts the server's page, and shows the screen that its address names.

/** @import {Venue} from "../types.js" */
/** @import {Listing} from "./lobby.js" */
import { button } from "../page/controls.js";
import { element, fill } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { Screen, Status } from "../page/screen.js";
import { TimedScreen } from "../scramble/timed-screen.js";
import { SearchScreen } from "../search/search-screen.js";
import { request } from "./api.js";
import { showLobby } from "./lobby.js";
import { goTo } from "./navigation.js";
import { currentPlayer, failureText } from "./player.js";
import { RemoteReferee } from "./remote-referee.js";
import { showScrambleStart, showSearchStart } from "./start-screen.js";

const LOBBY_ROWS = 5;
/** Counts the changes of address, so that a slow reply does not bring back a screen that was left. */
let visits = 0;

async function showAddressedScreen() {
  const visit = ++visits;
  try {
    const show = await loadScreen(new URLSearchParams(location.search));
    if (visit === visits) show();
  } catch (failure) {
    if (visit === visits) showFailure(failureText(failure));
  }
}

/**
 * Fetches what a screen needs.
 * @param {URLSearchParams} query
 * @returns {Promise<() => void>} What shows it.
 */
async function loadScreen(query) {
  const isDaily = query.has("daily");
  query.delete("daily");
  if (query.has("play")) return loadGame(Number(query.get("play")), isDaily);
  const isLobby = !query.has("puzzle") && query.get("game") !== "scramble";
  // The boards take the same filters as the page.
  if (isLobby && !query.has("limit")) query.set("limit", String(LOBBY_ROWS));
  /** @type {[Listing[], import("./boards.js").Board[]]} */
  const [listings, boards] = await Promise.all([request("v1/puzzles"), request(`v1/boards?${query}`)]);
  if (isLobby) return () => showLobby(listings, boards);
  if (!query.has("puzzle")) return () => showScrambleStart(isDaily, boards);
  const id = String(query.get("puzzle")).toUpperCase();
  const listing = listings.find((listed) => listed.id === id);
  return () => showSearchStart(id, listing, boards);
}

/**
 * @param {number} game
 * @param {boolean} isDaily Whether it is today's scramble, which its view does not say.
 */
async function loadGame(game, isDaily) {
  const player = currentPlayer();
  if (!player) return () => goTo("", "replace");
  const turn = await request(`v1/games/${game}`, { token: player.token });
  /** @type {RemoteReferee<any, any, any>} */
  const referee = new RemoteReferee(turn, player.token, {
    onMovedOn: showAddressedScreen,
    onFailure: (failure) => showFailure(failureText(failure)),
  });
  await referee.catchUp();
  if ("grid" in turn.view) return () => new SearchScreen(referee, venueFor(`puzzle=${turn.view.id}`));
  const title = phrase(isDaily ? "play-daily-scramble" : "play-scramble");
  return () => new TimedScreen(referee, venueFor(isDaily ? "game=scramble&daily" : "game=scramble"), title);
}

/**
 * @param {string} startQuery The screen that the game was started from, which has its boards.
 * @returns {Venue}
 */
function venueFor(startQuery) {
  return {
    goBack: () => goTo(""),
    notes: null,
    waysOn: () => [
      button("again", phrase("play-another"), () => goTo(""), "primary"),
      button("star", phrase("play-scores"), () => goTo(startQuery)),
    ],
  };
}

/** @param {string} text */
function showFailure(text) {
  const screen = new Screen("wordyard", () => goTo(""));
  const status = new Status();
  screen.main.className = "timed";
  fill(screen.main, element("section", { class: "card" }, status.element));
  status.say(text, "bad");
}

addEventListener("popstate", showAddressedScreen);
showAddressedScreen();
