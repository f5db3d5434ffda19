// Draws the grid: the letters, and beneath them the marks of found words, the hints and the selection.

/** @import {Cell, Path, SearchView, WordView} from "../types.js" */
import { element, fill, svgElement } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { pathCells } from "./geometry.js";

/** Cell sizes in pixels. A grid that would need smaller cells to fit scrolls instead. */
const MIN_FITTED_CELL = 15;
/** In the finale the grid need only be read. */
const MIN_FINALE_CELL = 11;
const MAX_CELL = 60;
const SCROLLING_CELL = 32;
/** The shades of green that tell neighbouring words apart. */
const RING_SHADES = 3;

/**
 * How words are drawn, with the middle of each cell at its column and row.
 * @typedef {object} Marks
 * @property {(path: Path) => SVGElement[]} found
 * @property {(word: WordView) => SVGElement | null} hint
 * @property {(cells: Cell[]) => SVGElement | null} selection What joins the selected cells.
 */

export class GridView {
  /** Whether the grid is too large for its frame. */
  scrolls = false;
  /** @type {HTMLElement[][]} */
  #cells;
  #marks;
  #rings = svgElement("g");
  #hints = svgElement("g", { class: "hint-marks" });
  #selection = svgElement("g", { class: "selection" });
  /** @type {Cell[]} */
  #selected = [];
  /** @type {Set<number>} The words that have their ring. */
  #ringed = new Set();

  /**
   * @param {SearchView} view
   * @param {Marks} marks
   * @param {AbortSignal} signal
   */
  constructor({ grid, language, winding }, marks, signal) {
    this.#marks = marks;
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
    const drawing = svgElement("svg", canvas, this.#rings, this.#hints, this.#selection);
    this.board = element("div", { class: winding ? "board winding" : "board" }, drawing, this.letters);
    const widths = grid.flat().map((letter) => letter?.match(/\P{M}/gu)?.length ?? 1);
    this.board.style.setProperty("--widest", String(Math.max(...widths)));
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
   * Where a pointer is, as a row and a column that are whole in the middle of a cell.
   * @param {{clientX: number, clientY: number}} pointer
   */
  pointUnder({ clientX, clientY }) {
    const box = this.letters.getBoundingClientRect();
    const row = ((clientY - box.top) / box.height) * this.height + 0.5;
    const col = ((clientX - box.left) / box.width) * this.width + 0.5;
    return { row, col };
  }

  /** @param {WordView[]} words */
  showWords(words) {
    for (const [position, { found, span }] of words.entries()) {
      if (!found || this.#ringed.has(position)) continue;
      this.#ringed.add(position);
      const shade = span ? "span" : `shade-${position % RING_SHADES}`;
      this.#rings.append(svgElement("g", { class: shade }, ...this.#marks.found(found)));
      for (const cell of pathCells(found)) {
        this.cellElement(cell).className = span ? "found span" : "found";
        this.describe(cell, phrase(span ? "play-span" : "play-found"));
      }
    }
    fill(this.#hints, ...words.map((word) => !word.found && this.#marks.hint(word)));
  }

  /**
   * Tells screen readers what is drawn on a cell.
   * @param {Cell} cell
   * @param {string} text
   */
  describe(cell, text) {
    const shown = this.cellElement(cell);
    shown.setAttribute("aria-label", `${shown.textContent}, ${text}`);
  }

  /** @param {Cell[]} cells */
  showSelection(cells) {
    for (const cell of this.#selected) this.cellElement(cell).removeAttribute("aria-selected");
    for (const cell of cells) this.cellElement(cell).setAttribute("aria-selected", "true");
    this.#selected = cells;
    const circles = cells.map(({ row, col }) => svgElement("circle", { cx: col, cy: row, r: 0.43 }));
    fill(this.#selection, this.#marks.selection(cells), ...circles);
  }
}
