// Icons, buttons and the progress bar.

import { element, fill, svgElement } from "./dom.js";
import { phrase } from "./phrases.js";

/** Strokes in a square of 24. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  check: "M5 13l5 5 9-11",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  delete: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8v4l3 2",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  letter: "M5 20l7-16 7 16M8 14h8",
  sound: "M4 9v6h3l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  again: "M4 4v5h5M4.5 9A8 8 0 114 13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.2-5.6-3-5.6 3 1.1-6.2L3 9.7l6.2-.9z",
  player: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-7 15-7 16 0",
};
/** How long a button waits to be pressed a second time. */
const CONFIRM_MS = 8000;

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgElement("svg", attributes, svgElement("path", { d: ICONS[name] }));
}

/**
 * @param {IconName} iconName
 * @param {string} label
 * @param {() => void} onPress
 * @param {"plain" | "primary" | "round"} look A round button shows only its icon.
 */
export function button(iconName, label, onPress, look = "plain") {
  const attributes = { type: "button", class: `button ${look}`, title: look === "round" ? label : null };
  const text = element("span", { class: look === "round" ? "spoken-only" : null }, label);
  const made = element("button", attributes, icon(iconName), text);
  made.addEventListener("click", onPress);
  return made;
}

/**
 * For what cannot be undone: the first press only asks whether the player is sure.
 * @param {IconName} iconName
 * @param {string} label
 * @param {() => void} onConfirm
 */
export function confirmedButton(iconName, label, onConfirm) {
  const made = button(iconName, label, () => {
    if (made.classList.contains("asking")) return onConfirm();
    setAsking(true);
    setTimeout(() => setAsking(false), CONFIRM_MS);
  });
  const setAsking = (/** @type {boolean} */ isAsking) => {
    made.classList.toggle("asking", isAsking);
    fill(made, icon(iconName), isAsking ? phrase("play-sure") : label);
  };
  made.setAttribute("aria-live", "polite");
  return made;
}

/** A bar that fills, and the same in figures. */
export class Progress {
  #bar = element("span");
  #figures = element("strong");
  element = element(
    "p",
    { class: "progress" },
    this.#figures,
    element("span", { class: "meter" }, this.#bar),
  );

  /**
   * @param {number} count
   * @param {number} total
   */
  show(count, total) {
    this.#figures.textContent = phrase("play-progress", { count, total });
    this.#bar.style.width = `${(100 * count) / total}%`;
  }
}
