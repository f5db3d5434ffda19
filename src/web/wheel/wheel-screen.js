// The screen of a word wheel.

/** @import {Venue, WheelEvent, WheelMove, WheelReferee, WheelRefusal, WheelView} from "../types.js" */
import { confirmedButton } from "../page/controls.js";
import { element, fill, shake } from "../page/dom.js";
import { endingCard, throwConfetti } from "../page/ending.js";
import { isolated, phrase } from "../page/phrases.js";
import { Screen, Status, soundSwitch } from "../page/screen.js";
import { playSound } from "../page/sound.js";
import { RemainingPanel } from "./remaining.js";
import { isComplete, ratingName, resultOf } from "./results.js";
import { Tally, wordItem } from "./tally.js";
import { inWheelCase, WordBuilder } from "./word-builder.js";

export class WheelScreen extends Screen {
  #referee;
  #venue;
  #builder;
  #status = new Status();
  #tally = new Tally();
  #remaining = new RemainingPanel();

  /**
   * @param {WheelReferee} referee
   * @param {Venue} venue
   * @param {string} title
   */
  constructor(referee, venue, title = referee.turn.view.title) {
    super(title || "wordyard", venue.goBack);
    const { view } = referee.turn;
    this.#referee = referee;
    this.#venue = venue;
    this.#builder = new WordBuilder(view, {
      onWord: (text) => this.#submit({ type: "word", text }),
      onShuffle: () => this.#submit({ type: "shuffle" }),
      onNoSuchLetter: () => this.#status.say(phrase("play-not-on-wheel"), "bad"),
    });
    const clue =
      view.theme !== null &&
      element("p", { class: "wheel-clue" }, phrase("play-wheel-clue", { theme: isolated(view.theme) }));
    const notes = venue.notes ?? [
      `${phrase("wheel-task", { shortest: view.shortest })} ${phrase("wheel-full-word", { letters: view.rim.length + 1 })}`,
    ];
    const giveUp = confirmedButton("flag", phrase("play-give-up"), () => this.#submit({ type: "give_up" }));
    this.showTools(soundSwitch());
    this.main.className = clue ? "wheel-game with-clue" : "wheel-game";
    fill(
      this.main,
      this.#tally.element,
      element("section", { class: "wheel-play" }, clue, this.#status.element, this.#builder.element),
      element(
        "section",
        { class: "card wheel-help" },
        this.#remaining.element,
        ...notes.map((note) => element("p", { class: "note", dir: "auto" }, note)),
        element("p", { class: "note keys" }, phrase("play-how-to-wheel-keys")),
        element("div", { class: "actions" }, giveUp),
      ),
    );
    addEventListener("keydown", (event) => this.#builder.onKey(event), { signal: this.signal });
    this.#status.say(phrase("play-how-to-wheel", { count: view.shortest }));
    this.#show();
  }

  /** @param {WheelMove} move */
  async #submit(move) {
    const { events, view } = await this.#referee.submit(move);
    if (this.signal.aborted) return;
    this.#show();
    const [first] = events;
    if (first?.type === "refused" && move.type === "word") this.#refuse(move.text, first.why, view);
    else if (first?.type === "found") this.#greet(events, view);
    else if (first?.type === "finished") playSound(resultOf(view, null).isWin ? "win" : "loss");
  }

  /**
   * @param {string} text
   * @param {WheelRefusal} why
   * @param {WheelView} view
   */
  #refuse(text, why, view) {
    const reasons = {
      not_on_wheel: phrase("play-not-on-wheel"),
      too_short: phrase("play-too-short", { count: view.shortest }),
      no_center: phrase("play-no-center", { letter: view.center }),
      found_already: phrase("play-already-found"),
      not_in_list: phrase("play-not-in-list"),
    };
    this.#status.say(`${isolated(inWheelCase(text, view))}: ${reasons[why]}`, "bad");
    shake(this.#status.element);
    playSound("wrong");
  }

  /**
   * @param {WheelEvent[]} events A word that was found, and what came of it.
   * @param {WheelView} view
   */
  #greet(events, view) {
    const parts = [];
    let isGreat = isComplete(view);
    for (const event of events) {
      if (event.type === "found") {
        parts.push(isolated(`${inWheelCase(event.text, view)} +${event.points}`));
        if (event.uses_all) parts.push(phrase("play-every-letter"));
        if (event.is_bonus) parts.push(phrase("play-bonus-word"));
        isGreat ||= event.uses_all;
      } else if (event.type === "reached") {
        parts.push(phrase("play-target-reached", { rating: ratingName(event.rating) }));
      }
    }
    this.#status.say(parts.join(" · "), "good");
    if (isGreat) throwConfetti();
    if (isGreat) playSound("win");
    else playSound(events.length > 1 ? "level" : "right");
  }

  #show() {
    const { view, standing } = this.#referee.turn;
    if (this.main.dataset.stage === "ending") return;
    this.#tally.show(view);
    this.#builder.show(view);
    this.#remaining.show(view.remaining);
    if (!view.recap) return;
    const ending = endingCard(resultOf(view, standing), this.#venue);
    const usesAll = (/** @type {string} */ text) => text.length === view.rim.length + 1;
    const missed = view.recap.missed.map((text) => ({ text, uses_all: usesAll(text) }));
    const lists = [wordList(phrase("play-missed"), missed), wordList(phrase("play-your-words"), view.found)];
    this.main.dataset.stage = "ending";
    fill(this.main, ending, element("div", { class: "wheel-lists" }, ...lists));
    ending.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/**
 * A card of words for the ending, with those that use every letter first.
 * @param {string} heading
 * @param {Parameters<typeof wordItem>[0][]} words
 */
function wordList(heading, words) {
  const sorted = [...words].sort(
    (one, other) => Number(other.uses_all) - Number(one.uses_all) || one.text.localeCompare(other.text, "en"),
  );
  const list = element("ul", { class: "wheel-words" }, ...sorted.map(wordItem));
  return words.length > 0 && element("section", { class: "card" }, element("h2", {}, heading), list);
}
