// Who is playing. The browser keeps the token of each name that has joined from it.

import { element, embeddedData } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { recall, remember } from "../page/storage.js";
import { Refusal, request } from "./api.js";

const TOKEN_BYTES = 24;
/** @type {{needs_invitation: boolean}} */
const SERVER = embeddedData("#server")[0];

/** @typedef {{name: string, token: string}} Member */

/** @returns {Member | null} */
export function currentPlayer() {
  return recall("player");
}

/** The name's token stays, so that a shared computer can go back to it. */
export function signOut() {
  remember("player", null);
}

/** The fields that a newcomer fills in. */
export function joinFields() {
  const field = (/** @type {string} */ label, /** @type {string} */ name) => {
    const attributes = { name, required: "", dir: "auto", autocomplete: "off", spellcheck: "false" };
    const input = element("input", { ...attributes, autocapitalize: name === "name" ? "words" : "none" });
    return element("label", {}, label, input);
  };
  const fields = [field(phrase("name"), "name")];
  if (SERVER.needs_invitation) fields.push(field(phrase("play-invitation"), "invite"));
  return fields;
}

/**
 * Joins with what was typed into the fields.
 * @param {HTMLFormElement} form
 * @returns {Promise<Member>}
 */
export async function join(form) {
  const typed = new FormData(form);
  const name = String(typed.get("name")).trim();
  const invite = typed.get("invite")?.toString().trim() ?? null;
  // The token is stored before it is sent, so that a lost reply does not lose the name.
  const key = `token ${name.toLowerCase()}`;
  const token = recall(key) ?? newToken();
  remember(key, token);
  const member = await request("v1/players", { body: { name, invite, token } });
  remember("player", member);
  return member;
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * What to tell the player. A refusal that they cannot mend is given in the server's own words.
 * @param {unknown} failure
 */
export function failureText(failure) {
  if (!(failure instanceof Refusal)) throw failure;
  if (failure.code === "name_taken") return phrase("play-name-taken");
  if (failure.code === "name_not_allowed") return phrase("play-name-refused");
  if (failure.code === "wrong_invitation") return phrase("play-wrong-invitation");
  if (failure.code === "no_puzzle") return phrase("play-no-puzzle");
  return `${failure.message.charAt(0).toUpperCase()}${failure.message.slice(1)}.`;
}
