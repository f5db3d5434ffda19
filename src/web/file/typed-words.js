// Reads a typed word as a grid would write it, and looks for it there.

/** @import {Cell, Grid, SearchView} from "../types.js" */
import { DIRECTIONS, isSameCell, letterAt, moved } from "../search/geometry.js";
import { onAnyKeyboard } from "../tiles/arrangement.js";

const LETTER_WITH_MARKS = /[\p{L}\p{N}]\p{M}*/gu;
/** Accents, the vowel marks of Hebrew and Arabic, and the stroke that stretches an Arabic word. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]|\u0640/g;

/**
 * @param {SearchView} view
 * @param {Record<string, string | undefined>} spellings How the grid writes the answers' special letters, as Ä.
 * @returns {(text: string) => string} What gives one text for all the ways of typing the same letters.
 */
export function letterReader({ grid, language }, spellings) {
  const capitals = (/** @type {string} */ text) => text.toLocaleUpperCase(language ?? "en").normalize("NFC");
  const inGrid = capitals(grid.flat().join(" "));
  const written = (/** @type {string} */ letter) =>
    spellings[letter] ??
    (inGrid.includes(letter) ? letter : letter.normalize("NFD").replace(OPTIONAL_MARKS, ""));
  return (text) => {
    const letters = capitals(text.normalize("NFKC")).match(LETTER_WITH_MARKS) ?? [];
    return onAnyKeyboard(letters.map(written).join("")).replaceAll("Ё", "Е");
  };
}

/**
 * Whether a path through neighbouring cells spells the text.
 * @param {Grid} grid
 * @param {string} text
 */
export function canBeTraced(grid, text) {
  /** @type {(cell: Cell, rest: string, before: Cell[]) => boolean} */
  const leadsOn = (cell, rest, before) => {
    const letter = letterAt(grid, cell);
    if (!letter || !rest.startsWith(letter) || before.some((it) => isSameCell(it, cell))) return false;
    const after = rest.slice(letter.length);
    return after === "" || DIRECTIONS.some((way) => leadsOn(moved(cell, way, 1), after, [...before, cell]));
  };
  return grid.some((row, above) =>
    row.some((_, left) => leadsOn({ row: above + 1, col: left + 1 }, text, [])),
  );
}
