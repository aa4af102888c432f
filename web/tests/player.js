// What a player does on the game's page.

import { host, until } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} screen As the game names it.
 */
export async function sees(page, screen) {
  await page.waitForFunction((screen) => document.body.dataset.screen === screen, screen, { polling: 20 });
}

/**
 * Waits for a notice or a warning.
 * @param {Page} page
 * @param {string} text
 */
export async function isTold(page, text) {
  await page.locator("#announcer", { hasText: text }).waitFor({ state: "attached" });
}

/**
 * @param {Page} page
 * @param {string} fragment
 */
export async function arrive(page, fragment = "") {
  await page.goto(host.address + fragment);
  await page.locator("#cover").waitFor({ state: "hidden" });
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    // The game takes a key that comes down again at once for a bounce.
    await page.waitForTimeout(20);
  }
}

/**
 * Steps through a menu to a row, as a screen reader names it.
 * @param {Page} page
 * @param {string} label
 * @param {() => Promise<unknown>} step
 */
export async function goTo(page, label, step) {
  let row = "";
  await until(`the row ${label}`, async () => {
    await page.waitForFunction((before) => document.getElementById("row-label")?.textContent !== before, row);
    row = (await page.locator("#row-label").textContent()) ?? "";
    if (row !== label) {
      await step();
    }
    return row === label;
  });
}

/**
 * @param {Page} page
 * @param {string} label
 */
export async function choose(page, label) {
  await goTo(page, label, () => press(page, "ArrowUp"));
  await press(page, "Enter");
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string | Buffer} contents
 */
export async function drop(page, name, contents) {
  await page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
}

/**
 * Starts a match with these settings, from the title.
 * @param {Page} page
 * @param {string} game The `[game]` table of config.toml.
 */
export async function startMatch(page, game) {
  await drop(page, "config.toml", `[game]\n${game}`);
  await isTold(page, "config.toml");
  await press(page, "F4");
  await sees(page, "the round");
}

/** @param {Page} page */
export async function dropPiecesUntilTheEnd(page) {
  await until("the round's end", async () => {
    const isOver = (await page.locator("body").getAttribute("data-screen")) !== "the round";
    if (!isOver) {
      await page.keyboard.press("Space");
    }
    return isOver;
  });
  await sees(page, "the result, ready for a key");
}

/**
 * Each file's text, by its path.
 * @param {Page} page
 * @returns {Promise<Record<string, string>>}
 */
export async function stored(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return Object.fromEntries(entries.map(([key, text]) => [key.replace("twinwell/", ""), text]));
}

/** @param {Page} page */
export async function storedReplays(page) {
  const files = Object.entries(await stored(page));
  return files.filter(([path]) => path.startsWith("replays/")).map(([, text]) => text);
}
