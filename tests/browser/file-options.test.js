// Every option of every command that writes HTML gives a page that can be won.

/** @import {Entry} from "../../src/web/file/main.js" */
/** @import {SearchRecord} from "../../src/web/file/search-rules.js" */
/** @import {SheetRecord} from "../../src/web/file/sheet-rules.js" */
/** @import {WheelRecord} from "../../src/web/file/wheel-rules.js" */
/** @import {WindingRecord} from "../../src/web/file/winding-rules.js" */
/** @import {Page} from "./support/browser.js" */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage, see } from "./support/browser.js";
import { MOUSE } from "./support/players.js";
import { HOME, PROJECT, wordyard } from "./support/program.js";
import { typeWords } from "./support/wheel.js";

const FILES = {
  "clues.csv": "word,clue\notter,Swims\nsea lion,Barks\n",
  "odd.txt": "A list\nclue;word\nSwims;otter\nDigs;badger\nNothing;!!\n",
  "row.txt": "otter=Swims=fast|badger=Digs",
  "sections.md": "# River\n\n- eel\n- vole\n\n# Wood\n\n- fox\n- owl\n",
  "sheets.xlsx": readFileSync(join(PROJECT, "tests/fixtures/import/two-sheets.xlsx")),
  "picture.png": readFileSync(join(PROJECT, "man/images/browser.png")),
  "font.ttf": readFileSync(join(PROJECT, "data/fonts/Andika-Regular.ttf")),
  "class.csv": "Seat,Pupil\n1,Ada\n2,Grace\n",
  "pictured.csv": "word,emoji\nsheep,🐑\nfish,🐟\n",
  "nouns.txt": "der Hund\ndie Katze\n",
  "long.txt": "A list\nclue;word;emoji\nSweet;chocolate;🍫\nNothing;!!;\n",
  "long-row.txt": "chocolate=Sweet=brown|crocodile=Bites",
  "long.md": "# Food\n\n- chocolate\n\n# River\n\n- crocodile\n",
  "others.txt": "zebra\n",
  "wording.ftl": "play-hint = Help\n",
  "text.md": "# Welcome\n",
  "book.toml": `title = "Mixed"
[[chapter]]
theme = "birds"
pick = 2
count = 1
[[chapter]]
kind = "scramble"
theme = "birds"
pick = 2
count = 1
[[chapter]]
layout = "winding"
theme = "birds"
count = 1
[[chapter]]
kind = "wheel"
count = 1
`,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(HOME, name), text);
wordyard(..."search generate --words-file clues.csv --count 2 --seed 1 -o searches.json".split(" "));
wordyard(..."scramble generate --words-file clues.csv --count 2 --seed 1 -o sheets.json".split(" "));
wordyard(..."search generate otter vole --seed 1 -o one-search.json".split(" "));
wordyard(..."scramble generate otter vole --seed 1 -o one-sheet.json".split(" "));
wordyard(..."wheel generate --count 2 --seed 1 -o wheels.json".split(" "));
wordyard(..."wheel generate --seed 1 -o one-wheel.json".split(" "));

// In these lines a space parts the arguments, and '' is an empty one.
const PAPER = `--answer-lines --no-footer --style classic --key-style shade --logo picture.png --per-page 2
  --keys-per-page 2 --dpi 100 --paper a4 --large-print --font font.ttf --heading-font font.ttf --grid-font font.ttf`;
const PAGE = `--format html --title Zoo --instructions '' --note '' --no-name-line --lowercase --key --db own.db
  --quiet --diagnostics json --page-language he --wording wording.ftl`;
const CLASS = "--names class.csv --names-column Pupil --key-file keys.html";
const DRAWN = "--pick 2 --exclude others.txt --block others.txt --count 2 --start-at 3 --no-repeats --jobs 1";
const FEED = "--count 3 --from 2027-03-01 --no-repeats-within 2 --difficulty easy,medium";
const GRID = `--size 9 --difficulty hard --directions E,S,SE --layout scattered --no-crossing --shape heart
  --message Hello --pad-message`;
