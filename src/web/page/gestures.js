// Makes one gesture do one thing, on every screen.
//
// A browser sends a finger's click to whatever lies under it once it has lifted, and a double tap is two clicks.
// So an unseen shield covers the spot for a moment after a button is pressed, and after anything new has
// appeared there. Taps on tiles, on a grid's letters and on a button that is meant to be repeated raise no shield.

import { element } from "./dom.js";

/** Taps on one spot that follow each other within this time are one gesture. */
export const DOUBLE_TAP_MS = 450;
const BUTTONS = "button:not(.tile, .slot, .repeats), a, summary";

/** @typedef {{clientX: number, clientY: number}} Spot */

/** @param {Spot} spot */
function thingAt({ clientX, clientY }) {
  const found = document.elementFromPoint(clientX, clientY);
  return found?.closest("button, a, summary") ?? found;
}

export function guardGestures() {
  const shield = element("div", { class: "shield" });
  /** @type {(Spot & {thing: Element | null, until: number}) | null} Where a pointer last went down or up. */
  let last = null;

  const raise = (/** @type {Spot} */ { clientX, clientY }) => {
    last = null;
    shield.style.left = `${clientX}px`;
    shield.style.top = `${clientY}px`;
    shield.animate({ visibility: ["visible", "visible"] }, DOUBLE_TAP_MS);
  };
  const watch = (/** @type {Spot} */ { clientX, clientY }, /** @type {number} */ until) => {
    last = { clientX, clientY, thing: thingAt({ clientX, clientY }), until };
  };
  const hasChanged = () => last !== null && thingAt(last) !== last.thing;

  addEventListener("pointerdown", (event) => watch(event, 0), true);
  addEventListener(
    "pointerup",
    (event) => {
      if (event.target === shield || hasChanged()) raise(event);
      else watch(event, performance.now() + DOUBLE_TAP_MS);
    },
    true,
  );
  // An observer is called before the browser goes on from a finger's lifting to its click.
  new MutationObserver(() => {
    if (last && performance.now() < last.until && hasChanged()) raise(last);
  }).observe(document.body, { childList: true, subtree: true });
  addEventListener(
    "click",
    (event) => {
      // A click from the keyboard has a count of 0.
      if (event.detail > 0 && event.target instanceof Element && event.target.closest(BUTTONS)) raise(event);
    },
    true,
  );
  addEventListener("keydown", ignoreHeldKey, true);
  // The focus stays where the first tap put it.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(shield);
}

/**
 * A key that is held down presses a button, selects a letter or takes a hint only once.
 * @param {KeyboardEvent} event
 */
function ignoreHeldKey(event) {
  const isOnLetter = event.target instanceof Element && event.target.matches("[role=gridcell]");
  if (event.repeat && (event.key === "Enter" || event.key === "?" || (event.key === " " && isOnLetter))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
