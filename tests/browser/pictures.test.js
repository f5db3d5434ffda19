// Games that are played by their pictures, in a file and on a server.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { checkScreen, newPage, PHONE, see } from "./support/browser.js";
import { findWords, joinAndPlay, MOUSE, TOUCH } from "./support/players.js";
import { generate, PROJECT, Server, wordList } from "./support/program.js";

const photo = join(PROJECT, "tests/fixtures/pictures/logo.jpg");
const list = wordList(`word,clue,picture\nfish,A fish swims,🐟\nship,,🚢\nbadge,,${photo}\n`);
const search = generate("search", "--words-file", list, "--show", "pictures");

/**
 * The text alternative of each picture, once it has been drawn.
 * @param {import("./support/browser.js").Page} page
 */
async function alternatives(page) {
  await page.locator(".picture").first().waitFor();
  return page.evaluate(() =>
    Promise.all(Array.from(document.images, (image) => image.decode().then(() => image.alt))),
  );
}

/** @param {import("./support/browser.js").Page} page */
async function checkList(page) {
  const [photograph, fish, ship] = await alternatives(page);
  assert.deepEqual([photograph, ship], ["Picture 1", "Picture 3"]);
  assert.match(fish, /^Picture 2: A _+ swims$/);
  assert.doesNotMatch(await page.locator(".words").ariaSnapshot(), /fish|ship|badge|🐟|🚢/u);
  await checkScreen(page);
}

test("a file shows pictures that name no answer, and puts each word under its own", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(search.url);
  await checkList(page);
  await findWords(page, TOUCH, search.puzzle.words.slice(0, 1));
  await see(page, ".words li:nth-child(2)", "fish");
});

test("a server shows the same pictures", async (t) => {
  const server = await new Server().start();
  t.after(() => server.stop());
  server.scores("publish", search.jsonPath);
  const page = await newPage(t);
  await page.goto(`${server.url}/?puzzle=${search.puzzle.id}`);
  await joinAndPlay(page, MOUSE, "Otter");
  await checkList(page);
  await findWords(page, MOUSE, search.puzzle.words);
  await see(page, ".ending", /./);
});

test("a scramble sheet shows the picture of the word in hand", async (t) => {
  const { url, puzzle } = generate("scramble", "--words-file", list, "--show", "pictures");
  const page = await newPage(t, PHONE);
  await page.goto(url);
  assert.match((await alternatives(page)).join(), /^Picture 1/);
  await checkScreen(page);
  await TOUCH.spell(page, puzzle.words[0].answer);
  await page.getByAltText(/^Picture 2/).waitFor();
});
