// The wheel, the word that is being built and the buttons beneath, worked by finger, mouse or keyboard.

/** @import {WheelView} from "../types.js" */
import { button } from "../page/controls.js";
import { element, fill, isShortcut, shake } from "../page/dom.js";
import { phrase } from "../page/phrases.js";
import { playSound } from "../page/sound.js";
import { Draft, plainLetters } from "./draft.js";
import { LetterWheel } from "./letter-wheel.js";

export class WordBuilder {
  #view;
  #listener;
  #draft = new Draft();
  #wheel;
  /** Tells a screen reader the new order after a shuffle. */
  #spokenRim = element("p", { class: "spoken-only", "aria-live": "polite" });
  #word = element("div", {
    class: "draft",
    role: "group",
    dir: "ltr",
    tabindex: -1,
    "aria-label": phrase("play-answer"),
    "aria-live": "polite",
  });

  /**
   * @param {WheelView} view
   * @param {{onWord: (text: string) => void, onShuffle: () => void, onNoSuchLetter: () => void}} listener
   */
  constructor(view, listener) {
    this.#view = view;
    this.#listener = listener;
    this.#wheel = new LetterWheel(view, (place) => this.#press(place));
    const deleteButton = button("delete", phrase("play-delete"), () => this.#deleteLast());
    deleteButton.classList.add("repeats");
    const actions = element(
      "div",
      { class: "actions" },
      deleteButton,
      button("shuffle", phrase("play-shuffle"), listener.onShuffle, "round"),
      button("check", phrase("play-enter"), () => this.#send(), "primary"),
    );
    this.element = element(
      "div",
      { class: "builder" },
      this.#word,
      this.#wheel.element,
      actions,
      this.#spokenRim,
    );
    // A click leaves the focus on no button, so that Enter then sends the word.
    this.element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
  }

  /** @param {WheelView} view */
  show(view) {
    const isShuffled = view.rim.join("") !== this.#view.rim.join("");
    this.#view = view;
    this.#draft.useWheel([view.center, ...view.rim]);
    this.#refresh();
    if (!isShuffled) return;
    this.#wheel.animateShuffle();
    this.#spokenRim.textContent = view.rim.join(", ");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (isShortcut(event) || event.defaultPrevented || this.#view.recap) return;
    const { key, target } = event;
    const isOnControl = target instanceof Element && target.matches("button, summary");
    if (key === "Backspace") {
      this.#deleteLast();
    } else if (key === "Escape") {
      this.#draft.clear();
      this.#refresh();
    } else if (key === "Enter" && !isOnControl) {
      this.#send();
    } else if (key === " " && !isOnControl) {
      if (!event.repeat) this.#listener.onShuffle();
    } else if (/^\p{L}$/u.test(key)) {
      // Otherwise Enter would press whichever button was used last.
      this.#word.focus({ preventScroll: true });
      this.#type(plainLetters(key));
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {string} letter */
  #type(letter) {
    if (!/^[a-z]$/.test(letter)) return this.#listener.onNoSuchLetter();
    this.#draft.type(letter);
    this.#refresh();
  }

  /** @param {number} place */
  #press(place) {
    if (!this.#draft.press(place)) return shake(this.#word);
    playSound("select");
    this.#refresh();
  }

  #deleteLast() {
    this.#draft.deleteLast();
    this.#refresh();
  }

  /** The word goes at once, so that the next can be begun while a server answers. */
  #send() {
    const { text } = this.#draft;
    if (text === "") return;
    this.#draft.clear();
    this.#refresh();
    this.#listener.onWord(text);
  }

  #refresh() {
    const letters = this.#draft.picks.map(({ letter, place }) => {
      const look = place === 0 ? "center" : null;
      return element(place === null ? "s" : "span", { class: look }, inWheelCase(letter, this.#view));
    });
    fill(this.#word, ...letters);
    this.#wheel.show(this.#view, (place) => this.#draft.isTaken(place));
  }
}

/**
 * A wheel for young readers is in lower case, and any other in capitals.
 * @param {string} text In lower case.
 * @param {WheelView} view
 */
export function inWheelCase(text, { center }) {
  return center === center.toLowerCase() ? text : text.toUpperCase();
}
