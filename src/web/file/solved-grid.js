// The grid of a key.

/** @import {Path, SearchView} from "../types.js" */
/** @import {Marks} from "../search/grid-view.js" */
import { GridView } from "../search/grid-view.js";
import { solvedWords } from "./word-records.js";

/**
 * @param {{opening: SearchView, solved: {found: Path}[]}} record
 * @param {Marks} marks
 * @param {AbortSignal} signal
 */
export function solvedGrid(record, marks, signal) {
  const grid = new GridView(record.opening, marks, signal);
  grid.showWords(solvedWords(record));
  return grid;
}
