// The answers to a puzzle.

/** @import {Venue} from "../types.js" */
/** @import {Entry} from "./main.js" */
import { element, fill } from "../page/dom.js";
import { Screen } from "../page/screen.js";
import { KINDS } from "./known-kinds.js";

/**
 * @param {Entry} entry
 * @param {Venue} venue
 */
export function showKey(entry, venue) {
  const { main, signal } = new Screen(entry.opening.title, venue.goBack);
  const answers = entry.notes.map((note) => element("li", { dir: "auto" }, note));
  const panel = element(
    "section",
    { class: "card panel" },
    element("ul", { class: "answers", tabindex: 0 }, ...answers),
  );
  const figure = KINDS[entry.kind].keyFigure?.(entry, signal);
  if (!figure) {
    main.className = "timed";
    return fill(main, panel);
  }
  figure.element.tabIndex = 0;
  main.className = "game";
  fill(main, element("section", { class: "stage" }, figure.element), panel);
  figure.fit?.();
}
