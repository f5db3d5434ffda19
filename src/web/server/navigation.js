// Moves between the screens of the server's page. Each has its own query, so reloading and Back both work.

import { element } from "../page/dom.js";

/**
 * @param {string} query Such as `puzzle=ID`, or empty for the lobby.
 * @param {"push" | "replace"} how
 */
export function goTo(query, how = "push") {
  const address = query ? `?${query}` : location.pathname;
  if (how === "push") history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  showAgain();
}

/** Loads the screen of the present address anew. */
export function showAgain() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {string} query
 * @param {string} className
 * @param {import("../page/dom.js").Child[]} children
 */
export function screenLink(query, className, ...children) {
  const link = element("a", { href: `?${query}`, class: className }, ...children);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(query);
  });
  return link;
}
