// The rules of selecting letters and of placing tiles, which need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Selection } from "../../src/web/search/selection.js";
import { Arrangement, wordPositions } from "../../src/web/tiles/arrangement.js";
import { Retyping } from "../../src/web/tiles/retyping.js";

const GRID = ["ABCDE", "FGHIJ", "KLMNO", "PQRS."].map((row) =>
  Array.from(row, (it) => (it === "." ? null : it)),
);

/**
 * The letters that are selected after some gestures: "A" is a click, and "AC" a drag from A to C.
 * @param {string} gestures
 */
function selectedBy(gestures) {
  const cellOf = (/** @type {string} */ letter) => {
    const index = GRID.flat().indexOf(letter === "." ? null : letter);
    return { row: Math.floor(index / 5) + 1, col: (index % 5) + 1 };
  };
  const selection = new Selection(GRID);
  for (const [from, to] of gestures.split(" ")) {
    selection.press(cellOf(from));
    if (to) selection.drag(cellOf(to));
    selection.release();
  }
  return selection.cells.map(({ row, col }) => GRID[row - 1][col - 1]).join("");
}

test("a selection is always one straight, unbroken run", () => {
  const cases = {
    "A G M": "AGM",
    "C B A": "CBA",
    "B C A": "ABC",
    "A C": "C",
    "A B H": "H",
    "A B C A": "BC",
    "A B C D B": "A",
    "A .": "",
    "A AA": "",
    AI: "ABCD",
    AN: "AGMS",
    "E.": "EJO",
    "A B CE": "ABCDE",
    "A KM": "KLM",
  };
  for (const [gestures, letters] of Object.entries(cases))
    assert.equal(selectedBy(gestures), letters, gestures);
});

test("typing finds its tile, whatever its case, accents or length", () => {
  for (const [language, answer, typed] of [
    ["en", "C A T", "cxat"],
    ["fr", "E T E", "été"],
    ["es", "Ñ U N", "ñun"],
    ["de", "F U S S", "fuß"],
    ["tr", "I İ", "ıi"],
    ["nl", "IJ S I J", "ijsij"],
    ["nl", "B IJ", "bij"],
    ["hi", "कि ता ब", "किताब"],
    ["en", "c a t", "CAT"],
  ]) {
    const arrangement = new Arrangement(language);
    arrangement.update(answer.split(" ").reverse(), []);
    for (const key of typed) arrangement.type(key);
    assert.equal(arrangement.slots.map((_, position) => arrangement.letterIn(position)).join(" "), answer);
  }
});

test("a known letter takes its tile back from another slot, and a shuffle moves nothing placed", () => {
  const arrangement = new Arrangement("en");
  const spelt = () => arrangement.slots.map((_, position) => arrangement.letterIn(position) ?? "_").join("");
  arrangement.update([..."TAC"], []);
  for (const key of "ac") arrangement.type(key);
  arrangement.update([..."CTA"], []);
  assert.equal(spelt(), "AC_");
  arrangement.update([..."CTA"], ["C", null, null]);
  assert.equal(spelt(), "C__");
  arrangement.clear();
  assert.equal(spelt(), "C__");
});

test("an answer may be typed with its fixed letters or without them", () => {
  // Capitals are fixed in place.
  for (const [answer, ...ways] of [
    ["Pepper", "pepper", "epper"],
    ["PEpper", "pepper", "pper"],
    ["Llama", "llama", "lama"],
    ["Level", "level", "evel"],
    ["LEVEl", "level", "l"],
    ["Été", "ete", "té"],
    ["THE cat", "thecat", "cat"],
    ["THE Theme", "thetheme", "heme"],
    ["THE theme", "thetheme", "theme"],
    ["we AND ant", "weandant", "weant"],
  ]) {
    const letters = [...answer.replaceAll(" ", "")];
    const words = wordPositions(answer.split(" ").map((word) => word.length));
    const capitals = letters.map((letter) => letter.toUpperCase());
    for (const typed of ways) {
      const arrangement = new Arrangement("en");
      const known = letters.map((letter, position) => (letter === capitals[position] ? letter : null));
      arrangement.update([...capitals].reverse(), known);
      const retyping = new Retyping(arrangement, words, "en");
      const { other } = [...typed].map((key) => retyping.type(key))[typed.length - 1];
      const spelt = words.map((slots, word) =>
        (word === other?.word ? other.letters : slots.map((slot) => arrangement.letterIn(slot))).join(""),
      );
      assert.equal(spelt.join(" "), answer.toUpperCase(), `${typed} for ${answer}`);
    }
  }
});
