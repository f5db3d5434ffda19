// The card at the end of a game: the result, the rank, and a few lines to share that spoil nothing.

/** @import {Standing, Venue} from "../types.js" */
import { button, icon } from "./controls.js";
import { element, fill } from "./dom.js";
import { phrase } from "./phrases.js";

const CONFETTI_PIECES = 48;
const MARKS_IN_ROW = 10;
/** More would make a shared result too long. */
const MAX_MARKS = 50;
/** The emoji that stands for each kind of mark in a shared result. */
const MARK_EMOJI = { check: "🟩", hint: "💡", cross: "❌", star: "⭐", blank: "⬜" };

/** @typedef {keyof typeof MARK_EMOJI} Mark */
/**
 * @typedef {object} Result
 * @property {string} title
 * @property {string} headline
 * @property {boolean} isWin
 * @property {string | null} message
 * @property {[label: string, value: string][]} facts
 * @property {Mark[]} marks One for each word, or a bar that fills.
 * @property {Standing | null} standing
 */

/**
 * @param {Result} result
 * @param {Venue} venue
 */
export function endingCard(result, venue) {
  const fact = (/** @type {string[]} */ [label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value));
  const marks = result.marks
    .slice(0, MAX_MARKS)
    .map((mark) => element("span", { class: mark }, mark !== "blank" && icon(mark)));
  return element(
    "section",
    { class: "card ending", tabindex: -1, "aria-labelledby": "headline" },
    element("span", { class: result.isWin ? "medal won" : "medal" }, icon(result.isWin ? "star" : "flag")),
    element("h2", { id: "headline" }, result.headline),
    result.message !== null && element("p", { class: "message", dir: "auto" }, result.message),
    element("dl", { class: "facts" }, ...result.facts.map(fact)),
    element("p", { class: "marks", "aria-hidden": "true" }, ...marks),
    (result.standing && venue.standingLine?.(result.standing)) ?? null,
    element("div", { class: "actions" }, ...venue.waysOn(), shareButton(shareText(result))),
  );
}

/** @param {Result} result */
function shareText({ title, facts, marks }) {
  const lines = [`wordyard: ${title}`, facts.map((fact) => fact.join(" ")).join(" · ")];
  const emoji = marks.slice(0, MAX_MARKS).map((mark) => MARK_EMOJI[mark]);
  for (let start = 0; start < emoji.length; start += MARKS_IN_ROW) {
    lines.push(emoji.slice(start, start + MARKS_IN_ROW).join(""));
  }
  return lines.join("\n");
}

/** @param {string} text */
function shareButton(text) {
  const made = button("copy", phrase("play-share"), async () => {
    try {
      await navigator.clipboard.writeText(text);
      fill(made, icon("check"), phrase("play-copied"));
    } catch {
      // A page without HTTPS, or inside another site's frame, has no clipboard.
      const rows = text.split("\n").length;
      const box = element("textarea", { readonly: "", rows, "aria-label": phrase("play-share") }, text);
      made.replaceWith(box);
      box.focus();
      box.select();
    }
  });
  made.setAttribute("aria-live", "polite");
  return made;
}

export function throwConfetti() {
  const shower = element("div", { class: "confetti", "aria-hidden": "true" });
  for (let count = 0; count < CONFETTI_PIECES; count++) {
    const piece = element("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.setProperty("--chance", String(Math.random()));
    piece.style.setProperty("--drift", String(Math.random() - 0.5));
    piece.addEventListener("animationend", () => piece.remove());
    shower.append(piece);
  }
  document.querySelector(".screen")?.append(shower);
}
