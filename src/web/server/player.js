// Who is playing. The browser keeps one player's token, until they sign out.

import { keysStartingWith, recall, remember } from "../page/storage.js";
import { isRefusal, Refusal, request } from "./api.js";
import { showAgain } from "./navigation.js";

const TOKEN_BYTES = 24;

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {string} token
 * @property {boolean} [has_code] Missing until the server has said, for a player whom release 0.2.0 stored.
 * @property {string} [code] Kept only until the player has written it down.
 */

/** It is not erased, since it may be good for another server under the same host name. */
let refusedToken = "";

// Release 0.2.0 kept the token of everyone who had ever joined from this browser.
for (const key of keysStartingWith("token ")) remember(key, null);

/** @returns {Member | null} */
export function currentPlayer() {
  const member = recall("player");
  return member?.token && member.token !== refusedToken ? member : null;
}

/**
 * The name of the player whom the server has signed out, until someone signs in.
 * @returns {string | null}
 */
export function signedOutName() {
  const member = recall("player");
  return member?.token && member.token === refusedToken ? member.name : null;
}

/**
 * Changes what is kept of a player, unless another tab has signed them out meanwhile.
 * @param {Member} player
 * @param {Partial<Member>} changes
 */
function updatePlayer(player, changes) {
  const current = currentPlayer();
  if (current?.token === player.token) remember("player", { ...current, ...changes });
}

/**
 * A request in a player's name, or in nobody's. If the server no longer knows their token, they are signed out.
 * @param {Member | null} player
 * @param {string} path
 * @param {import("./api.js").RequestOptions} options
 */
export async function requestAs(player, path, options = {}) {
  try {
    return await request(path, { ...options, token: player?.token });
  } catch (failure) {
    if (player && isRefusal(failure, "no_token") && refusedToken !== player.token) {
      refusedToken = player.token;
      showAgain();
    }
    throw failure;
  }
}

/** Asks the server about the player, whom a teacher may have renamed or signed out. */
export async function checkPlayer() {
  const player = currentPlayer();
  if (!player) return;
  const { name, has_code } = await requestAs(player, "v1/me");
  updatePlayer(player, { name, has_code });
}

/**
 * @param {string} name
 * @param {string | null} invite
 */
export async function join(name, invite) {
  // The token is stored before it is sent, so that a lost reply does not lose the name.
  const earlier = recall("joining");
  const token = earlier?.name === name ? earlier.token : newToken();
  remember("joining", { name, token });
  admit(await request("v1/players", { body: { name, invite, token } }));
}

/**
 * @param {string} name
 * @param {string} code
 */
export async function signIn(name, code) {
  admit(await request("v1/sessions", { body: { name, code } }));
}

/** @param {Member} member */
function admit({ name, token, code }) {
  remember("player", { name, token, code, has_code: true });
  remember("joining", null);
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Gets a code for a player who has none. The server refuses one who has, or who is banned.
 * @param {Member} player
 */
export async function askForCode(player) {
  try {
    const { code } = await requestAs(player, "v1/me/code", { method: "POST" });
    updatePlayer(player, { code, has_code: true });
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
  }
}

/** @param {Member} player */
export function forgetCode(player) {
  updatePlayer(player, { code: undefined });
}

/**
 * The browser forgets the token at once, even with no connection, and the server when it can be told.
 * @param {Member} player
 */
export async function signOut({ token }) {
  if (currentPlayer()?.token === token) remember("player", null);
  for (const key of keysStartingWith(`unanswered ${token} `)) remember(key, null);
  showAgain();
  try {
    await request("v1/sessions", { method: "DELETE", token });
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
  }
}

addEventListener("storage", ({ key, oldValue, newValue }) => {
  // With no key, all of the storage was cleared. A new name alone is no reason to disturb a game.
  if (key !== null && !key.endsWith(":player")) return;
  const [before, after] = [oldValue, newValue].map((text) => JSON.parse(text ?? "null"));
  if (key === null || before?.token !== after?.token || before?.code !== after?.code) showAgain();
});
