// Requests to the server's routes. One that fails for a passing reason is sent again until it is answered.

import { element } from "../page/dom.js";
import { phrase } from "../page/phrases.js";

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 4000;
/** A connection that has silently dropped never answers. */
const REQUEST_TIMEOUT_MS = 10_000;
/** A server that is busy for longer than this is not waited for. */
const MAX_BUSY_SECONDS = 5;

const offlineBanner = element("p", { class: "banner", role: "alert" });
document.body.append(offlineBanner);

/** The server said no, and would say so again. */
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
 * A GET, or with a body a POST. Every route is safe to call twice.
 * @param {string} path From the page's own address, so that a proxy may serve it under any path.
 * @param {{token?: string, body?: unknown}} options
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
 * @param {{token?: string, body?: unknown}} options
 * @returns {Promise<{ok: boolean, status: number, body: any} | null>} Null if it is worth another try.
 */
async function attempt(path, { token, body }) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  try {
    const response = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      headers,
      body: JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const { ok, status } = response;
    const isBriefly = Number(response.headers.get("Retry-After")) <= MAX_BUSY_SECONDS;
    if (status >= 500 || status === 408 || (status === 429 && isBriefly)) return null;
    return { ok, status, body: await response.json() };
  } catch {
    return null;
  }
}
