// The field in which a word is typed.

import { button } from "../page/controls.js";
import { element, isShortcut } from "../page/dom.js";
import { phrase } from "../page/phrases.js";

/** No board has more cells. */
const MAX_LENGTH = 100;

/**
 * A letter that is typed anywhere on the page goes to it.
 * @param {string | null} language
 * @param {{onInput: () => void, onWord: (text: string) => void}} listener
 */
export function wordField(language, { onInput, onWord }) {
  const label = phrase("play-type-word");
  const input = element("input", {
    "aria-label": label,
    placeholder: label,
    lang: language,
    maxlength: MAX_LENGTH,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const send = () => {
    const text = input.value.trim();
    input.value = "";
    if (text !== "") onWord(text);
  };
  input.addEventListener("input", onInput);
  // It is in no form, since a learning platform's frame may forbid sending one.
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && send());
  return {
    element: element(
      "div",
      { class: "word-field" },
      input,
      button("check", phrase("play-check"), send, "round"),
    ),
    /** @param {KeyboardEvent} event */
    onKey(event) {
      if (isShortcut(event) || event.isComposing) return;
      if (event.key === "Escape") input.value = "";
      else if (/^([\p{L}\p{N}]|Dead)$/u.test(event.key)) input.focus();
    },
  };
}
