// Starts the server's page, and shows the screen that its address names.

/** @import {Venue} from "../types.js" */
/** @import {Member} from "./player.js" */
import { button, icon } from "../page/controls.js";
import { phrase } from "../page/phrases.js";
import { Screen, Status } from "../page/screen.js";
import { TimedScreen } from "../scramble/timed-screen.js";
import { SearchScreen } from "../search/search-screen.js";
import { WheelScreen } from "../wheel/wheel-screen.js";
import { WindingScreen } from "../winding/winding-screen.js";
import { failureText, isRefusal, Refusal, SERVER } from "./api.js";
import { showAlone, showCode, showJoin, signOutButton } from "./joining.js";
import { loadLobby, puzzleChoice } from "./lobby.js";
import { goTo } from "./navigation.js";
import { checkPlayer, currentPlayer, requestAs } from "./player.js";
import { RemoteReferee } from "./remote-referee.js";
import { standingLine } from "./standing.js";
import { loadListing, loadScrambleStart, loadSearchStart, loadWheelStart } from "./start-screen.js";

const BAD_REQUEST = 400;
const NOT_FOUND = 404;
/** Punctuation that is copied with a link from the end of a sentence. */
const TRAILING_MARKS = /[^0-9a-z]+$/i;
const OPENED_AT = location.href;
/** Counts the changes of address, so that a slow reply does not bring back a screen that was left. */
let visits = 0;

async function showAddressedScreen() {
  const visit = ++visits;
  const show = await loadScreen(new URLSearchParams(location.search)).catch((failure) => () => {
    const isBadLink = failure instanceof Refusal && failure.status === BAD_REQUEST;
    showFailure(isBadLink ? phrase("play-bad-link") : failureText(failure));
  });
  if (visit === visits) show();
}

/**
 * Fetches what a screen needs.
 * @param {URLSearchParams} query
 * @returns {Promise<() => void>} What shows it.
 */
async function loadScreen(query) {
  const fault = location.href === OPENED_AT ? SERVER.fault : null;
  if (fault === "link") return () => showFailure(phrase("play-bad-link"));
  if (fault === "puzzle") return loadMissingPuzzle(query.get("puzzle") ?? "");
  await checkPlayer();
  const player = currentPlayer();
  if (player?.code) return () => showCode(player).then(showAddressedScreen);
  if (!player && (SERVER.is_private || query.has("join") || query.has("play"))) {
    return () => showJoin(SERVER.is_private ? null : goToLobby, showAddressedScreen);
  }
  if (query.has("join")) return () => goTo("", "replace");
  const isDaily = query.has("daily");
  query.delete("daily");
  if (player && query.has("play")) return loadGame(player, Number(query.get("play")), isDaily);
  // The boards take the same filters as the page.
  if (query.has("puzzle")) return loadSearchStart(query);
  if (query.get("game") === "wheel") return loadWheelStart(query, isDaily);
  return query.get("game") === "scramble" ? loadScrambleStart(query, isDaily) : loadLobby(query);
}

/**
 * Says that there is no such puzzle, and offers the one that was meant if only the end of the link is wrong.
 * @param {string} id
 */
async function loadMissingPuzzle(id) {
  const trimmed = id.replace(TRAILING_MARKS, "");
  const meant = trimmed === id ? null : await loadListing(trimmed).catch(() => null);
  return () => showFailure(phrase("play-no-puzzle"), meant && puzzleChoice(meant));
}

/**
 * @param {Member} player
 * @param {number} game
 * @param {boolean} isDaily Whether it is today's scramble or wheel, which its view does not say.
 */
async function loadGame(player, game, isDaily) {
  const turn = await requestAs(player, `v1/games/${game}`).catch((failure) => {
    if (failure instanceof Refusal && failure.status === NOT_FOUND) return null;
    throw failure;
  });
  // On a shared computer, Back and old tabs lead to the games of whoever played before.
  if (!turn) return () => goTo("", "replace");
  /** @type {RemoteReferee<any, any, any>} */
  const referee = new RemoteReferee(turn, player.token, {
    onMovedOn: showAddressedScreen,
    onFailure: (failure) =>
      isRefusal(failure, "no_token") ? showAddressedScreen() : showFailure(failureText(failure)),
  });
  await referee.catchUp();
  const venue = (/** @type {string} */ startQuery) => venueFor(player, game, startQuery);
  if ("grid" in turn.view) {
    const pictures =
      turn.view.show === "pictures" ? await requestAs(player, `v1/games/${game}/pictures`) : [];
    const GameScreen = turn.view.winding ? WindingScreen : SearchScreen;
    return () => new GameScreen(referee, { ...venue(`puzzle=${turn.view.id}`), pictures });
  }
  if ("rim" in turn.view) {
    const title = phrase(isDaily ? "play-daily-wheel" : "word-wheel");
    return () => new WheelScreen(referee, venue(isDaily ? "game=wheel&daily" : "game=wheel"), title);
  }
  const title = phrase(isDaily ? "play-daily-scramble" : "play-scramble");
  return () => new TimedScreen(referee, venue(isDaily ? "game=scramble&daily" : "game=scramble"), title);
}

/**
 * @param {Member} player
 * @param {number} game
 * @param {string} startQuery The screen that the game was started from, which has its boards.
 * @returns {Venue}
 */
function venueFor(player, game, startQuery) {
  return {
    goBack: goToLobby,
    notes: null,
    waysOn: () => [
      button("again", phrase("play-another"), goToLobby, "primary"),
      button("star", phrase("play-scores"), () => goTo(startQuery)),
    ],
    standingLine: (standing) => standingLine(standing, () => requestAs(player, `v1/games/${game}/rank`)),
  };
}

function goToLobby() {
  if (SERVER.lobby) location.assign(SERVER.lobby);
  else goTo("");
}

/**
 * @param {string} text
 * @param {HTMLElement | null} offer
 */
function showFailure(text, offer = null) {
  const screen = new Screen("wordyard", goToLobby);
  const player = currentPlayer();
  // A banned pupil gets no further than this, and must be able to leave a shared computer.
  if (player && !SERVER.lobby) screen.showTools(signOutButton(player));
  const status = new Status();
  const toLobby = button("next", phrase("play-all-games"), goToLobby, "primary");
  showAlone(screen, icon("flag"), status.element, offer, toLobby);
  status.say(text, "bad");
}

addEventListener("popstate", showAddressedScreen);
// A page that Back brings out of the browser's cache has missed any change of player.
addEventListener("pageshow", ({ persisted }) => persisted && showAddressedScreen());
showAddressedScreen();
