// The ordinary words that a player has traced, and how near they are to a free hint.

/** @import {WindingView} from "../types.js" */
import { element, fill } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { EXTRAS_FOR_A_HINT } from "./free-hints.js";

/**
 * @param {HTMLElement} place
 * @param {WindingView} winding
 */
export function showExtraWords(place, { extra_words, knows_words }) {
  const count = extra_words.length % EXTRAS_FOR_A_HINT;
  const dots = Array.from({ length: EXTRAS_FOR_A_HINT }, (_, position) =>
    element("i", { class: position < count ? "earned" : null }),
  );
  place.hidden = !knows_words;
  fill(
    place,
    element(
      "p",
      {},
      phrase("play-extras", { count, total: EXTRAS_FOR_A_HINT }),
      element("span", {}, ...dots),
    ),
    extra_words.length > 0 && element("bdi", { lang: "en" }, extra_words.join(", ").toLowerCase()),
  );
}
