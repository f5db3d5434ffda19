// Keeps values across a reload. Where the browser forbids or cannot hold them, they last until the page closes.

const STORAGE_PREFIX = "wordyard:";
/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} Null if there is none.
 */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(STORAGE_PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(STORAGE_PREFIX + key);
    else localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

/** @param {string} start */
export function keysStartingWith(start) {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(STORAGE_PREFIX)) keys.add(key.slice(STORAGE_PREFIX.length));
    }
  } catch {
    // The browser forbids storage, so there are no more.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * @param {() => void} listener Called when another tab has stored or forgotten something.
 * @param {AbortSignal} signal
 */
export function onChangeElsewhere(listener, signal) {
  addEventListener("storage", listener, { signal });
}
