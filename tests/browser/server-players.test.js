// Joining a server, and signing in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { buttonNamed, checkScreen, newPage, PHONE, see } from "./support/browser.js";
import { findWords, joinAndPlay, MOUSE } from "./support/players.js";
import { generate, PROJECT, Server } from "./support/program.js";
import { askToJoin, noteCode, signIn, stored, tokenOf } from "./support/pupils.js";

const river = generate("search", "otter", "vole", "--title", "River");
const server = await new Server().start();
after(() => server.stop());
server.scores("publish", river.jsonPath);
const link = `${server.url}/?puzzle=${river.puzzle.id}`;

test("a name and its code carry a game on to another device", async (t) => {
  const school = await newPage(t);
  await school.goto(link);
  await askToJoin(school, "Mole");
  const code = await noteCode(school);
  await see(school, ".progress", "0 of 2");
  await findWords(school, MOUSE, [river.puzzle.words[0]]);
  assert(!(await stored(school)).includes(code));

  const home = await newPage(t, PHONE);
  await home.goto(link);
  await askToJoin(home, "mole");
  await see(home, ".status", "If it is yours, type your code");
  await home.keyboard.type("c2c-2c2-c2c\n");
  await see(home, ".status", "do not match");
  await checkScreen(home);
  await signIn(home, "mole", code.toUpperCase().replaceAll("-", " "));
  await see(home, ".progress", "1 of 2");
});

test("a lost reply and a reload lose neither the name nor its code", async (t) => {
  const page = await newPage(t, PHONE);
  await page.goto(link);
  await page.route("**/v1/players", (route) => route.fetch().then(() => route.abort()));
  await askToJoin(page, "Badger");
  await see(page, ".banner", "No connection");
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto(link);
  await askToJoin(page, "Badger");
  await see(page, "h1", "Your code");
  await page.reload();
  await see(page, "h1", "Your code");
  await checkScreen(page);
  const code = await noteCode(page);
  await see(page, ".playing-as", "Badger");
  await checkScreen(page);
  assert.equal((await server.call("/v1/sessions", { body: { name: "Badger", code } })).name, "Badger");
});

test("signing out forgets the token, in every tab, and a name alone does not get back in", async (t) => {
  const page = await newPage(t);
  await page.goto(link);
  await joinAndPlay(page, MOUSE, "Ratty");
  const [game, token] = [page.url(), await tokenOf(page)];
  const [start, lobby] = [await page.context().newPage(), await page.context().newPage()];
  await start.goto(link);
  await see(start, ".playing-as", /Playing as .Ratty.\.Not you\?/);
  await lobby.goto(server.url);
  const forgotten = lobby.waitForResponse("**/v1/sessions");
  await buttonNamed(lobby, "Sign out").click();
  await forgotten;
  await assert.rejects(server.call("/v1/me", { token }), /no_token/);
  assert.doesNotMatch(await stored(lobby), new RegExp(`${token}|ratty`, "i"));
  await see(page, "h2", "Who is playing?");
  await askToJoin(start, "Ratty");
  await see(start, ".status", "name is taken");

  await start.getByLabel("I am new").check();
  await joinAndPlay(start, MOUSE, "Weasel");
  await start.goto(game);
  await see(start, ".bar", "Weasel");
});

test("Play starts a game only for the player whom the screen names", async (t) => {
  const page = await newPage(t);
  await page.goto(link);
  await joinAndPlay(page, MOUSE, "Stoat");
  await page.goto(link);
  await see(page, ".playing-as", "Stoat");
  // A tab is not told of its own changes, so this stands for one that missed the news.
  await page.evaluate(() => localStorage.removeItem("wordyard:player"));
  await buttonNamed(page, "Play").click();
  await page.getByLabel("I have a code").waitFor();
});

