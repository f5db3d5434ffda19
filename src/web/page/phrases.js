// The page's fixed text, which the program takes from its catalogue, and the way that numbers are written.

/** @import {Score} from "../types.js" */
import { embeddedData } from "./dom.js";

/** @type {Record<string, string>} */
const PHRASES = embeddedData("#phrases")[0];

/**
 * @param {string} id
 * @param {Record<string, string | number>} values What fills each {placeholder}.
 */
export function phrase(id, values = {}) {
  if (!(id in PHRASES)) throw new Error(`The page has no phrase ${id}`);
  return PHRASES[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Keeps a user's text from changing the direction of the sentence around it.
 * @param {string} text
 */
export function isolated(text) {
  return `\u2068${text}\u2069`;
}

/**
 * `4:07`, or `1:04:07`.
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}

/** @param {number} number */
export function numberText(number) {
  return number.toLocaleString(document.documentElement.lang);
}

/** @param {Score} score */
export function scoreText(score) {
  if ("points" in score) return numberText(score.points);
  return `${clockText(score.milliseconds)}.${Math.floor((score.milliseconds % 1000) / 100)}`;
}
