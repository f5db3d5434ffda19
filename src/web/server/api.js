// Requests to the server's routes. One that fails for a passing reason is sent again until it is answered.

import { element, embeddedData } from "../page/dom.js";
import { phrase } from "../page/phrases.js";

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 4000;
/** A connection that has silently dropped never answers. */
const REQUEST_TIMEOUT_MS = 10_000;
/** A server that is busy for longer than this is not waited for. */
const MAX_BUSY_SECONDS = 5;
const REFRESH_MS = 5000;

/**
 * What the server says of itself, and of the address at which this page was opened.
 * @type {{needs_invitation: boolean, is_private: boolean, lobby: string | null, fault: "puzzle" | "link" | null}}
 */
export const SERVER = embeddedData("#server")[0];

/** A proxy may serve the page under any path, with or without a last slash. */
const ROUTES_BASE = location.origin + location.pathname.replace(/\/?$/, "/");

const offlineBanner = element("p", { class: "banner", role: "alert" });
document.body.append(offlineBanner);

/** The server refused the request, and trying again would not help. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, code?: string}} problem
   */
  constructor(status, { error, code }) {
    super(error);
    this.status = status;
    this.code = code;
  }
}

/**
 * @param {unknown} failure
 * @param {string} code
 */
export function isRefusal(failure, code) {
  return failure instanceof Refusal && failure.code === code;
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
  if (failure.code === "wrong_code") return phrase("play-wrong-code");
  if (failure.code === "no_puzzle") return phrase("play-no-puzzle");
  if (failure.status === 429) return phrase("play-try-later");
  return `${failure.message.charAt(0).toUpperCase()}${failure.message.slice(1)}.`;
}

/** @typedef {{token?: string, body?: unknown, method?: "GET" | "POST" | "DELETE"}} RequestOptions */

/**
 * A GET, or with a body a POST. Every route is safe to call twice.
 * @param {string} path
 * @param {RequestOptions} options
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, MAX_RETRY_MS)) {
    const reply = await attempt(path, options);
    offlineBanner.textContent = reply ? "" : phrase("play-offline");
    if (reply?.ok) return reply.body;
    if (reply) throw new Refusal(reply.status, reply.body);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * @param {string} path
 * @param {RequestOptions} options
 * @returns {Promise<{ok: boolean, status: number, body: any} | null>} Null if it is worth another try.
 */
async function attempt(path, { token, body, method = body === undefined ? "GET" : "POST" }) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  try {
    const response = await fetch(ROUTES_BASE + path, {
      method,
      headers,
      body: JSON.stringify(body),
      cache: "no-store",
      // Signing out must arrive even if the page is closed at once.
      keepalive: method === "DELETE",
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const { ok, status } = response;
    const isBriefly = Number(response.headers.get("Retry-After")) <= MAX_BUSY_SECONDS;
    if (status >= 500 || status === 408 || (status === 429 && isBriefly)) return null;
    // A proxy's refusal fails a request for a screen. A move is tried again, since it must not be lost.
    const isFromProxy = !ok && !response.headers.get("Content-Type")?.includes("json");
    if (isFromProxy && method === "GET") return { ok, status, body: { error: `HTTP ${status}` } };
    return { ok, status, body: await response.json() };
  } catch {
    return null;
  }
}

/**
 * Keeps a part of the screen up to date, for as long as it is there and its tab is in view.
 * @template Data
 * @param {Element} part
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => void} show Called whenever the data has changed.
 * @param {Data} [first] What to show at once. With none, the first load is not put off.
 */
export async function keepFresh(part, load, show, first) {
  let shown = JSON.stringify(first);
  if (first !== undefined) show(first);
  for (let wait = first === undefined ? 0 : REFRESH_MS; ; wait = REFRESH_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (!part.isConnected) return;
    if (document.hidden) continue;
    try {
      const data = await load();
      if (JSON.stringify(data) !== shown) show(data);
      shown = JSON.stringify(data);
    } catch (failure) {
      // The screen is left as it is, and the player's next action will show the refusal.
      if (!(failure instanceof Refusal)) throw failure;
    }
  }
}
