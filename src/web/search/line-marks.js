// The marks of a straight word search: rings around words, and where a hinted word starts.

/** @import {Line, WordView} from "../types.js" */
import { svgElement } from "../page/dom.js";
import { lineBetween, pathLines, placed, STEPS } from "./geometry.js";

/** @type {import("./grid-view.js").Marks} */
export const LINE_MARKS = {
  found: (path) => pathLines(path).map((line) => capsule(line, "ring")),
  hint: hintMark,
  selection(cells) {
    const line = cells.length > 1 ? lineBetween(cells[0], cells[cells.length - 1]) : null;
    return line && capsule(line, "band");
  },
};

/**
 * A box with round ends around a line of letters.
 * @param {Line} line
 * @param {string} className
 */
function capsule({ row, col, direction, length }, className) {
  const stepLength = Math.hypot(...STEPS[direction]);
  // Diagonals lie closer together than rows, and their rings must not touch.
  const radius = stepLength > 1 ? 0.32 : 0.39;
  const width = (length - 1) * stepLength + 2 * radius;
  const box = svgElement("rect", { x: -radius, y: -radius, width, height: 2 * radius, rx: radius });
  return svgElement("g", { class: className, transform: placed({ row, col }, direction) }, box);
}

/**
 * A broken circle where a hinted word starts, with an arrowhead once its direction is told.
 * @param {WordView} word
 */
function hintMark({ hinted_start, hinted_direction }) {
  if (!hinted_start) return null;
  const arrowhead = hinted_direction && svgElement("path", { d: "M.47 -.19L.74 0L.47 .19z" });
  const transform = placed(hinted_start, hinted_direction ?? "E");
  return svgElement("g", { transform }, svgElement("circle", { r: 0.44 }), arrowhead);
}
