// One Chromium for a file of tests, and a fresh profile for each page.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** These keep Chromium from calling its maker's servers. */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  assert(found, "install chromium, or set CHROMIUM to its path");
  return found;
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
after(() => browser.close());

/**
 * A blank page. The test fails if a script on it throws, or breaks the content security policy.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function newPage(test, options = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: "reduce", locale: "en", ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function buttonNamed(page, name) {
  return page.getByRole("button", { name });
}

/**
 * Waits until an element that matches holds some text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export async function see(page, selector, text) {
  await page.locator(selector, { hasText: text }).first().waitFor();
}

/**
 * Holds the screen in view to axe, light and dark, and to the width of its window.
 * @param {Page} page
 */
export async function checkScreen(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    // Colours are all that the dark scheme changes.
    const options = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    /** @type {import("axe-core").Result[]} */
    const violations = await page.evaluate(
      `axe.run(${JSON.stringify(options)}).then((found) => found.violations)`,
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize()?.width);
}
