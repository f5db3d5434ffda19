// Cells, and lines and paths of them.

/** @import {Cell, Direction, Grid, Line, Path, Point} from "../types.js" */

/** @type {Record<Direction, [down: number, across: number]>} */
export const STEPS = {
  E: [0, 1],
  S: [1, 0],
  W: [0, -1],
  N: [-1, 0],
  SE: [1, 1],
  SW: [1, -1],
  NW: [-1, -1],
  NE: [-1, 1],
};
export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(STEPS));

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function isSameCell(one, other) {
  return one.row === other.row && one.col === other.col;
}

/**
 * @param {Cell} cell
 * @param {Direction} direction
 * @param {number} steps
 */
export function moved({ row, col }, direction, steps) {
  const [down, across] = STEPS[direction];
  return { row: row + down * steps, col: col + across * steps };
}

/**
 * The line with these ends, if they differ and share a row, a column or a diagonal.
 * @param {Cell} start
 * @param {Cell} end
 * @returns {Line | null}
 */
export function lineBetween(start, end) {
  const steps = Math.max(Math.abs(start.row - end.row), Math.abs(start.col - end.col));
  const direction = DIRECTIONS.find((way) => steps > 0 && isSameCell(moved(start, way, steps), end));
  return direction ? { row: start.row, col: start.col, direction, length: steps + 1 } : null;
}

/** @param {Line} line */
export function lineCells(line) {
  return Array.from({ length: line.length }, (_, steps) => moved(line, line.direction, steps));
}

/** @param {Path} path */
export function pathCells(path) {
  return "cells" in path ? path.cells : lineCells(path);
}

/**
 * Straight lines that together cover a path.
 * @param {Path} path
 */
export function pathLines(path) {
  if (!("cells" in path)) return [path];
  return path.cells.slice(1).flatMap((cell, before) => lineBetween(path.cells[before], cell) ?? []);
}

/** @param {Line} line */
export function lineEnds(line) {
  return { from: moved(line, line.direction, 0), to: moved(line, line.direction, line.length - 1) };
}

/**
 * @param {Grid} grid
 * @param {Cell} cell
 */
export function letterAt(grid, { row, col }) {
  return grid[row - 1]?.[col - 1] ?? null;
}

/**
 * Whether a line spells an answer from either end.
 * @param {Grid} grid
 * @param {Line} line
 * @param {string | null} answer
 */
export function readsAs(grid, line, answer) {
  const letters = lineCells(line).map((cell) => letterAt(grid, cell));
  if (letters.includes(null)) return false;
  return letters.join("") === answer || letters.reverse().join("") === answer;
}

/**
 * The SVG transform that puts the origin on a cell, with the x axis along a direction.
 * @param {Cell} cell
 * @param {Direction} direction
 */
export function placed({ row, col }, direction) {
  const [down, across] = STEPS[direction];
  return `translate(${col} ${row}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function areNeighbours(one, other) {
  return lineBetween(one, other)?.length === 2;
}

/**
 * The letters of some cells, run together.
 * @param {Grid} grid
 * @param {Cell[]} cells
 */
export function spelling(grid, cells) {
  return cells.map((cell) => letterAt(grid, cell)).join("");
}

/**
 * The cell that holds a point, which may lie outside the grid.
 * @param {Point} point
 */
export function cellAt({ row, col }) {
  return { row: Math.round(row), col: Math.round(col) };
}
