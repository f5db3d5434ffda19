// Games are recorded on a real server, and replayed through the rules that a file carries.

/** @import {SearchMove, SearchView, WheelMove, WheelView} from "../../src/web/types.js" */
/** @import {Puzzle, WoundWord} from "./support/program.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SearchRules } from "../../src/web/file/search-rules.js";
import { WheelRules } from "../../src/web/file/wheel-rules.js";
import { WindingRules } from "../../src/web/file/winding-rules.js";
import { DIRECTIONS, lineEnds, moved, spelling } from "../../src/web/search/geometry.js";
import { firstRecord, generate, generateWinding, Server } from "./support/program.js";

const GAMES_OF_EACH = 4;
/** A file goes round its shuffles after this many, where a server goes on to new ones. */
const MAX_RESHUFFLES = 5;
const PUZZLES = [
  { show: "words", args: ["otter", "sea otter", "eel", "level", "--message", "No, no: row on home"] },
  { show: "clues", args: ["--theme", "animals", "--pick", "5", "--secret-word", "yak"] },
  { show: "count", args: ["cat", "dog", "hen", "--shape", "heart", "--size", "9"] },
  { show: "words", args: ["cat", "dog", "--size", "8", "--message", "Good pets", "--pad-message"] },
  { show: "words", args: ["ijs", "egel", "--language", "nl", "--message", "Wij zijn blij"] },
  { show: "words", args: ["חתול", "כלב", "ארנב", "--language", "he", "--message", "שלום לכולם"] },
].map(({ show, args }) => ({ show, args, ...generate("search", ...args, "--show", show) }));

const BOARDS = [
  { show: "count", args: ["--theme", "ocean"] },
  { show: "words", args: ["otter", "sea otter", "level", "eel", "heron", "badger"] },
  { show: "clues", args: ["--theme", "animals"] },
  { show: "count", args: ["Bären", "Füße", "der Löwe", "Straße", "Käfer", "--language", "de"] },
  { show: "count", args: ["ijsbeer", "konijn", "egel", "zwijn", "--language", "nl"] },
  { show: "count", args: ["niño", "árbol", "cigüeña", "ratón", "--language", "es"] },
  { show: "count", args: ["ёжик", "зайчик", "медведь", "белка", "--language", "ru"] },
  { show: "count", args: ["inek", "ıspanak", "kirpi", "çiçek", "--language", "tr"] },
  { show: "words", args: ["חתולים", "כלבים", "ארנבת", "תרנגול", "--language", "he"] },
  { show: "words", args: ["sheep", "shark", "cheetah", "thrush", "chicken", "--graphemes", "sh,ee,ch,th"] },
].map(({ show, args }) => ({ show, args, ...generateWinding(...args, "--show", show) }));

const server = new Server();
for (const { jsonPath } of [...PUZZLES, ...BOARDS]) server.scores("publish", jsonPath);
await server.start();
after(() => server.stop());
const eventsSeen = new Set();
const wheelEventsSeen = new Set();

/**
 * Seeded numbers below a limit, by Park and Miller's generator.
 * @param {number} seed
 */
