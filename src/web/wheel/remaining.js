// The table of how many words remain, by first letter and length.

/** @import {Remaining} from "../types.js" */
import { element, fill } from "../page/dom.js";
import { phrase } from "../page/phrases.js";

/** It is closed at first, since it is a hint. */
export class RemainingPanel {
  #summary = element("summary");
  #table = element("table");
  element = element("details", { class: "remaining" }, this.#summary, this.#table);

  /** @param {Remaining[]} groups In the order of their letters. */
  show(groups) {
    const count = groups.reduce((sum, group) => sum + group.count, 0);
    this.#summary.textContent = phrase("play-remaining", { count });
    const letters = [...new Set(groups.map((group) => group.letter))];
    const lengths = [...new Set(groups.map((group) => group.length))].sort((one, other) => one - other);
    const row = (/** @type {string} */ letter) => {
      const cells = lengths.map((length) => {
        const group = groups.find((it) => it.letter === letter && it.length === length);
        return element("td", {}, group ? String(group.count) : null);
      });
      return element("tr", {}, element("th", { scope: "row" }, letter), ...cells);
    };
    const headings = [phrase("play-letter"), ...lengths.map(String)];
    fill(
      this.#table,
      element("caption", {}, phrase("play-remaining-by")),
      element(
        "thead",
        {},
        element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text))),
      ),
      element("tbody", {}, ...letters.map(row)),
    );
  }
}
