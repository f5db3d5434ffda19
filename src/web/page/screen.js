// What every screen has: a bar with its title, and a line that says what has just happened.

/** @import {Child} from "./dom.js" */
import { button, icon } from "./controls.js";
import { element, fill, spokenOnly } from "./dom.js";
import { guardGestures } from "./gestures.js";
import { clockText, phrase } from "./phrases.js";
import { isMuted, toggleMuted } from "./sound.js";

const TICK_MS = 200;
const stage = element("div", { class: "screen" });
document.body.append(stage);
guardGestures();

/** Aborted when the screen in view is replaced. */
let screenLife = new AbortController();

export class Screen {
  main = element("main");
  #tools = element("div", { class: "tools" });

  /**
   * Replaces the screen in view.
   * @param {string} title
   * @param {(() => void) | null} goBack
   */
  constructor(title, goBack) {
    screenLife.abort();
    screenLife = new AbortController();
    /** Listeners and timers end with this. */
    this.signal = screenLife.signal;
    const heading = element("h1", { tabindex: -1 }, element("bdi", {}, title));
    const corner = goBack ? button("back", phrase("play-back"), goBack, "round") : logo();
    fill(stage, element("header", { class: "bar" }, corner, heading, this.#tools), this.main);
    document.title = title;
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  /** @param {Child[]} tools */
  showTools(...tools) {
    fill(this.#tools, ...tools);
  }

  /**
   * Runs `tick` now, and several times a second until the screen is left.
   * @param {() => void} tick
   */
  everyTick(tick) {
    const timer = setInterval(tick, TICK_MS);
    this.signal.addEventListener("abort", () => clearInterval(timer));
    tick();
  }

  /** @param {() => number} milliseconds */
  clock(milliseconds) {
    const figures = element("span");
    this.everyTick(() => {
      const text = clockText(milliseconds());
      if (figures.textContent !== text) figures.textContent = text;
    });
    return element(
      "p",
      { class: "chip", role: "timer" },
      icon("clock"),
      spokenOnly(phrase("play-time")),
      figures,
    );
  }
}

function logo() {
  return element("span", { class: "logo", "aria-hidden": "true" }, "W");
}

export function soundSwitch() {
  const toggle = () => {
    toggleMuted();
    refresh();
  };
  const refresh = () => {
    made.setAttribute("aria-pressed", String(!isMuted()));
    made.firstElementChild?.replaceWith(icon(isMuted() ? "muted" : "sound"));
  };
  const made = button("sound", phrase("play-sound"), toggle, "round");
  refresh();
  return made;
}

/** A line that screen readers read out whenever it changes. */
export class Status {
  element = element("p", { class: "status", role: "status" });

  /**
   * @param {string} text
   * @param {"plain" | "good" | "bad" | "hint"} tone Each has its icon, so that colour is never alone.
   */
  say(text, tone = "plain") {
    const icons = /** @type {const} */ ({ good: "check", bad: "cross", hint: "hint" });
    this.element.dataset.tone = tone;
    fill(this.element, tone !== "plain" && icon(icons[tone]), element("span", {}, text));
  }
}
