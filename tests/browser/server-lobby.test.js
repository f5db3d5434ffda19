// A server's lobby and boards, and links that are wrong.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { lineEnds } from "../../src/web/search/geometry.js";
import { buttonNamed, checkScreen, newPage, PHONE, see } from "./support/browser.js";
import { findWords, joinAndPlay, MOUSE, TOUCH } from "./support/players.js";
import { generate, Server } from "./support/program.js";

const river = generate("search", "otter", "vole", "--title", "River");
const wood = generate("search", "stoat", "owl", "--title", "Wood");
const server = await new Server().start();
after(() => server.stop());
for (const { jsonPath } of [river, wood]) server.scores("publish", jsonPath);

/**
 * Joins and solves the river's puzzle with no browser.
 * @param {string} name
 */
async function solveAs(name) {
  const { token } = await server.call("/v1/players", { body: { name } });
  const { game } = await server.call("/v1/games", {
    token,
    body: { game: "search", puzzle: river.puzzle.id },
  });
  for (const [position, word] of river.puzzle.words.entries()) {
    const body = { number: position + 1, move: { type: "claim", ...lineEnds(word) } };
    await server.call(`/v1/games/${game}/moves`, { token, body });
  }
}

test("the last of a class of 30 sees their own row and progress, and ranks keep up", async (t) => {
  const name = "Wilhelmina Featherstonehaugh-Cholmondely";
  const page = await newPage(t, PHONE);
  await page.clock.install();
  await page.goto(`${server.url}/?puzzle=${river.puzzle.id}`);
  await joinAndPlay(page, TOUCH, name);
  // Its 20 seconds put every classmate ahead.
  await page.keyboard.press("?");
  await findWords(page, TOUCH, river.puzzle.words);
  await see(page, ".standing", "Rank 1 of 1");
  for (let pupil = 1; pupil <= 28; pupil++) await solveAs(`Pupil ${pupil}`);
  await page.clock.fastForward(5000);
  await see(page, ".standing", "Rank 29 of 29");

  await page.goto(`${server.url}/?puzzle=${wood.puzzle.id}`);
  await see(page, ".playing-as", name);
  await checkScreen(page);
  await buttonNamed(page, "Play").tap();
  await see(page, ".progress", "0 of 2");
  await page.goto(server.url);
  await see(page, ".choice", /River.*Time to beat: \d+:\d\d\.\d.*Done/);
  await see(page, ".choice", /Wood.*Started/);
  await see(page, "tr[aria-current]", `29${name}`);
  assert.equal(await page.locator("tbody tr").count(), 6);
  assert.equal(await page.locator("h1 bdi").evaluate((heading) => heading.getClientRects().length), 1);
  await checkScreen(page);
  await solveAs("Latecomer");
  await page.clock.fastForward(5000);
  await see(page, "tr[aria-current]", `30${name}`);
});

test("a wrong link says what is wrong, and leads to the lobby", async (t) => {
  const page = await newPage(t, PHONE);
  for (const [path, complaint] of [
    [`/?puzzle=${generate("search", "cat").puzzle.id}`, "no such puzzle"],
    ["/?puzzle=", "no such puzzle"],
    ["/?game=chess", "link is not right"],
    ["/homework", "link is not right"],
    ["/homework/week/1?puzzle=2", "link is not right"],
    ["//", "link is not right"],
  ]) {
    await page.goto(server.url + path);
    await see(page, ".status", complaint);
    await buttonNamed(page, "All games").press("Enter");
    await see(page, ".choice", "River");
    assert.equal(page.url(), `${server.url}/`);
  }
  await page.goto(`${server.url}/?puzzle=${river.puzzle.id}.`);
  await see(page, ".status", "no such puzzle");
  await checkScreen(page);
  await page.getByRole("link", { name: "River" }).tap();
  await see(page, "h2", "River");
});

test("a wrong link leads to the lobby without scripts too", async (t) => {
  const page = await newPage(t, { javaScriptEnabled: false });
  for (const path of ["/?puzzle=1.", "/homework/week"]) {
    assert.equal((await page.goto(server.url + path))?.status(), 404);
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("cell", { name: "Wood" }).waitFor();
  }
});

test("the page plays under a proxy's path that has no last slash", async (t) => {
  const page = await newPage(t);
  await page.route("**/*", async (route) => {
    const url = route.request().url();
    if (!url.includes("/games4b")) return route.fulfill({ status: 404, body: "Not found" });
    await route.fulfill({ response: await route.fetch({ url: url.replace(/\/games4b\/?/, "/") }) });
  });
  await page.goto(`${server.url}/games4b?puzzle=${wood.puzzle.id.toLowerCase().replaceAll("-", "")}`);
  await joinAndPlay(page, MOUSE, "Proxy");
  await findWords(page, MOUSE, wood.puzzle.words);
  await see(page, ".standing", "Rank 1 of 1");
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
