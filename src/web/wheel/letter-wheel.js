// The round wheel of letters.

import { element, setAttributes } from "../page/dom.js";
import { phrase } from "../page/phrases.js";

/** How far the rim's letters are from the middle, as a percentage of the wheel's width. */
const RADIUS = 35;

/** @typedef {{center: string, rim: string[]}} Letters */

export class LetterWheel {
  element = element("div", {
    class: "wheel",
    role: "group",
    dir: "ltr",
    "aria-label": phrase("play-letters"),
  });
  /** @type {HTMLElement[]} The centre, and then the rim clockwise from the top. */
  #tiles;

  /**
   * @param {Letters} letters
   * @param {((place: number) => void) | null} onPress Null for a wheel that is only looked at.
   */
  constructor(letters, onPress) {
    const { center, rim } = letters;
    this.#tiles = [center, ...rim].map((_, place) => {
      const tile = onPress ? element("button", { type: "button" }) : element("span", { role: "img" });
      tile.className = place === 0 ? "tile center" : "tile";
      if (onPress) tile.addEventListener("click", () => onPress(place));
      if (place > 0) {
        const angle = (2 * Math.PI * (place - 1)) / rim.length;
        tile.style.left = `${50 + RADIUS * Math.sin(angle)}%`;
        tile.style.top = `${50 - RADIUS * Math.cos(angle)}%`;
      }
      return tile;
    });
    this.element.append(...this.#tiles);
    this.show(letters, () => false);
  }

  /**
   * @param {Letters} letters
   * @param {(place: number) => boolean} isTaken
   */
  show({ center, rim }, isTaken) {
    for (const [place, letter] of [center, ...rim].entries()) {
      const tile = this.#tiles[place];
      const name = [letter, place === 0 && phrase("play-center"), isTaken(place) && phrase("play-used")];
      tile.textContent = letter;
      tile.classList.toggle("taken", isTaken(place));
      setAttributes(tile, { "aria-label": name.filter(Boolean).join(", ") });
    }
  }

  animateShuffle() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const tile of this.#tiles.slice(1)) tile.animate({ scale: [0.6, 1], opacity: [0.2, 1] }, 220);
  }
}
