// The card that holds the points, the next target and the words so far.

/** @import {WheelView} from "../types.js" */
import { icon, Progress } from "../page/controls.js";
import { element, fill, spokenOnly } from "../page/dom.js";
import { numberText, phrase } from "../page/phrases.js";
import { everydayCount, ratingName } from "./results.js";

/**
 * A word in a list. One that uses every letter has a star, and a bonus word a plus.
 * @param {{text: string, uses_all: boolean, is_bonus?: boolean}} word
 */
export function wordItem({ text, uses_all, is_bonus }) {
  return element(
    "li",
    { class: [uses_all && "uses-all", is_bonus && "bonus"].filter(Boolean).join(" ") || null },
    uses_all && icon("star"),
    is_bonus === true && icon("plus"),
    element("bdi", { lang: "en" }, text),
    uses_all && spokenOnly(`, ${phrase("play-every-letter")}`),
    is_bonus === true && spokenOnly(`, ${phrase("play-bonus")}`),
  );
}

export class Tally {
  #target = element("span");
  #progress = new Progress();
  #points = element("strong");
  #words = element("ul", { class: "wheel-words", tabindex: 0, "aria-label": phrase("play-words") });
  element = element(
    "section",
    { class: "card tally" },
    element(
      "div",
      { class: "tally-top" },
      this.#progress.element,
      element("p", { class: "wheel-points" }, this.#points, phrase("play-score")),
    ),
    this.#words,
  );

  constructor() {
    this.#progress.element.prepend(this.#target);
    this.#words.dataset.empty = phrase("play-no-words");
  }

  /** @param {WheelView} view */
  show(view) {
    const { found, targets, points, word_count } = view;
    const next = targets.find((target) => target.words > found.length);
    const rating = next ? ratingName(next.rating) : phrase("play-every-word");
    this.#target.textContent = phrase("play-next-target", { rating });
    if (next) this.#progress.show(found.length, next.words);
    else this.#progress.show(everydayCount(view), word_count);
    this.#points.textContent = numberText(points);
    if (found.length === this.#words.childElementCount) return;
    // A phone has room for a few, so the latest comes first.
    fill(this.#words, ...found.map(wordItem).reverse());
    this.#words.scrollTo(0, 0);
  }
}
