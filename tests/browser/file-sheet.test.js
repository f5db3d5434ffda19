// Scramble sheets in a file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, checkScreen, newPage, PHONE, see } from "./support/browser.js";
import { KEYBOARD, PLAYERS, TOUCH } from "./support/players.js";
import { generate, wordList } from "./support/program.js";

const riddle = generate(
  "scramble",
  "fish",
  "toad",
  "weed",
  "--message",
  "So wet",
  "--riddle",
  "How is the river?",
);

for (const player of PLAYERS) {
  test(`a riddle scramble is played to the end by ${player.name}`, async (t) => {
    const page = await newPage(t, player.device);
    await page.goto(riddle.url);
    for (const word of riddle.puzzle.words) {
      await player.spell(page, word.answer);
      await see(page, ".solved", word.text);
    }
    await see(page, ".finale h2", "How is the river?");
    const circled = await page.locator(".circle").allTextContents();
    assert.deepEqual(circled.sort(), [..."SOWET"].sort());
    await player.spell(page, "SOWET");
    await see(page, ".ending", "So wet");
  });
}

test("a sheet has clues, a bank and hints, takes another real word, and survives a reload", async (t) => {
  const list = wordList("word,clue\nlemon,Sour\nice cream,Cold\n");
  const { url, puzzle } = generate("scramble", "--words-file", list, "--hint", "clue", "--word-bank");
  const page = await newPage(t, PHONE);
  await page.goto(url);
  await see(page, ".words", "ice creamlemon");
  if (puzzle.words[0].text !== "lemon") await buttonNamed(page, "Skip").tap();
  await see(page, ".prompt", "Sour");
  await TOUCH.spell(page, "LMNOE");
  await see(page, ".status", "Not quite");
  await checkScreen(page);
  await buttonNamed(page, "Clear").tap();
  await TOUCH.spell(page, "MELON");
  await see(page, ".prompt", "Cold");
  await buttonNamed(page, "Hint").tap();
  await page.reload();
  await see(page, ".progress", "1 of 2");
  await see(page, ".slot:disabled", "I");
  await TOUCH.spell(page, "CECREAM");
  await see(page, ".facts", "Hints1");
});

test("a sheet's key suits a phone and a screen reader", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(generate("scramble", "otter", "badger", "--title", "Wood", "--key").url);
  await page.getByRole("link", { name: "Wood: answers" }).tap();
  await see(page, ".answers", /badger/i);
  await checkScreen(page);
});

test("a Dutch IJ is one tile, which two keys type", async (t) => {
  const { url } = generate("scramble", "ijsvis", "--language", "nl");
  const page = await newPage(t);
  await page.goto(url);
  assert.equal(await page.locator(".tile").count(), 5);
  await KEYBOARD.spell(page, "ijsvis");
  await page.locator(".ending").waitFor();
});
