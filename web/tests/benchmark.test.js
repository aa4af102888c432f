// The benchmark's page.

import assert from "node:assert/strict";

import { desktop, downloaded, host, pageTest } from "./browser.js";

pageTest("each scene passes its picture check, and the desktop compares its JSON", async (page) => {
  await page.goto(`${host.address}benchmark.html`);
  await page.getByLabel("Views").selectOption("3");
  for (const scene of ["arena", "churn", "swarm", "flythrough", "meshes"]) {
    await page.getByLabel("Scene").selectOption(scene);
    // One scene is enough to try a run of several sizes.
    await page.getByLabel("Up to").selectOption(scene === "arena" ? "10000" : "1400");
    await page.getByRole("button", { name: "Run" }).click();
    await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden", timeout: 600_000 });
    assert.equal(await page.getByRole("status").textContent(), "Done. Every picture passed its check.");

    const json = await downloaded(page, "run.json", () => page.getByText("Download JSON").click());
    const report = JSON.parse(json.toString());
    assert.match(report.renderer, /SwiftShader/);
    assert.ok(report.software && report.results.length >= 3, scene);
    const { comparison } = JSON.parse(desktop("compare", "run.json", "run.json", "--json"));
    assert.equal(comparison.length, report.results.length);
  }
});

pageTest("a run can be stopped", async (page) => {
  await page.goto(`${host.address}benchmark.html`);
  await page.getByRole("button", { name: "Run" }).click();
  await page.getByText("Keep this tab in front").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  assert.ok(await page.getByRole("button", { name: "Run" }).isEnabled());
  assert.equal(await page.getByRole("status").textContent(), "Stopped.");
});
