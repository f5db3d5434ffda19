// The server's page.

/** @import {Page} from "./support/browser.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { lineEnds } from "../../src/web/search/geometry.js";
import { buttonNamed, checkScreen, newPage, PHONE, see } from "./support/browser.js";
import { findWords, joinAndPlay, KEYBOARD, MOUSE, PLAYERS, TOUCH } from "./support/players.js";
import { generate, Server } from "./support/program.js";
import { unscramble } from "./support/scramble.js";

const MOVES = "**/v1/games/*/moves";
const river = generate(
  "search",
  "otter",
  "badger",
  "vole",
  "heron",
  "--message",
  "Row on home",
  "--title",
  "<i>River</i>",
);
const server = await new Server().start();
after(() => server.stop());
server.scores("publish", river.jsonPath);
const riverLink = `${server.url}/?puzzle=${river.puzzle.id}`;

/**
 * Stops the page's clock, so that a right answer stays in view however busy the machine is.
 * @param {Page} page
 */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/**
 * What another client needs to reach the game that a page is playing.
 * @param {Page} page
 */
async function gameInView(page) {
  const token = await page.evaluate(() => JSON.parse(localStorage["wordyard:player"]).token);
  return { path: `/v1/games/${new URL(page.url()).searchParams.get("play")}`, token };
}

for (const player of PLAYERS) {
  test(`a published puzzle is joined, played to the end and ranked by ${player.name}`, async (t) => {
    const page = await newPage(t, player.device);
    await page.goto(server.url);
    await player.press(page.getByRole("link", { name: "<i>River</i>" }));
    await joinAndPlay(page, player, `<b>${player.name}`);
    await findWords(page, player, river.puzzle.words);
    await player.spell(page, "ROWONHOME");
    await see(page, ".standing", /Rank \d of \d/);
    await player.press(buttonNamed(page, "Scores"));
    await see(page, "tr[aria-current]", `<b>${player.name}`);
    assert(JSON.stringify(await server.call("/v1/boards")).includes(`<b>${player.name}`));
  });
}

for (const player of [MOUSE, TOUCH]) {
  test(`the timed scramble is played to a loss by ${player.name}`, async (t) => {
    const page = await newPage(t, player.device);
    await stopClock(page);
    await page.goto(server.url);
    await player.press(page.getByRole("link", { name: "Today's scramble" }));
    await joinAndPlay(page, player, `scrambler by ${player.name}`);
    await player.press(buttonNamed(page, "Hint"));
    await page.locator("[data-tone=hint]").waitFor();
    await player.spell(page, await unscramble(page));
    await player.press(buttonNamed(page, "Check"));
    await see(page, ".points", "+");
    for (let missed = 1; missed <= 3; missed++) {
      await player.press(buttonNamed(page, "Next"));
      await player.press(buttonNamed(page, "Skip"));
    }
    await see(page, ".ending", /Game over.*Words1.*Rank \d of \d/);
  });
}

test("the timed scramble is won by keyboard", async (t) => {
  const page = await newPage(t);
  await stopClock(page);
  await page.goto(`${server.url}/?game=scramble`);
  await joinAndPlay(page, KEYBOARD, "winner");
  for (let word = 1; word <= 25; word++) {
    await KEYBOARD.spell(page, await unscramble(page));
    await page.keyboard.press("Enter");
    await page.locator(".verdict.right, .ending").waitFor();
    await page.clock.fastForward(1200);
    await page.locator(".verdict").waitFor({ state: "detached" });
  }
  await see(page, ".ending", /You win!Levels5.*Words25.*Rank 1 of/);
});

test("a word whose time runs out is failed", async (t) => {
  const page = await newPage(t);
  await stopClock(page);
  await page.goto(`${server.url}/?game=scramble`);
  await joinAndPlay(page, MOUSE, "dreamer");
  await unscramble(page);
  await page.clock.fastForward("01:30");
  await see(page, ".status", "Time is up");
});

test("every screen suits a phone and a screen reader", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(server.url);
  await see(page, ".feature", "Today's word search");
  await checkScreen(page);
  await page.getByRole("link", { name: "Timed scramble" }).tap();
  await see(page, "h1", "Timed scramble");
  await checkScreen(page);
  await joinAndPlay(page, TOUCH, "reader");
  await unscramble(page);
  await checkScreen(page);
  await buttonNamed(page, "Skip").tap();
  await see(page, ".status", "It was");
  await checkScreen(page);
  await buttonNamed(page, "End game").tap();
  await buttonNamed(page, "Sure?").tap();
  await see(page, ".standing", "Not ranked");
  await checkScreen(page);
  await buttonNamed(page, "Another game").tap();
  await page.getByRole("link", { name: "Today's word search" }).tap();
  await buttonNamed(page, "Play").tap();
  await see(page, ".progress", "0 of");
});

test("a lost reply, a lost request, a reload and a crash lose no move and count none twice", async (t) => {
  const page = await newPage(t);
  await page.goto(riverLink);
  await joinAndPlay(page, MOUSE, "unlucky");
  const [first, second, third, fourth] = river.puzzle.words;
  const dropReply = async (/** @type {import("playwright-core").Route} */ route) => {
    await route.fetch();
    await route.abort();
  };

  // The server takes a hint, which would count twice if it were sent again as a new move.
  await page.route(MOVES, dropReply, { times: 1 });
  await page.keyboard.press("?");
  await see(page, ".status", "starts in row");

  // The server has one move and not the next two, and the page is reloaded before it hears of any.
  await page.route(MOVES, dropReply);
  await page.keyboard.press("?");
  await see(page, ".banner", "No connection");
  await MOUSE.select(page, first);
  await MOUSE.select(page, second);
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goBack();
  await see(page, ".progress", "2 of 4");

  await server.stop();
  await MOUSE.select(page, third);
  await see(page, ".banner", "No connection");
  await server.start();
  await see(page, ".progress", "3 of 4");

  await findWords(page, MOUSE, [fourth]);
  await page.reload();
  await page.locator(".finale").waitFor();
  await page.keyboard.type("row on home");
  await see(page, ".facts", "Hints2");
  const { path, token } = await gameInView(page);
  assert.equal((await server.call(path, { token })).number, 2 + 4 + 3);
});

test("a game that moved on in a terminal is shown as the server has it", async (t) => {
  const page = await newPage(t);
  await page.goto(riverLink);
  await joinAndPlay(page, MOUSE, "two places");
  const { path, token } = await gameInView(page);
  const move = { type: "claim", ...lineEnds(river.puzzle.words[0]) };
  await server.call(`${path}/moves`, { token, body: { number: 1, move } });
  await page.keyboard.press("?");
  await see(page, ".progress", "1 of 4");
  await findWords(page, MOUSE, [river.puzzle.words[1]]);
});

test("the page is in the language of the browser", async (t) => {
  const page = await newPage(t, { locale: "ar-EG" });
  await page.goto(riverLink);
  await see(page, "h2", "<i>River</i>");
  assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, document.dir]), ["ar", "rtl"]);
});
