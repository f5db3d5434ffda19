// Placing tiles, on a scramble sheet and in a finale.

/** @import {Page} from "./support/browser.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, newPage, PHONE, see } from "./support/browser.js";
import { findWords, joinAndPlay, KEYBOARD, TOUCH } from "./support/players.js";
import { generate, Server } from "./support/program.js";

/**
 * The slots in view, with fixed letters in capitals.
 * @param {Page} page
 */
function slots(page) {
  return page.locator(".slot:visible").evaluateAll((all) => {
    const text = (/** @type {Element} */ slot) => slot.textContent || "_";
    return all.map((slot) => (slot.matches(":disabled") ? text(slot) : text(slot).toLowerCase())).join("");
  });
}

/**
 * A phone on which a search has come to its finale.
 * @param {import("node:test").TestContext} t
 * @param {string[]} args
 */
async function openFinale(t, ...args) {
  const { url, puzzle } = generate("search", ...args);
  const page = await newPage(t, { ...PHONE, viewport: { width: 390, height: 720 } });
  await page.goto(url);
  await findWords(page, TOUCH, puzzle.words);
  return page;
}

const PADDED = ["otter", "vole", "--size", "9", "--pad-message", "--message"];

test("a message that repeats a word is tapped from start to end", async (t) => {
  const page = await openFinale(t, ...PADDED, "The cat and the hat");
  await TOUCH.spell(page, "THECATANDTHEHA");
  assert.equal(await slots(page), "THECATANDTHEha_");
  await TOUCH.spell(page, "T");
  await see(page, ".ending", "Solved");
});

test("a finale keeps its tiles through a reload and a hint, and is then typed whole", async (t) => {
  const page = await openFinale(t, ...PADDED, "Pepper pot");
  await TOUCH.spell(page, "PE");
  await page.reload();
  assert.equal(await slots(page), "pe_______");
  await buttonNamed(page, "Hint").tap();
  assert.equal(await slots(page), "PEP______");
  await KEYBOARD.spell(page, "pepper pot");
  await see(page, ".facts", "Hints1");
});

test("a game that is played again has no tiles from the last", async (t) => {
  const page = await openFinale(t, ...PADDED, "Pepper pot");
  await TOUCH.spell(page, "PE");
  for (const name of ["Give up", "Sure?", "Play again"]) await buttonNamed(page, name).tap();
  await findWords(page, TOUCH, generate("search", ...PADDED, "Pepper pot").puzzle.words);
  assert.equal(await slots(page), "_________");
});

test("a word whose first letter is given is typed with it or without", async (t) => {
  const page = await newPage(t);
  for (const [word, typed] of [
    ["pepper", "pepper"],
    ["pepper", "epper"],
    ["llama", "lama"],
    ["level", "level"],
  ]) {
    await page.addInitScript(() => localStorage.clear());
    await page.goto(generate("scramble", word, "--hint", "first-letter").url);
    await KEYBOARD.spell(page, typed.slice(0, -1));
    assert.equal(await page.locator("[data-tone=bad]").count(), 0, typed);
    await KEYBOARD.spell(page, typed.slice(-1));
    await see(page, ".ending", "Solved");
  }
});

test("a sheet's hint adds a letter to those placed, and a reload keeps the word in hand", async (t) => {
  const { url, puzzle } = generate("scramble", "lander", "lemon");
  const page = await newPage(t, PHONE);
  await page.goto(url);
  await buttonNamed(page, "Skip").tap();
  // MELON is as right as LEMON.
  const starts = { lander: ["LAN", "LAND__"], lemon: ["MEL", "MELO_"] };
  for (const { text, answer } of puzzle.words.reverse()) {
    const [start, hinted] = starts[/** @type {keyof typeof starts} */ (text)];
    await TOUCH.spell(page, start);
    await page.reload();
    assert.equal(await slots(page), start.toLowerCase().padEnd(answer.length, "_"));
    await buttonNamed(page, "Hint").tap();
    assert.equal(await slots(page), hinted);
    await buttonNamed(page, "Skip").tap();
  }
});

test("a finale is all in view on a phone, and its used letters look used", async (t) => {
  const page = await openFinale(t, "--theme", "ocean", "--finale");
  for (const part of [".board", ".finale"]) {
    const box = await page.locator(part).boundingBox();
    assert(box && box.y >= 0 && box.y + box.height <= 720, `${part}: ${JSON.stringify(box)}`);
  }
  const last = page.locator(".leftover").last();
  await last.tap();
  await last.tap();
  assert.equal(await page.locator(".slot:not(:empty)").count(), 1);
  assert.match((await last.getAttribute("class")) ?? "", /used/);
  await page.locator(".tile:not([aria-disabled])").first().tap();
  assert.equal(await page.locator(".used").count(), 2);
  await buttonNamed(page, "Clear").tap();
  assert.equal(await page.locator(".used").count(), 0);
});

test("a padded message keeps its instruction, and a long word its line", async (t) => {
  const page = await openFinale(t, ...PADDED, "Congratulations all");
  await see(page, ".finale .note", /Going row by row.* 18\./);
  assert.equal(await page.locator(".leftover").count(), 18);
  const tops = await page
    .locator(".slot-word:first-child .slot")
    .evaluateAll((all) => all.map((slot) => slot.getBoundingClientRect().top));
  assert.equal(new Set(tops).size, 1);
});

test("the timed scramble keeps its tiles through a reload", async (t) => {
  const server = await new Server().start();
  t.after(() => server.stop());
  const page = await newPage(t, PHONE);
  await page.goto(`${server.url}/?game=scramble`);
  await joinAndPlay(page, TOUCH, "reloader");
  await page.locator(".tile").first().tap();
  const placed = await slots(page);
  assert.match(placed, /^[a-z]_+$/);
  await page.reload();
  await page.locator(".rack").waitFor();
  assert.equal(await slots(page), placed);
});

test("a finale's hint sends back the tiles after a mistake or a gap", async (t) => {
  for (const hasGap of [false, true]) {
    const page = await openFinale(t, ...PADDED, "A leopard never");
    await TOUCH.spell(page, "ALEOPADR");
    if (hasGap) await page.locator(".slot").nth(6).tap();
    await buttonNamed(page, "Hint").tap();
    assert.equal(await slots(page), "ALEOPAR______");
    await TOUCH.spell(page, "DNEVER");
    await see(page, ".ending", "Solved");
  }
});

test("a sheet's hint sends back the tiles after a mistake", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(generate("scramble", "pepper").url);
  await TOUCH.spell(page, "PEPEP");
  await buttonNamed(page, "Hint").tap();
  await TOUCH.spell(page, "E");
  assert.equal(await slots(page), "PEPPe_");
});

test("the timed scramble's Letter sends back the tiles after a mistake or a gap", async (t) => {
  const server = await new Server().start();
  t.after(() => server.stop());
  const page = await newPage(t, PHONE);
  await page.goto(`${server.url}/?game=scramble`);
  await joinAndPlay(page, TOUCH, "muddler");
  await page.locator(".rack").waitFor();
  for (const tile of await page.locator(".tile").all()) await tile.tap();
  // The word is not known here, so only a gap is sure to be wrong.
  await page.locator(".slot").first().tap();
  await buttonNamed(page, "Letter").tap();
  await see(page, ".status", "One more letter");
  await page.locator(".tile:not([aria-disabled])").first().tap();
  assert.match(await slots(page), /^[A-Z][a-z]_+$/);
});
