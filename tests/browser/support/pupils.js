// What a pupil does on a server's page, other than play.

/** @import {Page} from "./browser.js" */
import { buttonNamed } from "./browser.js";

/**
 * Fills in the fields as a newcomer, and sends them.
 * @param {Page} page
 * @param {string} name
 * @param {string} [invitation]
 */
export async function askToJoin(page, name, invitation) {
  await page.getByLabel("Name").fill(name);
  if (invitation) await page.getByLabel("Invitation code").fill(invitation);
  await page.keyboard.press("Enter");
}

/**
 * Writes down the code that is shown, and goes on.
 * @param {Page} page
 */
export async function noteCode(page) {
  const code = await page.locator(".code").innerText();
  await buttonNamed(page, "I have written it down").press("Enter");
  return code;
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} code
 */
export async function signIn(page, name, code) {
  await page.getByLabel("I have a code").press("Space");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Your code").fill(code);
  await page.keyboard.press("Enter");
}

/**
 * All that the browser has stored for the page.
 * @param {Page} page
 */
export function stored(page) {
  return page.evaluate(() => JSON.stringify(localStorage));
}

/**
 * @param {Page} page
 * @returns {Promise<string>}
 */
export function tokenOf(page) {
  return page.evaluate(() => JSON.parse(localStorage["wordyard:player"]).token);
}