test("a player whom the teacher renames or gives a new code carries on", async (t) => {
  const page = await newPage(t);
  await page.goto(link);
  await joinAndPlay(page, MOUSE, "Tod");
  server.scores("player", "rename", "Tod", "Toad");
  const [code] = server.scores("player", "code", "Toad").match(/\w{3}-\w{3}-\w{3}/) ?? [""];
  await MOUSE.select(page, river.puzzle.words[0]);
  await see(page, "[role=alert]", "You were signed out");
  assert(await page.getByLabel("I have a code").isChecked());
  assert.equal(await page.getByLabel("Name").inputValue(), "Tod");
  await checkScreen(page);
  const lobby = await page.context().newPage();
  await lobby.goto(server.url);
  await see(lobby, ".lobby [role=alert]", "You were signed out");
  await lobby.close();
  await signIn(page, "Toad", code);
  await see(page, ".progress", "of 2");
  server.scores("player", "rename", "Toad", "Mr Toad");
  await page.goto(link);
  await see(page, ".playing-as", "Mr Toad");
});

test("of the tokens that release 0.2.0 stored, only the signed-in player's is kept", async (t) => {
  const fixtures = join(PROJECT, "tests/fixtures/released/0.2.0");
  const released = await new Server().restore(join(fixtures, "server.db")).start();
  t.after(() => released.stop());
  const { player, token } = JSON.parse(
    readFileSync(join(fixtures, "server-games.json"), "utf8").split("\n")[0],
  );
  const member = { name: player, token };
  const left = await released.call("/v1/players", { body: { name: "Hedgehog" } });
  const page = await newPage(t);
  await page.goto(`${released.url}/health`);
  const kept = {
    player: member,
    [`token ${member.name.toLowerCase()}`]: member.token,
    "token hedgehog": left.token,
  };
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`wordyard:${key}`, JSON.stringify(value));
  }, Object.entries(kept));
  await page.goto(released.url);
  await buttonNamed(page, "Get my code").waitFor();
  assert(!(await stored(page)).includes(left.token));

  await page.goto(`${released.url}/?game=scramble`);
  await buttonNamed(page, "Not you?").click();
  const code = await noteCode(page);
  await askToJoin(page, "Hedgehog");
  await see(page, ".status", "name is taken");
  await signIn(page, member.name, code);
  await page.locator(".rack .tile").first().waitFor();
});

test("a private server shows a visitor only the way in", async (t) => {
  const club = await new Server("--invite", "riverbank").start();
  t.after(() => club.stop());
  club.scores("publish", river.jsonPath);
  const clubLink = `${club.url}/?puzzle=${river.puzzle.id}`;
  const page = await newPage(t, PHONE);
  const response = await page.goto(clubLink);
  assert.match(
    response?.headers()["content-security-policy"] ?? "",
    /^default-src 'none'; script-src 'sha256-[^ ]+';/,
  );
  await askToJoin(page, "Kingfisher", "wildwood");
  await see(page, ".status", "not the invitation code");
  await checkScreen(page);
  await askToJoin(page, "Kingfisher", "Riverbank");
  const code = await noteCode(page);
  await buttonNamed(page, "Play").press("Enter");
  await see(page, ".progress", "0 of 2");
  await findWords(page, MOUSE, river.puzzle.words);
  await see(page, ".standing", "Rank 1 of 1");
  await page.goto(clubLink);
  await see(page, "td", "Kingfisher");
  await buttonNamed(page, "Not you?").click();
  await see(page, "h2", "Who is playing?");
  for (const address of [club.url, clubLink, `${club.url}/?player=Kingfisher`]) {
    await page.goto(address);
    await see(page, "h2", "Who is playing?");
    assert.doesNotMatch(await page.content(), /Kingfisher|River/);
  }

  for (const [name, typed] of [
    ["Kingfishr", code],
    ["Kingfisher", "C2C 2c2–ｃ２ｃ"],
  ]) {
    await askToJoin(page, name, typed);
    await see(page, ".status", "do not match");
    assert(await page.getByLabel("I have a code").isChecked());
    assert.equal(await page.getByLabel("Your code").inputValue(), typed);
    await page.getByLabel("I am new").check();
  }
  await askToJoin(page, "Kingfisher", code);
  await see(page, ".bar", "Kingfisher");
});
