// The screen of the timed scramble, which a server deals.

/** @import {PlayedWord, ScrambleEvent, ScrambleMove, ScrambleReferee, ScrambleView, Venue} from "../types.js" */
import { button, confirmedButton, icon } from "../page/controls.js";
import { element, fill, setAttributes, spokenOnly } from "../page/dom.js";
import { endingCard, throwConfetti } from "../page/ending.js";
import { isolated, numberText, phrase } from "../page/phrases.js";
import { Screen, Status, soundSwitch } from "../page/screen.js";
import { playSound } from "../page/sound.js";
import { TileBoard } from "../tiles/tile-board.js";

const HURRY_MS = 10_000;
/** How long a right answer stays in view before the next word is dealt. */
const APPLAUSE_MS = 1200;

/** @type {((event: PopStateEvent) => void) | null} */
let onBrowsersBack = null;
// A window's listeners are called in the order that they were added, and this must come before the page's own.
addEventListener("popstate", (event) => onBrowsersBack?.(event));

export class TimedScreen {
  #referee;
  #venue;
  #screen;
  #title;
  #status = new Status();
  #scoreboard = element("div", { class: "scoreboard" });
  #fuse = element("span");
  #table = element("div", { class: "hand" });
  #letterButton = button("letter", phrase("play-letter"), () => this.#takeLetter());
  /** @type {HTMLDialogElement | null} Present while the player is asked whether to leave. */
  #question = null;
  /** @type {(ScrambleEvent & {type: "right" | "failed"}) | undefined} How the last word ended. */
  #verdict;
  /** @type {TileBoard | null} Present while a word is in play. */
  #board = null;
  /** The time played at which the word in play runs out. */
  #deadline = 0;
  #hasWarned = false;
  #nextWordTimer = 0;

