// Builds elements. Text only ever becomes a text node or an attribute, so it can never be markup.

/** @typedef {Node | string | null | false} Child */
/** @typedef {Record<string, string | number | null>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  fill(made, ...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svgElement(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  fill(made, ...children);
  return made;
}

/**
 * A value of null removes its attribute.
 * @param {Element} target
 * @param {Attributes} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) target.removeAttribute(name);
    else target.setAttribute(name, String(value));
  }
}

/**
 * Replaces an element's children, leaving out those that are null or false.
 * @param {Element} target
 * @param {Child[]} children
 */
export function fill(target, ...children) {
  target.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

/**
 * Text for screen readers alone.
 * @param {string} text
 */
export function spokenOnly(text) {
  return element("span", { class: "spoken-only" }, text);
}

/** @param {Element} target */
export function shake(target) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  target.animate({ translate: ["0", "-6px", "6px", "-4px", "0"] }, 280);
}

/**
 * Whether a key belongs to the browser, as Ctrl+R does. AltGr, which Windows reports as Ctrl+Alt, types letters.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.metaKey || (event.ctrlKey && !event.altKey);
}

/**
 * The JSON that the program wrote, as Base64, into each element that matches.
 * @param {string} selector
 * @returns {any[]}
 */
export function embeddedData(selector) {
  return Array.from(document.querySelectorAll(selector), (holder) => {
    const bytes = Uint8Array.from(atob(holder.textContent ?? ""), (byte) => byte.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes));
  });
}
