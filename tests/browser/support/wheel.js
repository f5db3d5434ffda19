// What a player does with a word wheel.

/** @import {Page} from "./browser.js" */

/**
 * @param {Page} page
 * @param {string} letters
 */
export async function tapLetters(page, letters) {
  for (const letter of letters)
    await page.locator(".wheel .tile:not(.taken)", { hasText: letter }).first().tap();
}

/** @param {Page} page */
export async function tapEnter(page) {
  // The name of the center letter has "enter" in it.
  await page.getByRole("button", { name: "Enter", exact: true }).tap();
}

/**
 * @param {Page} page
 * @param {string} word
 */
export async function tapWord(page, word) {
  await tapLetters(page, word);
  await tapEnter(page);
}

/**
 * @param {Page} page
 * @param {string[]} words
 */
export async function typeWords(page, ...words) {
  await page.locator(".builder").waitFor();
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

/**
 * The centre, and then the rim.
 * @param {Page} page
 */
export async function wheelLetters(page) {
  return (await page.locator(".wheel .tile").allTextContents()).join("");
}