  /**
   * @param {ScrambleReferee} referee
   * @param {Venue} venue
   * @param {string} title
   */
  constructor(referee, venue, title) {
    this.#referee = referee;
    this.#venue = venue;
    this.#title = title;
    this.#screen = new Screen(this.#title, venue.goBack && (() => this.#askToLeave()));
    const { main, signal } = this.#screen;
    main.className = "timed";
    const card = element(
      "section",
      { class: "card table" },
      this.#scoreboard,
      element("div", { class: "meter fuse" }, this.#fuse),
      this.#table,
    );
    const stop = confirmedButton("flag", phrase("play-stop"), () => this.#submit({ type: "quit" }));
    const ticker = element("div", { class: "ticker" }, this.#status.element);
    fill(main, ticker, card, element("div", { class: "actions" }, stop));
    this.#status.say(phrase("play-how-to-tiles"));
    addEventListener("keydown", (event) => this.#question || this.#board?.onKey(event), { signal });
    this.#catchBrowsersBack();
    signal.addEventListener("abort", () => clearTimeout(this.#nextWordTimer));
    // Rounded up, so that the clock reads 0:00 only when the time is over.
    const clock = this.#screen.clock(() => Math.ceil(this.#timeLeft() / 1000) * 1000);
    this.#screen.showTools(clock, soundSwitch());
    this.#show();
    this.#screen.everyTick(() => this.#tick());
    if (isUnplayed(referee.turn)) this.#submit({ type: "next" });
  }

  /** The browser's own Back cannot be refused, so the game's address is put back before the page acts on it. */
  #catchBrowsersBack() {
    const address = location.href;
    onBrowsersBack = (event) => {
      if (!event.isTrusted || this.#screen.signal.aborted || this.#referee.turn.view.recap) return;
      // Pressing Back a second time confirms leaving.
      if (this.#question) return void this.#submit({ type: "quit" });
      event.stopImmediatePropagation();
      history.pushState(null, "", address);
      this.#askToLeave();
    };
  }

  /** The server's clock would run on, so leaving ends the game. */
  #askToLeave() {
    if (this.#referee.turn.view.recap) return this.#venue.goBack?.();
    const leave = async () => {
      await this.#referee.submit({ type: "quit" });
      if (!this.#screen.signal.aborted) this.#venue.goBack?.();
    };
    const question = element("dialog", { class: "card question", "aria-labelledby": "question" });
    const stay = button("next", phrase("play-keep-playing"), () => question.close(), "primary");
    const actions = element("div", { class: "actions" }, stay, button("flag", phrase("play-stop"), leave));
    fill(question, element("h2", { id: "question" }, phrase("play-leave")), actions);
    question.addEventListener("close", () => {
      question.remove();
      this.#question = null;
      this.#board?.focus();
    });
    this.#question = question;
    this.#screen.main.append(question);
    question.showModal();
  }

  #timeLeft() {
    if (!this.#board) return this.#referee.turn.view.seconds * 1000;
    return Math.max(0, this.#deadline - this.#referee.timePlayed());
  }

  #tick() {
    const left = this.#timeLeft();
    const allowed = this.#referee.turn.view.seconds * 1000;
    const isHurried = left <= Math.min(HURRY_MS, allowed / 2);
    this.#fuse.style.width = `${(100 * left) / allowed}%`;
    this.#fuse.classList.toggle("hurried", isHurried);
    if (isHurried && !this.#hasWarned) playSound("hurry");
    this.#hasWarned = isHurried;
    if (left === 0) this.#submit({ type: "time_up" });
  }

  /** @param {ScrambleMove} move */
  async #submit(move) {
    clearTimeout(this.#nextWordTimer);
    const { events, view } = await this.#referee.submit(move);
    if (this.#screen.signal.aborted) return;
    this.#show();
    for (const event of events) this.#narrate(event, view);
    if (events[0]?.type === "right" && !view.recap) {
      this.#nextWordTimer = window.setTimeout(() => this.#submit({ type: "next" }), APPLAUSE_MS);
    }
  }

  #check() {
    const letters = this.#board?.lettersIn();
    if (letters) this.#submit({ type: "answer", text: letters.join("") });
  }

  #takeLetter() {
    if (this.#referee.turn.view.can_take_letter) this.#submit({ type: "letter" });
  }

  #show() {
    const { events, view, played_ms } = this.#referee.turn;
    this.#verdict =
      events.find((event) => event.type === "right" || event.type === "failed") ?? this.#verdict;
    setAttributes(this.#letterButton, { "aria-disabled": view.can_take_letter ? null : "true" });
    this.#deadline = played_ms + view.milliseconds_left;
    showScoreboard(this.#scoreboard, view);
    if (view.recap) this.#showEnding(view.recap);
    else if (view.letters.length === 0) this.#showPause();
    else if (!this.#board) this.#showWord(view);
    else if (events.some((event) => event.type === "letter")) this.#board.showHint(view.letters, view.known);
    else this.#board.show(view.letters, view.known);
  }

  /** @param {ScrambleView} view */
  #showWord({ letters, lengths, known, language }) {
    const onHint = () => this.#submit({ type: "hint" });
    this.#board = new TileBoard({
      lengths,
      language,
      onHint,
      onEnter: () => this.#check(),
    });
    const actions = element(
      "div",
      { class: "actions" },
      button("hint", phrase("play-hint"), onHint),
      this.#letterButton,
      button("shuffle", phrase("play-shuffle"), () => this.#submit({ type: "shuffle" })),
      button("next", phrase("play-skip"), () => this.#submit({ type: "skip" })),
    );
    const check = button("check", phrase("play-check"), () => this.#check(), "primary");
    fill(this.#table, this.#board.element, check, actions);
    this.#status.say(phrase("play-how-to-tiles"));
    this.#status.element.append(spokenOnly(letters.join(" ")));
    this.#board.show(letters, known);
    this.#board.focus();
  }

  /** Between words, the clock waits and the last answer is in view. */
  #showPause() {
    this.#board = null;
    const last = this.#verdict;
    const next = button("next", phrase("play-next"), () => this.#submit({ type: "next" }), "primary");
    fill(
      this.#table,
      last ? element("p", { class: `verdict ${last.type}` }, last.answer) : null,
      last?.type === "right" && element("p", { class: "points", dir: "ltr" }, `+${numberText(last.points)}`),
      next,
    );
    next.focus({ preventScroll: true });
  }

  /** @param {NonNullable<ScrambleView["recap"]>} recap */
  #showEnding({ how, words, levels_cleared, ranking_points }) {
    this.#board = null;
    this.#question?.close();
    const { score } = this.#referee.turn.view;
    const played = words.filter((word) => word.failure !== "quit");
    /** @type {import("../page/ending.js").Result} */
    const result = {
      title: this.#title,
      headline: phrase(how === "won" ? "play-won" : "play-game-over"),
      isWin: how === "won",
      message: null,
      facts: [
        [phrase("play-levels"), String(levels_cleared)],
        [phrase("play-score"), numberText(score)],
        [phrase("play-words"), String(words.filter((word) => word.failure === null).length)],
      ],
      marks: played.map(playedMark),
      standing: this.#referee.turn.standing,
    };
    const card = endingCard(result, this.#venue);
    if (ranking_points < score) {
      const ranking = phrase("play-ranking-points", { score: numberText(ranking_points) });
      card.querySelector(".actions")?.before(element("p", { class: "note" }, ranking));
    }
    // What became of the last word is told above the ending.
    const last = words.at(-1);
    const isTold = last !== undefined && last.failure !== null && last.failure !== "quit";
    if (isTold) this.#tellFailure(last.failure, last.answer);
    const ticker = isTold && element("div", { class: "ticker" }, this.#status.element);
    const list = element("ul", { class: "words played" }, ...words.map(playedItem));
    this.#screen.showTools(soundSwitch());
    fill(this.#screen.main, ticker, card, words.length > 0 && element("section", { class: "card" }, list));
    card.focus();
  }

  /**
   * @param {string | null} why
   * @param {string} answer
   */
  #tellFailure(why, answer) {
    this.#status.say(
      phrase(why === "time_up" ? "play-time-up" : "play-it-was", { word: isolated(answer) }),
      "bad",
    );
  }

  /**
   * @param {ScrambleEvent} event
   * @param {ScrambleView} view
   */
  #narrate(event, view) {
    const status = this.#status;
    switch (event.type) {
      case "right":
        status.say(phrase("play-right"), "good");
        return playSound("right");
      case "failed":
        this.#tellFailure(event.why, event.answer);
        return playSound("wrong");
      case "typo":
      case "not_accepted":
        return status.say(phrase("play-wrong"), "bad");
      case "hint":
        status.say(isolated(event.text), "hint");
        return event.is_only && status.element.append(element("small", {}, phrase("play-only-definition")));
      case "no_definition":
        return status.say(phrase("play-no-definition"), "hint");
      case "letter":
        status.say(phrase("play-hint-letter"), "hint");
        return status.element.append(element("small", {}, phrase("play-letter-unranked")));
      case "time_gained":
      case "time_lost":
        return status.element.append(element("small", {}, phrase("play-seconds", { count: event.seconds })));
      case "level_reached":
        status.say(phrase("play-level", { count: event.level }), "good");
        return playSound("level");
      case "ended":
        if (view.recap?.how !== "won") return playSound("loss");
        throwConfetti();
        return playSound("win");
    }
  }
}

/** @param {ScrambleReferee["turn"]} turn */
function isUnplayed({ events, view }) {
  return events.length === 0 && view.letters.length === 0 && !view.recap;
}

/**
 * The level, the score, and a mark for each word of the run that passes or loses the level.
 * @param {HTMLElement} scoreboard
 * @param {ScrambleView} view
 */
function showScoreboard(scoreboard, { level, score, right_run, failed_run }) {
  const total = level + 2;
  const count = right_run + failed_run;
  const mark = failed_run > 0 ? "cross" : "check";
  const marks = Array.from({ length: total }, (_, position) =>
    position < count ? element("span", { class: mark }, icon(mark)) : element("span"),
  );
  const run = phrase(failed_run > 0 ? "play-failed-run" : "play-right-run", { count, total });
  fill(
    scoreboard,
    element("strong", {}, phrase("play-level", { count: level })),
    element("p", { class: "marks", role: "img", "aria-label": run, title: run }, ...marks),
    element("strong", {}, spokenOnly(phrase("play-score")), numberText(score)),
  );
}

/** @param {PlayedWord} word */
function playedMark({ failure, hints }) {
  if (failure !== null) return "cross";
  return hints > 0 ? "hint" : "check";
}

/** @param {PlayedWord} word */
function playedItem(word) {
  const mark = playedMark(word);
  const points = word.points > 0 && element("small", { dir: "ltr" }, `+${numberText(word.points)}`);
  return element("li", { class: mark }, icon(mark), element("bdi", {}, word.answer), points);
}
