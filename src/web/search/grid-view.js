// Draws the grid: the letters, and beneath them the rings of found words, the hints and the selection.

/** @import {Cell, Line, SearchView, WordView} from "../types.js" */
import { element, fill, setAttributes, svgElement } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { pathCells, pathLines, STEPS } from "./geometry.js";

/** Cell sizes in pixels. A grid that would need smaller cells to fit scrolls instead. */
const MIN_FITTED_CELL = 15;
/** In the finale the grid need only be read. */
const MIN_FINALE_CELL = 11;
const MAX_CELL = 60;
const SCROLLING_CELL = 32;
/** The shades of green that tell neighbouring words apart. */
const RING_SHADES = 3;

export class GridView {
  /** Whether the grid is too large for its frame. */
  scrolls = false;
  /** @type {HTMLElement[][]} */
  #cells;
  #rings = svgElement("g");
  #hints = svgElement("g", { class: "hint-marks" });
  #selection = svgElement("g", { class: "selection" });
  /** @type {Cell[]} */
  #selected = [];
  /** @type {Set<number>} The words that have their ring. */
  #ringed = new Set();

  /**
   * @param {SearchView} view
   * @param {AbortSignal} signal
   */
  constructor({ grid, language }, signal) {
    this.height = grid.length;
    this.width = grid[0].length;
    this.#cells = grid.map((row) =>
      row.map((letter) =>
        element("div", { role: "gridcell", class: letter === null ? "outside" : null }, letter),
      ),
    );
    const rows = this.#cells.map((cells) => element("div", { role: "row", lang: language }, ...cells));
    const roles = { role: "grid", "aria-multiselectable": "true", "aria-label": phrase("play-grid") };
    this.letters = element("div", { ...roles, "aria-describedby": "grid-keys" }, ...rows);
    // With this origin, the middle of a cell is at its column and row.
    const canvas = { viewBox: `0.5 0.5 ${this.width} ${this.height}`, "aria-hidden": "true" };
    const marks = svgElement("svg", canvas, this.#rings, this.#hints, this.#selection);
    this.board = element("div", { class: "board" }, marks, this.letters);
    // Rows are stored from the left in every language.
    this.element = element("div", { class: "board-frame", dir: "ltr" }, this.board);
    addEventListener("resize", () => this.fit(), { signal });
  }

  /** Sizes the cells to the room that the style sheet gives the frame. */
  fit() {
    const padding = 2 * Number.parseFloat(getComputedStyle(this.board).borderTopWidth);
    const height = Number.parseFloat(getComputedStyle(this.element).maxHeight) - padding;
    const width = this.element.offsetWidth - padding;
    const fitted = Math.floor(Math.min(width / this.width, height / this.height, MAX_CELL));
    this.scrolls = fitted < (this.board.classList.contains("lit") ? MIN_FINALE_CELL : MIN_FITTED_CELL);
    this.element.classList.toggle("scrolls", this.scrolls);
    this.board.style.setProperty("--cell", `${this.scrolls ? SCROLLING_CELL : fitted}px`);
  }

  /** @param {Cell} cell */
  cellElement({ row, col }) {
    return this.#cells[row - 1][col - 1];
  }

  /**
   * The cell under a pointer, which may lie outside the grid.
   * @param {{clientX: number, clientY: number}} pointer
   */
  cellUnder({ clientX, clientY }) {
    const box = this.letters.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * this.height) + 1;
    const col = Math.floor(((clientX - box.left) / box.width) * this.width) + 1;
    return { row, col };
  }

  /** @param {WordView[]} words */
  showWords(words) {
    for (const [position, { found }] of words.entries()) {
      if (!found || this.#ringed.has(position)) continue;
      this.#ringed.add(position);
      const className = `ring shade-${position % RING_SHADES}`;
      this.#rings.append(...pathLines(found).map((line) => capsule(line, className)));
      for (const cell of pathCells(found)) {
        const shown = this.cellElement(cell);
        setAttributes(shown, {
          class: "found",
          "aria-label": `${shown.textContent}, ${phrase("play-found")}`,
        });
      }
    }
    fill(this.#hints, ...words.map(hintMark));
  }

  /**
   * @param {Cell[]} cells
   * @param {Line | null} line
   */
  showSelection(cells, line) {
    for (const cell of this.#selected) this.cellElement(cell).removeAttribute("aria-selected");
    for (const cell of cells) this.cellElement(cell).setAttribute("aria-selected", "true");
    this.#selected = cells;
    const circles = cells.map(({ row, col }) => svgElement("circle", { cx: col, cy: row, r: 0.43 }));
    fill(this.#selection, line && capsule(line, "band"), ...circles);
  }
}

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
function hintMark({ found, hinted_start, hinted_direction }) {
  if (found || !hinted_start) return null;
  const arrowhead = hinted_direction && svgElement("path", { d: "M.47 -.19L.74 0L.47 .19z" });
  const transform = placed(hinted_start, hinted_direction ?? "E");
  return svgElement("g", { transform }, svgElement("circle", { r: 0.44 }), arrowhead);
}

/**
 * The transform that puts the origin on a cell, with the x axis along a direction.
 * @param {Cell} cell
 * @param {import("../types.js").Direction} direction
 */
function placed({ row, col }, direction) {
  const [down, across] = STEPS[direction];
  return `translate(${col} ${row}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
}
