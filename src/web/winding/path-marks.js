// The marks of a winding board: a line through each found word, and the cells and order of a hinted one.

/** @import {Cell} from "../types.js" */
import { svgElement } from "../page/dom.js";
import { pathCells, pathLines, placed, STEPS } from "../search/geometry.js";

/** @type {import("../search/grid-view.js").Marks} */
export const PATH_MARKS = {
  found(path) {
    const cells = pathCells(path);
    const start = svgElement("g", { class: "path-start" }, ...circles(cells.slice(0, 1)));
    return [svgElement("g", { class: "path" }, lineThrough(cells), ...circles(cells)), start];
  },
  hint({ hinted_cells, hinted_path }) {
    if (!hinted_cells) return null;
    if (!hinted_path) return svgElement("g", {}, ...circles(hinted_cells));
    const cells = pathCells(hinted_path);
    const arrows = pathLines({ cells }).map((step) => {
      const middle = Math.hypot(...STEPS[step.direction]) / 2;
      const d = `M${middle - 0.09} -.14l.22 .14l-.22 .14z`;
      return svgElement("path", { d, transform: placed(step, step.direction) });
    });
    return svgElement("g", { class: "in-order" }, lineThrough(cells), ...circles(cells), ...arrows);
  },
  selection: lineThrough,
};

/** @param {Cell[]} cells */
function lineThrough(cells) {
  return svgElement("polyline", { points: cells.map(({ row, col }) => `${col},${row}`).join(" ") });
}

/** @param {Cell[]} cells */
function circles(cells) {
  return cells.map(({ row, col }) => svgElement("circle", { cx: col, cy: row, r: 0.37 }));
}