const WINDING = "otter badger heron kingfisher --layout winding --span kingfisher";
const LISTS = [
  `--words-file odd.txt --input-format csv --encoding utf-8 --delimiter ; --header-line 2 --word-column word
    --clue-column clue --skip-unusable --show both`,
  "--words-file row.txt --row-delimiter | --delimiter = --split-once --show clues --word-bank",
  "--words-file sections.md --section Wood --style infant --language de --accents drop",
  "--words-file sections.md --all",
  "--words-file sheets.xlsx --sheet Pond",
  "--words-file pictured.csv --picture-column emoji --show pictures --graphemes sh,ee",
  "--words-file nouns.txt --language de --articles drop --order typed",
];
const WHEEL_PAPER = PAPER.replace("--key-style shade", "");
const NOT_FOR_WHEELS = ["--grid-only", "--show clues", "--order sorted", "--word-bank", "--key-style shade"];
/** Each line is one run. */
const RUNS = {
  "search generate": [
    `--theme birds ${DRAWN} ${PAPER} ${CLASS} --show no-vowels --secret-word mole --save`,
    `otter vole ${GRID} ${PAGE} --show count`,
    "--all-themes --pick 5 --finale --show scrambled --audience adults --letters 4-7",
    "--daily --date 2026-12-21",
    "--numbers --pick 2",
    `--theme birds --pick 2 ${FEED}`,
    `${WINDING} ${PAGE}`,
    `--theme birds --layout winding --count 2 ${PAPER} ${CLASS} --show scrambled`,
    "--daily --layout winding --date 2026-12-21",
    `otter vole ${CLASS} --same-puzzle`,
    ...LISTS,
  ],
  "search print": [
    `searches.json ${PAPER} ${CLASS} --show clues --word-bank`,
    `searches.json ${PAGE} --block others.txt --order sorted`,
    `one-search.json ${CLASS} --same-puzzle`,
  ],
  "search book": [
    `--theme birds ${DRAWN} ${PAPER} --key-file keys.html --subtitle Two --author Anon --copyright Anon
      --isbn 9780306406157 --front text.md --back text.md --contents puzzles --how-to-play --secret-word mole`,
    `--theme birds --pick 2 --count 1 ${GRID} ${PAGE}`,
    `--all-themes --pick 5 --count 1 --finale --audience infants --letters 3-5 --series Fun --volume 2
      --chapter-picture picture.png`,
    "--numbers --pick 2 --count 1",
    "--theme birds --layout winding --span woodpecker --count 1",
    "book.toml --update",
    ...LISTS.map((list) => `${list} --count 1`),
  ],
  "scramble generate": [
    `--theme birds ${DRAWN} ${PAPER} ${CLASS} --difficulty easy --hint clue`,
    `jungle voice ${PAGE} --message love --riddle Why? --hint first-letter`,
    "--all-themes --finale --hint none --audience adults --letters 4-7",
    `--theme birds --pick 2 ${FEED}`,
    "--daily --date 2026-12-21",
    `otter vole ${CLASS} --same-puzzle`,
    ...LISTS,
  ],
  "scramble print": [
    `sheets.json ${PAPER} ${CLASS} --hint clue --word-bank`,
    `sheets.json ${PAGE} --show words --order sorted`,
    `one-sheet.json ${CLASS} --same-puzzle`,
  ],
  "wheel generate": [
    `--theme animals ${DRAWN.replace("--pick 2", "")} ${WHEEL_PAPER} ${CLASS} --difficulty easy`,
    `chocolate ${PAGE} --language en`,
    FEED,
    "--daily --date 2026-12-21",
    `chocolate ${CLASS} --same-puzzle`,
    `--words-file long.txt --input-format csv --encoding utf-8 --delimiter ; --header-line 2 --word-column word
      --clue-column clue --picture-column emoji --skip-unusable`,
    "--words-file long-row.txt --row-delimiter | --delimiter = --split-once",
    "--words-file long.md --section Food",
    "--words-file long.md --all --style infant --difficulty medium",
  ],
  "wheel print": [
    `wheels.json ${WHEEL_PAPER} ${CLASS}`,
    `wheels.json ${PAGE}`,
    `one-wheel.json ${CLASS} --same-puzzle`,
  ],
};
/** What cannot go with HTML, and is refused. */
const REFUSED = {
  "search generate": ["otter --grid-only"],
  "search print": ["searches.json --grid-only"],
  "search book": [
    "--theme birds --grid-only",
    `--theme birds --pick 2 ${FEED}`,
    "--theme birds --names class.csv --names-column Pupil --same-puzzle",
    `--theme birds --cover cover.pdf --cover-picture picture.png --cover-picture-only --cover-blurb text.md
      --cover-stock cream --cover-color green --cover-design tiles`,
  ],
  "scramble generate": ["otter --grid-only", "--numbers"],
  "scramble print": ["sheets.json --grid-only"],
  // No word of that sheet is long enough.
  "wheel generate": [...NOT_FOR_WHEELS, "--words-file sheets.xlsx --sheet Pond"],
  "wheel print": NOT_FOR_WHEELS.map((it) => `wheels.json ${it}`),
};

