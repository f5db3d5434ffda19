// Runs the real executable in a scratch home, as a command or as a server on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @typedef {import("../../../src/web/types.js").Line & {text: string, answer: string}} PlacedWord */
/** @typedef {{id: string, words: PlacedWord[], message: {text: string, answer: string} | null}} Puzzle */

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
const EXECUTABLE = join(process.env.CARGO_TARGET_DIR ?? join(PROJECT, "target"), "debug", "wordyard");
export const HOME = mkdtempSync(join(tmpdir(), "wordyard-browser-"));
const SURROUNDINGS = { cwd: HOME, env: { HOME } };
after(() => rmSync(HOME, { recursive: true }));
let filesMade = 0;

/** @param {string} extension */
function newFile(extension) {
  return join(HOME, `${++filesMade}.${extension}`);
}

/** @param {string} table Words and clues, as CSV. */
export function wordList(table) {
  const path = newFile("csv");
  writeFileSync(path, table);
  return path;
}

/** @param {string[]} args */
export function wordyard(...args) {
  return execFileSync(EXECUTABLE, args, { ...SURROUNDINGS, encoding: "utf8", stdio: "pipe" });
}

/**
 * Makes the same puzzles as a page and as JSON, which has their answers.
 * @param {"search" | "scramble" | "wheel"} game
 * @param {string[]} args
 */
export function generate(game, ...args) {
  const path = newFile("html");
  const jsonPath = newFile("json");
  for (const output of [path, jsonPath]) wordyard(game, "generate", "--seed", "1", ...args, "-o", output);
  const lines = readFileSync(jsonPath, "utf8").trim().split("\n");
  /** @type {Puzzle[]} */
  const puzzles = lines.map((line) => JSON.parse(line));
  return { path, url: pathToFileURL(path).href, jsonPath, puzzles, puzzle: puzzles[0] };
}

/** @typedef {{text: string, answer: string, span: boolean, cells: import("../../../src/web/types.js").Cell[]}} WoundWord */

/**
 * Makes a winding board as a page and as JSON. Its words have their cells as the page names them.
 * @param {string[]} args
 */
export function generateWinding(...args) {
  const { puzzles, puzzle, ...files } = generate("search", "--layout", "winding", ...args);
  /** @type {{id: string, grid: (string | null)[][], words: (Omit<WoundWord, "cells"> & {cells: number[][]})[]}} */
  const { id, grid, words } = /** @type {any} */ (puzzle);
  const wound = words.map((word) => ({ ...word, cells: word.cells.map(([row, col]) => ({ row, col })) }));
  return { ...files, id, grid, words: wound };
}

/**
 * Makes word wheels as a page, and gives the first as its JSON has it.
 * @param {string[]} args
 */
export function generateWheel(...args) {
  const { path, url, puzzle } = generate("wheel", ...args);
  /** @type {{center: string, words: string[], also: string[]}} */
  const wheel = /** @type {any} */ (puzzle);
  return { path, url, wheel };
}

/**
 * What a page holds of its first puzzle.
 * @param {string} path
 */
export function firstRecord(path) {
  const encoded = readFileSync(path, "utf8").match(/class="puzzle">([^<]+)/)?.[1] ?? "";
  return JSON.parse(Buffer.from(encoded, "base64").toString());
}

/**
 * The address of a page for a puzzle file.
 * @param {string} puzzleFile
 * @param {string[]} args
 */
export function printedPage(puzzleFile, ...args) {
  const path = newFile("html");
  wordyard("search", "print", puzzleFile, ...args, "-o", path);
  return pathToFileURL(path).href;
}

export class Server {
  url = "";
  #database = newFile("db");
  #options;
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {string[]} options */
  constructor(...options) {
    this.#options = [
      "--db",
      this.#database,
      "--floor-ms",
      "0",
      "--player-rate",
      "10000",
      "--address-rate",
      "10000",
      ...options,
    ];
  }

  /** @param {string} path Of a database, of which the server gets a copy. */
  restore(path) {
    copyFileSync(path, this.#database);
    return this;
  }

  /** After a stop, it starts at the same address. */
  async start() {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["scores", "serve", "--listen", address, ...this.#options];
    const started = spawn(EXECUTABLE, args, { ...SURROUNDINGS, stdio: ["ignore", "pipe", "ignore"] });
    this.#process = started;
    for await (const line of createInterface(started.stdout)) {
      this.url = line.replace("Listening on ", "");
      return this;
    }
    throw new Error("the server did not start");
  }

  /** As a crash would. */
  async stop() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /**
   * A page for the wheel of one of its games. No route tells a wheel's words, so this reads the database.
   * @param {number} game
   */
  wheelPage(game) {
    const sql = `SELECT json_extract(setup, '$.wheel') FROM games WHERE id = ${game}`;
    const [wheelFile, path] = [newFile("json"), newFile("html")];
    writeFileSync(wheelFile, execFileSync("sqlite3", ["-readonly", this.#database, sql]));
    wordyard("wheel", "print", wheelFile, "-o", path);
    return path;
  }

  /** @param {string[]} args */
  scores(...args) {
    return wordyard("scores", ...args, "--db", this.#database);
  }

  /**
   * @param {string} path
   * @param {{token?: string, body?: unknown}} options
   * @returns {Promise<any>}
   */
  async call(path, { token = "", body } = {}) {
    const headers = { Authorization: `Bearer ${token}` };
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
}
