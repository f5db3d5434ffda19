// The picture that stands for a word.

/** @import {Picture} from "../types.js" */
import { element } from "./dom.js";
import { phrase } from "./phrases.js";

/**
 * Its text alternative is its number and any clue, since to name what it shows would give the answer.
 * @param {Picture} picture
 * @param {number} position
 */
export function pictureOf({ image, description }, position) {
  const name = phrase("play-picture", { number: position + 1 });
  return element("img", {
    class: "picture",
    src: image,
    alt: description ? `${name}: ${description}` : name,
  });
}
