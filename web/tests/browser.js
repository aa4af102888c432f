// A real Chromium on the built site, which is served from a folder of a plain host on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} The host knows nothing of WebAssembly, and compresses nothing. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** Only a test that fails waits this long. */
const PATIENCE_MS = 120_000;
const LONGEST_TEST_MS = 900_000;
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const scratch = mkdtempSync(join(tmpdir(), "twinwell-"));
export const host = { address: "", bytesSent: 0 };

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url ?? "", host.address);
  try {
    assert.ok(pathname.startsWith(FOLDER));
    const file = pathname.slice(FOLDER.length) || "index.html";
    const bytes = await readFile(join(ROOT, "web/dist", file));
    host.bytesSent += bytes.length;
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
  } catch {
    response.writeHead(404).end();
  }
});

/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  host.address = `http://127.0.0.1:${port}${FOLDER}`;
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: FLAGS });
});

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/**
 * A test in a browser with nothing stored. It also fails at any error in the console, any call that WebGL refuses, and
 * any request to another host.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function pageTest(name, use, options = {}) {
  test(name, { timeout: LONGEST_TEST_MS }, async () => {
    const context = await browser.newContext({ viewport: { width: 640, height: 400 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (message.type() === "error" || /INVALID_|GL ERROR/.test(message.text())) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(host.address)) {
        faults.push(`a request for ${request.url()}`);
      }
    });
    try {
      await use(await context.newPage());
    } finally {
      await context.close();
      assert.deepEqual([...new Set(faults)], []);
    }
  });
}

/**
 * @param {string} what For the failure's message.
 * @param {() => boolean | Promise<boolean>} hasHappened It is asked again and again.
 */
export async function until(what, hasHappened) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await hasHappened())) {
    assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
    await setTimeout(50);
  }
}

/**
 * What the desktop's program prints.
 * @param {string[]} words
 */
export function desktop(...words) {
  const program = process.env.TWINWELL ?? join(ROOT, "target/debug/twinwell");
  const env = { ...process.env, TWINWELL_HOME: scratch, LC_ALL: "C" };
  return execFileSync(program, words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
}

/**
 * Saves the download that `start` leads to in the scratch folder, and returns its bytes.
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<void>} start
 */
export async function downloaded(page, name, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  await download.saveAs(join(scratch, name));
  return readFileSync(join(scratch, name));
}

/**
 * The share of pixels in which some channel differs by more than `tolerance`, of 255.
 * @param {Page} page
 * @param {Buffer[]} pngs Two of one size.
 * @param {number} tolerance
 */
export function shareDiffering(page, pngs, tolerance) {
  return page.evaluate(
    async ({ encoded, tolerance }) => {
      const pictures = [];
      for (const png of encoded) {
        const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
        const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
        pen?.drawImage(bitmap, 0, 0);
        pictures.push(pen?.getImageData(0, 0, bitmap.width, bitmap.height).data ?? []);
      }
      const [one, other] = pictures;
      let differing = 0;
      for (let at = 0; at < one.length; at += 4) {
        differing += Number([0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > tolerance));
      }
      return one.length === other.length ? differing / (one.length / 4) : 1;
    },
    { encoded: pngs.map((png) => png.toString("base64")), tolerance },
  );
}

/** @param {Page} page */
export async function withoutWebGl(page) {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
}