/**
 * @param {string} command
 * @param {string} line
 */
function argumentsOf(command, line) {
  const seed = command.endsWith("print") || line.includes("--daily") ? "" : "--seed 1";
  const words = `${command} ${line} ${seed} --output page.html`.split(/\s+/);
  return words.map((word) => (word === "''" ? "" : word));
}

/**
 * Fills the empty slots from the tiles.
 * @param {Page} page
 * @param {string[]} letters
 */
async function spellOut(page, letters) {
  for (const [position, letter] of letters.entries()) {
    const slots = await page.locator(".slot:visible").allTextContents();
    if (slots[position] === "") await MOUSE.spell(page, /** @type {any} */ ([letter]));
  }
}

/**
 * Wins each puzzle of a file, and looks at each key.
 * @param {Page} page
 * @param {string} name
 */
async function playFile(page, name) {
  const path = join(HOME, name);
  const records = [...readFileSync(path, "utf8").matchAll(/class="puzzle">([^<]+)/g)];
  assert(records.length > 0);
  await page.goto("about:blank");
  for (const [position, [, record]] of records.entries()) {
    /** @type {Entry & (({kind: "search"} & SearchRecord) | ({kind: "winding"} & WindingRecord) | ({kind: "sheet"} & SheetRecord) | ({kind: "wheel"} & WheelRecord))} */
    const entry = JSON.parse(Buffer.from(record, "base64").toString());
    await page.goto(`${pathToFileURL(path)}#${position + 1}`);
    if (entry.is_key) {
      await see(page, ".answers", entry.notes[0]);
      continue;
    }
    await see(page, ".progress", /(^|\D)0/);
    if (entry.kind === "wheel") await typeWords(page, ...entry.words);
    else if (entry.kind === "winding") for (const { found } of entry.solved) await MOUSE.select(page, found);
    else if (entry.kind === "search") for (const { found } of entry.solved) await MOUSE.select(page, found);
    else for (const { letters } of entry.solved) await spellOut(page, letters);
    if (entry.kind !== "wheel" && entry.kind !== "winding" && entry.message)
      await spellOut(page, entry.message.letters);
    await page.locator(".ending .won").waitFor();
  }
}

for (const command of /** @type {(keyof typeof RUNS)[]} */ (Object.keys(RUNS))) {
  test(`every option of ${command} is tried`, () => {
    const tried = [...RUNS[command], ...REFUSED[command]].flatMap((line) => argumentsOf(command, line));
    const help = wordyard(...command.split(" "), "--help");
    const offered = Array.from(help.matchAll(/^ {2}(?:-\w, | {4})(--[\w-]+)/gm), ([, option]) => option);
    assert(offered.includes("--output"));
    assert.deepEqual(
      offered.filter((option) => !tried.includes(option)),
      ["--help"],
    );
  });

  for (const line of RUNS[command]) {
    test(`a page is won: ${command} ${line.split(/\s+/, 4).join(" ")}`, async (t) => {
      wordyard(...argumentsOf(command, line));
      const page = await newPage(t);
      await playFile(page, "page.html");
      if (line.includes("--key-file")) await playFile(page, "keys.html");
    });
  }

  test(`${command} refuses what a page cannot have`, () => {
    for (const line of REFUSED[command]) {
      assert.throws(() => wordyard(...argumentsOf(command, line)), { stderr: /^error: /m }, line);
    }
  });
}
