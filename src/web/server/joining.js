// Joining, signing in, being shown one's code, and signing out.

/** @import {Member} from "./player.js" */
import { button, icon } from "../page/controls.js";
import { element, fill } from "../page/dom.js";
import { isolated, phrase } from "../page/phrases.js";
import { Screen, Status } from "../page/screen.js";
import { failureText, isRefusal, SERVER } from "./api.js";
import { showAgain } from "./navigation.js";
import { askForCode, currentPlayer, forgetCode, join, signedOutName, signIn, signOut } from "./player.js";

/** What a visitor fills in, to join as a new player or to sign in with a code. */
export class JoinFields {
  #name = textInput("name", "words");
  #invitation = textInput("invite", "none");
  #code = textInput("code", "none");
  #isNew = element("input", { type: "radio", name: "way", checked: "" });
  #hasCode = element("input", { type: "radio", name: "way" });
  #secret = element("label");
  element = element(
    "div",
    { class: "fields" },
    signedOutNotice(),
    element(
      "div",
      { class: "ways-in", role: "radiogroup", "aria-label": phrase("play-who") },
      element("label", {}, this.#isNew, phrase("play-new-here")),
      element("label", {}, this.#hasCode, phrase("play-have-code")),
    ),
    element("label", {}, phrase("name"), this.#name),
    this.#secret,
  );

  constructor() {
    for (const way of [this.#isNew, this.#hasCode]) way.addEventListener("change", () => this.#showSecret());
    const name = signedOutName();
    if (name !== null) {
      this.#name.value = name;
      this.#hasCode.checked = true;
    }
    this.#showSecret();
  }

  #switchToCode() {
    this.#hasCode.checked = true;
    this.#showSecret();
    this.#code.focus();
  }

  #showSecret() {
    if (this.#hasCode.checked) fill(this.#secret, phrase("play-your-code"), this.#code);
    else if (SERVER.needs_invitation) fill(this.#secret, phrase("play-invitation"), this.#invitation);
    else fill(this.#secret);
  }

  /** Joins or signs in with what was typed. A new player is then shown their code, which this waits for. */
  async submit() {
    const name = this.#name.value.trim();
    if (this.#hasCode.checked) await signIn(name, this.#code.value.trim());
    else await this.#join(name);
    const player = currentPlayer();
    if (player?.code) await showCode(player);
    return player;
  }

  /** @param {string} name */
  async #join(name) {
    const invitation = this.#invitation.value.trim();
    try {
      await join(name, SERVER.needs_invitation ? invitation : null);
    } catch (failure) {
      // A child with a card types its code into the first box that asks for one.
      if (isRefusal(failure, "wrong_invitation") && looksLikeCode(invitation)) {
        this.#code.value = invitation;
        this.#invitation.value = "";
        this.#switchToCode();
        return signIn(name, invitation);
      }
      if (isRefusal(failure, "name_taken")) this.#switchToCode();
      throw failure;
    }
  }
}

/**
 * Whether letters and digits take turns as in a personal code of `src/service/codes.rs`, right or wrong.
 * @param {string} typed
 */
function looksLikeCode(typed) {
  return /^([a-z]\d){4}[a-z]$/i.test(typed.normalize("NFKC").replace(/[\s\p{Pd}−]/gu, ""));
}

/** Tells a player who did not sign out why the page no longer knows them. */
export function signedOutNotice() {
  return signedOutName() !== null && element("p", { role: "alert" }, phrase("play-signed-out"));
}

/**
 * @param {string} name
 * @param {string} autocapitalize
 */
function textInput(name, autocapitalize) {
  const asTyped = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return element("input", { name, required: "", dir: "auto", autocapitalize, ...asTyped });
}

/**
 * A form that is sent once at a time, and that says why it was refused.
 * @param {HTMLElement} fields
 * @param {HTMLElement[]} buttons
 * @param {(pressed: HTMLElement | null) => Promise<void>} send
 */
export function requestForm(fields, buttons, send) {
  const status = new Status();
  const form = element("form", {}, fields, status.element, element("div", { class: "actions" }, ...buttons));
  let isSending = false;
  form.addEventListener("input", () => status.say(""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      await send(event.submitter);
    } catch (failure) {
      status.say(failureText(failure), "bad");
    } finally {
      isSending = false;
    }
  });
  return form;
}

/**
 * @param {(() => void) | null} goBack
 * @param {() => void} goOn
 */
export function showJoin(goBack, goOn) {
  const screen = new Screen("wordyard", goBack);
  const fields = new JoinFields();
  const next = element("button", { class: "button primary" }, icon("next"), phrase("play-next"));
  const form = requestForm(fields.element, [next], () => fields.submit().then(goOn));
  showAlone(screen, icon("player"), element("h2", {}, phrase("play-who")), form);
}

/**
 * @param {Member} player
 * @returns {Promise<void>} Settles when they say that they have written it down.
 */
export function showCode(player) {
  return new Promise((resolve) => {
    const done = () => {
      forgetCode(player);
      resolve();
    };
    showAlone(
      new Screen(phrase("play-your-code"), null),
      icon("player"),
      element("h2", { dir: "auto" }, player.name),
      element("strong", { class: "code", dir: "ltr", translate: "no" }, player.code ?? null),
      element("p", {}, phrase("play-keep-code")),
      button("check", phrase("play-code-kept"), done, "primary"),
    );
  });
}

/**
 * Fills a screen with one card.
 * @param {Screen} screen
 * @param {Element} picture
 * @param {import("../page/dom.js").Child[]} children
 */
export function showAlone(screen, picture, ...children) {
  const art = element("span", { class: "art blue", "aria-hidden": "true" }, picture);
  screen.main.className = "alone";
  fill(screen.main, element("section", { class: "card intro" }, art, ...children));
}

let isLeaving = false;

/**
 * Without a code there would be no way back in, so a player who has none is given one first.
 * @param {Member} player
 */
async function leave(player) {
  // A second press would be refused a code, and so sign out before the first had shown it.
  if (isLeaving) return;
  isLeaving = true;
  if (!player.has_code) await askForCode(player);
  isLeaving = false;
  const current = currentPlayer();
  if (current?.token === player.token && current.code) await showCode(current);
  await signOut(player);
}

/** @param {Member} player */
export function signOutButton(player) {
  const made = button("player", player.name, () => leave(player));
  made.classList.add("player");
  made.querySelector("span")?.setAttribute("dir", "auto");
  made.append(element("small", {}, phrase("play-sign-out")));
  return made;
}

/** @param {Member} player */
export function playingAs(player) {
  return element(
    "div",
    { class: "playing-as" },
    element("strong", {}, phrase("play-playing-as", { name: isolated(player.name) })),
    button("player", phrase("play-not-you"), () => leave(player)),
  );
}

/** @param {Member} player */
export function codeOffer(player) {
  const offer = button("player", phrase("play-get-code"), () => askForCode(player).then(showAgain));
  return element("div", { class: "actions" }, offer);
}
