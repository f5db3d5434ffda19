// Solves the timed scramble.

/** @import {Page} from "./browser.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "./program.js";

/**
 * A word for the dealt letters, from the lists that the server deals from.
 * @param {Page} page
 * @param {string} start What it is known to start with.
 */
export async function unscramble(page, start = "") {
  await page.locator(".rack .tile").first().waitFor();
  const letters = (await page.locator(".rack .tile").allTextContents()).sort();
  const list = readFileSync(join(PROJECT, `data/scramble/${letters.length}.txt`), "utf8");
  const words = list.split("\n").map((line) => line.split(":")[0].toUpperCase());
  const word = words.find(
    (listed) => listed.startsWith(start) && [...listed].sort().join() === letters.join(),
  );
  assert(word, `no word has the letters ${letters}`);
  return word;
}
