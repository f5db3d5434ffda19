// Games are recorded on a real server, and replayed through the rules that a file carries.

/** @import {SearchMove, SearchView} from "../../src/web/types.js" */
/** @import {Puzzle} from "./support/program.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { SearchRules } from "../../src/web/file/search-rules.js";
import { lineEnds, moved } from "../../src/web/search/geometry.js";
import { generate, Server } from "./support/program.js";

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

const server = new Server();
for (const { jsonPath } of PUZZLES) server.scores("publish", jsonPath);
await server.start();
after(() => server.stop());
const eventsSeen = new Set();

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
 * All that the page reads of a view.
 * @param {SearchView} view
 */
function seen({ grid, words, hints, par_ms, finale, recap }) {
  return {
    grid,
    words,
    hints,
    par_ms,
    finale: finale && [finale.letters, finale.lengths, finale.known, finale.in_order, finale.by_word],
    recap: recap && [recap.message, recap.gave_up],
  };
}

for (const [number, { show, args, path, puzzle }] of PUZZLES.entries()) {
  test(`both referees give the same events and views for ${args.join(" ")}`, async () => {
    const encoded = readFileSync(path, "utf8").match(/class="puzzle">([^<]+)/)?.[1] ?? "";
    const record = JSON.parse(Buffer.from(encoded, "base64").toString());
    const { token } = await server.call("/v1/players", { body: { name: `recorder ${"abcdef"[number]}` } });
    for (let game = 1; game <= GAMES_OF_EACH; game++) {
      const roll = dice(10 * number + game);
      const rules = new SearchRules(record);
      let turn = await server.call("/v1/games", { token, body: { game: "search", puzzle: puzzle.id, show } });
      let reshuffles = 0;
      while (!turn.standing) {
        assert.deepEqual(seen(rules.view()), seen(turn.view));
        const move = someMove(puzzle, turn.view, roll);
        if (move.type === "reshuffle" && ++reshuffles > MAX_RESHUFFLES) continue;
        turn = await server.call(`/v1/games/${turn.game}/moves`, {
          token,
          body: { number: turn.number + 1, move },
        });
        assert.deepEqual(rules.apply(move, turn.played_ms), turn.events, JSON.stringify(move));
        for (const event of turn.events) eventsSeen.add(event.type);
      }
      assert.deepEqual(seen(rules.view()), seen(turn.view));
    }
  });
}

test("the recorded games hold every kind of event", () => {
  const kinds =
    "already_found finale_began finale_hinted finale_locked finished found hidden_elsewhere hinted wrong";
  assert.deepEqual([...eventsSeen].sort(), kinds.split(" "));
});
