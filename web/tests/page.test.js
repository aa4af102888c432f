// The game as a web page: loading, size, focus, its context, and other hands than the keyboard's.

import assert from "node:assert/strict";

import { host, pageTest, shareDiffering, until, withoutWebGl } from "./browser.js";
import * as player from "./player.js";
import { arrive, press, sees, startMatch, storedReplays } from "./player.js";

const ALONE = 'rules = "deep"\nmode = "marathon"\np2 = "none"';

pageTest("the title takes at most 4 MB, with progress on show meanwhile", async (page) => {
  host.bytesSent = 0;
  await arrive(page);
  assert.ok(host.bytesSent < 4_000_000, `${host.bytesSent} bytes`);
  assert.equal(await page.locator("#progress").getAttribute("value"), "1");
});

pageTest("the sky is behind the wells at the low tier, where it is copied to the canvas", async (page) => {
  await arrive(page);
  const shown = await page.screenshot();
  await page.evaluate(`canvas.style.filter = "brightness(0)"`);
  assert.ok((await shareDiffering(page, [shown, await page.screenshot()], 4)) > 0.9);
});

pageTest("the canvas follows the size and the pixel ratio, and keys are kept from the page", async (page) => {
  await arrive(page);
  /** @param {number[]} size */
  const becomes = (size) => page.waitForFunction(`canvas.width === ${size[0]} && canvas.height === ${size[1]}`);
  await becomes([640, 400]);
  await page.setViewportSize({ width: 300, height: 500 });
  await becomes([300, 500]);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setDeviceMetricsOverride", { width: 300, height: 200, deviceScaleFactor: 1.5, mobile: false });
  await becomes([450, 300]);

  await page.evaluate(`letThrough = []; addEventListener("keydown", (e) => e.defaultPrevented || letThrough.push(e.key))`);
  await press(page, "ArrowDown", "PageDown", "End", "Slash", "Backspace", "Control+l", "Space");
  assert.deepEqual(await page.evaluate("letThrough"), ["l"]);
});

pageTest("a hidden tab pauses, and a reload in the middle of a round saves it", async (page) => {
  await arrive(page);
  await startMatch(page, ALONE);
  await press(page, "Space");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await sees(page, "the pause");
  await arrive(page);
  assert.equal((await storedReplays(page)).length, 1);
});

pageTest("a lost context is restored with the same picture, and the round goes on", async (page) => {
  await arrive(page);
  await startMatch(page, `${ALONE}\n[picture]\nreduced_motion = true`);
  await press(page, "Space", "Escape");
  await sees(page, "the pause");
  /** Notices and animations end. */
  async function stillPicture() {
    let picture = await page.screenshot();
    for (;;) {
      await page.waitForTimeout(500);
      const next = await page.screenshot();
      if (next.equals(picture)) {
        return picture;
      }
      picture = next;
    }
  }
  const before = await stillPicture();
  await page.evaluate(`loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context"); loser.loseContext()`);
  await page.getByText("taken the graphics away").waitFor();
  await page.evaluate("loser.restoreContext()");
  await page.locator("#cover").waitFor({ state: "hidden" });
  assert.ok((await shareDiffering(page, [before, await stillPicture()], 8)) < 0.001);

  await press(page, "Escape");
  await sees(page, "the round");
  await player.dropPiecesUntilTheEnd(page);
  assert.equal((await storedReplays(page)).length, 1);
});

pageTest("with no WebGL 2, the game and the benchmark say so", async (page) => {
  await withoutWebGl(page);
  for (const file of ["index.html", "benchmark.html"]) {
    await page.goto(host.address + file);
    await page.getByText("does not offer WebGL 2").waitFor();
  }
});

pageTest("a pad works the menus", async (page) => {
  await page.addInitScript(`
    pad = { index: 0, connected: true, timestamp: 0, axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false }) };
    navigator.getGamepads = () => [pad];
    polled = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  `);
  await arrive(page);
  /** @param {number} button In the standard layout. */
  async function push(button) {
    await page.evaluate(`pad.buttons[${button}] = { pressed: true }; polled()`);
    await page.evaluate(`pad.buttons[${button}] = { pressed: false }; polled()`);
  }
  const [south, east, up] = [0, 1, 12];
  await player.goTo(page, "Settings", () => push(up));
  await push(south);
  await sees(page, "the settings");
  await push(east);
  await sees(page, "the title");
});

pageTest("fingers alone play a volumetric round", async (page) => {
  await arrive(page);
  await startMatch(page, ALONE);
  const dropButton = page.getByRole("button", { name: "Drop" });
  assert.ok(await dropButton.isHidden());
  await page.touchscreen.tap(320, 280);
  await page.getByRole("button", { name: "Menu" }).tap();
  await sees(page, "the pause");
  await page.getByRole("button", { name: "Menu" }).tap();
  await sees(page, "the round");
  const place = await dropButton.boundingBox();
  assert.ok(place);
  await until("the round's end", async () => {
    await page.touchscreen.tap(place.x + 20, place.y + 20);
    await page.waitForTimeout(250);
    return dropButton.isHidden();
  });
  await sees(page, "the result, ready for a key");
  assert.match((await storedReplays(page))[0], /hard_drop/);
}, { hasTouch: true });

pageTest("a tap that goes back to the title does not also follow the link that is there", async (page) => {
  await arrive(page);
  await page.touchscreen.tap(5, 100);
  await page.keyboard.press("F1");
  await sees(page, "the help");
  await page.getByRole("button", { name: "Menu" }).tap();
  await sees(page, "the title");
  await page.waitForTimeout(500);
  assert.equal(page.url(), host.address);
}, { hasTouch: true, viewport: { width: 375, height: 667 } });