function dice(seed) {
  let state = seed * 7919;
  return (/** @type {number} */ limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/**
 * A move such as the page makes, right or wrong.
 * @param {Puzzle} puzzle
 * @param {SearchView} view
 * @param {(limit: number) => number} roll
 * @returns {SearchMove}
 */
function someMove(puzzle, view, roll) {
  const kind = roll(12);
  if (kind < 2) return { type: "hint" };
  if (view.finale && puzzle.message) {
    const words = puzzle.message.text.toUpperCase().match(/\p{L}+/gu) ?? [];
    const word = words[roll(words.length)];
    if (kind < 3) return { type: "reshuffle" };
    if (kind < 5) return { type: "finale_hint", placed: words.join("").slice(0, roll(6)) + word.slice(1) };
    if (kind < 7) return { type: "finale_words", answer: [...word].reverse().join("") };
    if (kind < 9) return { type: "finale_words", answer: word, word: roll(words.length) };
    if (kind < 11) return { type: "finale_words", answer: word };
    return roll(2) ? { type: "give_up" } : { type: "finale_words", answer: words.join(" ") };
  }
  const word = puzzle.words[roll(puzzle.words.length)];
  const { from, to } = lineEnds(word);
  if (kind < 3) return { type: "claim", from, to: { row: roll(12) + 1, col: roll(12) + 1 } };
  // The end of SEA OTTER spells OTTER.
  if (kind < 6) return { type: "claim", from: moved(from, word.direction, Math.min(3, word.length - 1)), to };
  return kind < 9 ? { type: "claim", from, to } : { type: "claim", from: to, to: from };
}

/**
 * A move on a winding board, right or wrong.
 * @param {WoundWord[]} words
 * @param {string[]} extras
 * @param {SearchView} view
 * @param {(limit: number) => number} roll
 * @returns {SearchMove}
 */
function someWindingMove(words, extras, { grid, language }, roll) {
  const { text, answer, cells } = words[roll(words.length)];
  const unfinished = roll(2) === 0;
  const wander = [cells[0]];
  for (let steps = roll(5); steps >= 0; steps--) wander.unshift(moved(wander[0], DIRECTIONS[roll(8)], 1));
  const extra = extras[roll(5) % extras.length] ?? "zzz";
  /** @type {SearchMove[]} */
  const moves = [
    { type: "hint" },
    { type: "hint" },
    { type: "trace", cells, unfinished },
    { type: "trace", cells: [...cells].reverse(), unfinished },
    // The end of SEA OTTER spells OTTER.
    { type: "trace", cells: cells.slice(-5), unfinished },
    { type: "trace", cells: cells.slice(0, 4), unfinished },
    { type: "trace", cells: [cells[0], cells[cells.length - 1]], unfinished },
    { type: "trace", cells: wander.filter(({ row, col }) => row > 0 && col > 0), unfinished },
    { type: "word", text: roll(2) ? text : ` ${answer.toLocaleLowerCase(language ?? "en")}!` },
    { type: "word", text: spelling(grid, wander) || "?" },
    { type: "word", text: `${text}q` },
    { type: "word", text: extra },
    { type: "word", text: extra.toLowerCase() },
  ];
  return moves[roll(moves.length)];
}

/**
 * All that the page reads of a view.
 * @param {SearchView} view
 */
function seen({ grid, words, hints, par_ms, winding, finale, recap }) {
  return {
    grid,
    words,
    hints,
    par_ms,
    winding,
    finale: finale && [finale.letters, finale.lengths, finale.known, finale.in_order, finale.by_word],
    recap: recap && [recap.message, recap.gave_up],
  };
}

/**
 * Plays a game on the server and by a file's rules, and compares them after each move.
 * @param {SearchRules | WindingRules} rules
 * @param {string} token
 * @param {{puzzle: string, show: string}} game
 * @param {(view: SearchView) => SearchMove} nextMove
 */
async function compare(rules, token, game, nextMove) {
  let turn = await server.call("/v1/games", { token, body: { game: "search", ...game } });
  let reshuffles = 0;
  while (!turn.standing) {
    assert.deepEqual(seen(rules.view()), seen(turn.view));
    const move = nextMove(turn.view);
    if (move.type === "reshuffle" && ++reshuffles > MAX_RESHUFFLES) continue;
    turn = await server.call(`/v1/games/${turn.game}/moves`, {
      token,
      body: { number: turn.number + 1, move },
    });
    const events = rules.apply(move, turn.played_ms);
    assert.deepEqual(events, turn.events, JSON.stringify({ move, events, served: turn.events }));
    for (const event of turn.events) eventsSeen.add(event.type);
  }
  assert.deepEqual(seen(rules.view()), seen(turn.view));
}

for (const [number, { show, args, path, puzzle }] of PUZZLES.entries()) {
  test(`both referees give the same events and views for ${args.join(" ")}`, async () => {
    const { token } = await server.call("/v1/players", { body: { name: `recorder ${"abcdef"[number]}` } });
    for (let game = 1; game <= GAMES_OF_EACH; game++) {
      const roll = dice(10 * number + game);
      const rules = new SearchRules(firstRecord(path));
      await compare(rules, token, { puzzle: puzzle.id, show }, (view) => someMove(puzzle, view, roll));
    }
  });
}

for (const [number, { show, args, path, id, words }] of BOARDS.entries()) {
  test(`both referees agree on a winding board of ${args.join(" ")}`, async () => {
    const record = firstRecord(path);
    const extras = record.extras?.split(" ") ?? [];
    const { token } = await server.call("/v1/players", { body: { name: `winder ${"abcdefghij"[number]}` } });
    for (let game = 1; game <= GAMES_OF_EACH; game++) {
      const roll = dice(10 * number + game);
      const nextMove = (/** @type {SearchView} */ view) => someWindingMove(words, extras, view, roll);
      await compare(new WindingRules(record), token, { puzzle: id, show }, nextMove);
    }
  });
}

/**
 * A move on a word wheel, right or wrong.
 * @param {{words: string[], also: string[]}} wheel
 * @param {WheelView} view
 * @param {(limit: number) => number} roll
 * @returns {WheelMove}
 */
function someWheelMove({ words, also }, { center, rim, found }, roll) {
  if (roll(20) === 0) return { type: "shuffle" };
  const word = words[roll(words.length)];
  const unfound = words.filter((it) => !found.some(({ text }) => text === it));
  const texts = [
    unfound[roll(unfound.length)],
    unfound[0].toUpperCase(),
    ` ${word.replace("e", "é")}!`,
    also[roll(Math.max(also.length, 1))] ?? word,
    word + word[0],
    `${word}1`,
    word.slice(roll(word.length)),
    rim.slice(roll(rim.length)).join(""),
    center + rim.slice(roll(rim.length)).join(""),
  ];
  return { type: "word", text: texts[roll(texts.length)] };
}

for (const [number, difficulty] of ["easy", "medium", "easy", "medium"].entries()) {
  const givesUp = number >= 2;
  test(`both referees agree on a word wheel that is ${difficulty}, and is ${givesUp ? "given up" : "won"}`, async () => {
    const { token } = await server.call("/v1/players", { body: { name: `wheeler ${"abcd"[number]}` } });
    let turn = await server.call("/v1/games", { token, body: { game: "wheel", daily: false, difficulty } });
    const record = firstRecord(server.wheelPage(turn.game));
    const rules = new WheelRules(record);
    const roll = dice(number + 1);
    // A file has no need of the server's text to share, since the page writes one in its own language.
    const seenOfWheel = (/** @type {WheelView} */ view) => ({ ...view, recap: view.recap?.missed });
    let shuffles = 0;
    for (let moves = 0; !turn.standing; moves++) {
      assert.deepEqual(seenOfWheel(rules.view()), seenOfWheel(turn.view));
      /** @type {WheelMove} */
      const move = givesUp && moves === 20 ? { type: "give_up" } : someWheelMove(record, turn.view, roll);
      if (move.type === "shuffle" && ++shuffles >= record.rims.length) continue;
      turn = await server.call(`/v1/games/${turn.game}/moves`, {
        token,
        body: { number: turn.number + 1, move },
      });
      assert.deepEqual(rules.apply(move), turn.events, JSON.stringify({ move, record }));
      for (const event of turn.events) wheelEventsSeen.add(event.why ?? event.type);
    }
    assert.deepEqual(seenOfWheel(rules.view()), seenOfWheel(turn.view));
  });
}

test("the recorded wheels hold every kind of event and refusal", () => {
  const kinds = "finished found found_already no_center not_in_list not_on_wheel reached shuffled too_short";
  assert.deepEqual([...wheelEventsSeen].sort(), kinds.split(" "));
});

test("the recorded games hold every kind of event", () => {
  const kinds = `already_found extra finale_began finale_hinted finale_locked finished found hidden_elsewhere
    hinted not_in_grid wrong`;
  assert.deepEqual([...eventsSeen].sort(), kinds.split(/\s+/));
});
