// Selects straight lines, and claims each that may be a word.

/** @import {Grid, Line, Point} from "../types.js" */
/** @import {Gesture} from "./selection.js" */
import { DOUBLE_TAP_MS } from "../page/gestures.js";
import { cellAt } from "./geometry.js";
import { Selection } from "./selection.js";

/**
 * @typedef {object} LineJudge
 * @property {() => boolean} isSearching
 * @property {(line: Line) => boolean} mayBeWord False if there is no need to ask the referee.
 * @property {(line: Line) => Promise<boolean>} claim Whether it found a word.
 * @property {() => void} onSelect A find has changed the selection.
 */

export class LineSelector {
  #selection;
  #judge;
  /** @type {{gesture: Gesture | null, until: number}} A pointer's last gesture, and how long a tap may double it. */
  #lifted = { gesture: null, until: 0 };

  /**
   * @param {Grid} grid
   * @param {LineJudge} judge
   */
  constructor(grid, judge) {
    this.#selection = new Selection(grid);
    this.#judge = judge;
  }

  get cells() {
    return this.#selection.cells;
  }

  /**
   * @param {Point} point
   * @param {boolean} isPointer
   */
  press(point, isPointer) {
    const { gesture, until } = this.#lifted;
    this.#selection.press(cellAt(point), isPointer && performance.now() < until ? gesture : null);
  }

  /** @param {Point} point */
  drag(point) {
    this.#selection.drag(cellAt(point));
  }

  /** @param {boolean} isPointer */
  release(isPointer) {
    const gesture = this.#selection.release();
    if (gesture) this.#check(gesture);
    if (isPointer) this.#lifted = { gesture, until: performance.now() + DOUBLE_TAP_MS };
  }

  cancel() {
    this.#selection.cancel();
  }

  clear() {
    this.#selection.clear();
  }

  /** @param {Gesture} gesture */
  async #check(gesture) {
    for (const line of gesture.lines.filter(this.#judge.mayBeWord)) {
      if (!(await this.#judge.claim(line))) continue;
      for (const later of this.#selection.dropFound(gesture)) this.#check(later);
      if (!this.#judge.isSearching()) this.clear();
      return this.#judge.onSelect();
    }
  }
}
