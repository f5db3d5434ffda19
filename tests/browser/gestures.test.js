// One gesture does one thing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lineCells } from "../../src/web/search/geometry.js";
import { buttonNamed, newPage, see } from "./support/browser.js";
import { doubleTap, findWords, gridCell, KEYBOARD, MOUSE, TOUCH } from "./support/players.js";
import { generate, Server } from "./support/program.js";

const river = generate("search", "otter", "badger", "vole", "heron", "--message", "Row on home");

for (const player of [MOUSE, TOUCH]) {
  test(`a double tap on a file's buttons does one thing, by ${player.name}`, async (t) => {
    const page = await newPage(t, player.device);
    await page.goto(river.url);
    await doubleTap(buttonNamed(page, "Sound"));
    assert.equal(await buttonNamed(page, "Sound").getAttribute("aria-pressed"), "false");
    await doubleTap(buttonNamed(page, "Hint"));
    await findWords(page, player, river.puzzle.words);
    await doubleTap(buttonNamed(page, "Hint"));
    await doubleTap(buttonNamed(page, "Give up"));
    await doubleTap(buttonNamed(page, "Sure?"));
    await see(page, ".facts", "Hints2");
    await doubleTap(buttonNamed(page, "Play again"));
    await see(page, "[role=timer]", /0:[01]\d/);
    assert.equal(await page.locator("[aria-selected], .hint-marks circle").count(), 0);
  });

  test(`tiles and letters take every quick tap, by ${player.name}`, async (t) => {
    const page = await newPage(t, player.device);
    await page.goto(river.url);
    await doubleTap(gridCell(page, river.puzzle.words[0]));
    assert.equal(await page.locator("[aria-selected]").count(), 0);
    await findWords(page, player, river.puzzle.words);
    await doubleTap(page.locator(".tile").first(), async () => {
      assert.equal(await page.locator(".shield").isVisible(), false);
    });
    assert.equal(await page.locator(".slot:not(:empty)").count(), 1);
  });
}

test("the winning tap does not press what appears under it", async (t) => {
  const { url, puzzle } = generate("search", "otter");
  const page = await newPage(t, { ...TOUCH.device, bypassCSP: true });
  await page.goto(url);
  // Wherever the last letter is, "Play again" will be there.
  await page.addStyleTag({ content: ".ending .primary { position: fixed; inset: 0; z-index: 5 }" });
  const cells = lineCells(puzzle.words[0]).map((cell) => gridCell(page, cell));
  for (const cell of cells.slice(0, -1)) await cell.tap();
  await doubleTap(cells[4], () => see(page, ".ending", "Solved"));
  await page.reload();
  await see(page, ".ending", "Solved");
});

test("a key that is held down does one thing", async (t) => {
  const page = await newPage(t);
  await page.goto(river.url);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("?");
  await page.keyboard.up("?");
  await findWords(page, MOUSE, river.puzzle.words);
  await buttonNamed(page, "Give up").focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await KEYBOARD.press(buttonNamed(page, "Sure?"));
  await see(page, ".facts", "Hints1");
});

test("a double tap on a server's buttons does one thing", async (t) => {
  const server = await new Server().start();
  t.after(() => server.stop());
  const page = await newPage(t, TOUCH.device);
  /** @type {string[]} */
  const sent = [];
  page.on("request", (request) => {
    if (request.method() === "POST" && request.url().includes("/v1/games")) {
      sent.push(request.postDataJSON().move?.type ?? "start");
    }
  });
  await page.goto(`${server.url}/?game=scramble`);
  await page.getByLabel("Name").fill("twice");
  await doubleTap(buttonNamed(page, "Play"), () => page.locator(".code").waitFor());
  await doubleTap(buttonNamed(page, "I have written it down"), () => page.locator(".rack").waitFor());
  for (const tile of await page.locator(".rack .tile").all()) await tile.tap();
  await doubleTap(buttonNamed(page, "Check"), () => page.locator(".status:not([data-tone=plain])").waitFor());
  await doubleTap(buttonNamed(page, "End game"));
  await doubleTap(buttonNamed(page, "Sure?"), () => page.locator(".ending").waitFor());
  assert.deepEqual(sent, ["start", "next", "answer", "quit"]);
  assert(await page.locator(".ending").isVisible());
});
