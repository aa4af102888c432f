// The lessons' live figures, and the assignments' desks.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { ROOT, desktop, host, pageTest, shareDiffering, until, withoutWebGl } from "./browser.js";

const TALL = { viewport: { width: 1000, height: 900 } };
/** WebGL has no wireframe mode. */
const STILL_SCENES = ["meshes-wireframe"];
/** These show rounding and aliasing on purpose, which each driver does in its own way. */
const NOISY_SCENES = ["camera-z-fighting", "textures-sparkle"];

/** @param {import("playwright-core").Locator} canvas */
async function pictureIn(canvas) {
  const address = await canvas.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
  return Buffer.from(address.split(",")[1], "base64");
}

/**
 * Waits until the canvas has another picture than this.
 * @param {import("playwright-core").Locator} canvas
 * @param {Buffer} old
 */
async function nextPicture(canvas, old) {
  await until("another picture", async () => !old.equals(await pictureIn(canvas)));
  return pictureIn(canvas);
}

pageTest("every lesson has live figures, which look like its still pictures", async (page) => {
  const lessons = readdirSync(join(ROOT, "course/lessons")).filter((name) => /^\d/.test(name));
  const unseen = new Set(JSON.parse(desktop("course", "list", "--json")).scenes.map((/** @type {{ name: string }} */ scene) => scene.name));
  const unlike = [];
  for (const lesson of lessons) {
    await page.goto(`${host.address}course/${lesson.replace(".md", ".html")}`);
    await page.getByText("The scenes here are live").waitFor();
    const holders = await page.locator(".live-holder").all();
    assert.ok(holders.length > 0, lesson);
    for (const holder of holders) {
      const scene = String(await holder.locator("canvas").getAttribute("data-scene"));
      unseen.delete(scene);
      await holder.evaluate((holder) => holder.scrollIntoView());
      if (STILL_SCENES.includes(scene)) {
        await page.getByText("This picture is a still one").waitFor();
        continue;
      }
      await holder.locator(".drawn").waitFor();
      const still = readFileSync(join(ROOT, `course/lessons/pictures/${scene}.png`));
      const share = await shareDiffering(page, [await pictureIn(holder.locator("canvas")), still], 24);
      if (share > (NOISY_SCENES.includes(scene) ? 0.2 : 0.03)) {
        unlike.push([scene, share]);
      }
    }
  }
  assert.deepEqual([unlike, [...unseen]], [[], []]);
}, TALL);

pageTest("a slider, a drag and an edited shader each change a figure, and an error is shown at its line", async (page) => {
  await page.goto(`${host.address}course/06-light.html`);
  const panel = page.locator(".live-panel").first();
  const canvas = page.locator(".live-picture").first();
  await panel.scrollIntoViewIfNeeded();
  await canvas.waitFor();
  const first = await pictureIn(canvas);

  await panel.getByRole("slider").first().press("End");
  const slid = await nextPicture(canvas, first);
  await canvas.dragTo(canvas, { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 120, y: 40 } });
  const dragged = await nextPicture(canvas, slid);

  await panel.getByText("Edit the shaders").click();
  const editor = panel.getByRole("textbox", { name: "scene.frag" });
  await editor.fill("out vec4 o_colour;\n\nvoid main() {\n    o_colour = vec4(1.0, 0.0, 0.0, 1.0);\n}");
  const red = await nextPicture(canvas, dragged);
  await editor.fill("out vec4 o_colour;\n\nvoid main() {\n    o_colour = vec4(<b>, 0.0, 0.0, 1.0);\n}");
  await panel.getByRole("button", { name: "scene.frag:4:" }).waitFor();
  assert.deepEqual(await panel.locator(".wrong").allTextContents(), ["4"]);
  assert.ok(red.equals(await pictureIn(canvas)), "the last good shaders go on drawing");

  await panel.getByText("Reset").click();
  assert.ok(first.equals(await nextPicture(canvas, red)));
  assert.ok(page.url().endsWith("06-light.html"));
}, TALL);

pageTest("each GLSL assignment gives its solution full marks, and keeps it over a reload", async (page) => {
  await page.goto(`${host.address}course/assignments.html`);
  await page.getByText("You can work and mark").waitFor();
  /** @type {{ name: string, language: string }[]} */
  const all = JSON.parse(desktop("course", "list", "--json")).assignments;
  const names = all.filter(({ language }) => language === "glsl").map(({ name }) => name);
  assert.equal(await page.locator(".live-desk").count(), names.length);

  /** @param {string} name */
  async function marks(name) {
    const desk = page.locator(`#desk-${name}`);
    await desk.getByRole("button", { name: "Mark", exact: true }).click();
    const verdict = desk.locator(".live-verdict", { hasNotText: "Marking" });
    return verdict.textContent();
  }
  assert.match(String(await marks(names[0])), /^\d\d? of 100$/);
  for (const name of names) {
    const desk = page.locator(`#desk-${name}`);
    for (const file of readdirSync(join(ROOT, "course/assignments", name, "starter"))) {
      await desk.getByRole("button", { name: file, exact: true }).click();
      assert.equal(await desk.locator(".live-editor .live-complaints").textContent(), "", `${name}'s starter`);
      await desk.getByRole("textbox").fill(readFileSync(join(ROOT, "course/solutions", name, file), "utf8"));
    }
    assert.equal(await marks(name), "100 of 100", name);
  }
  await page.reload();
  assert.equal(await marks(names[0]), "100 of 100");
}, TALL);

pageTest("with no WebGL 2, the still pictures stand in", async (page) => {
  await withoutWebGl(page);
  await page.goto(`${host.address}course/06-light.html`);
  await page.getByText("the pictures here are still").waitFor();
  assert.ok(await page.locator('img[src^="pictures/"]').first().isVisible());
  assert.equal(await page.locator(".live-panel").count(), 0);
});
