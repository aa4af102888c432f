// Playing, and what is kept of it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT, desktop, downloaded, pageTest, scratch, shareDiffering, until } from "./browser.js";
import * as player from "./player.js";
import { arrive, choose, drop, isTold, press, sees, startMatch, stored, storedReplays } from "./player.js";

/**
 * The end of a replay, as the desktop plays it. It refuses one whose checksums it does not get.
 * @param {string | Buffer} replay
 */
function onTheDesktop(replay) {
  writeFileSync(join(scratch, "round.json"), replay);
  return JSON.parse(desktop("replay", "round.json", "--json"));
}

pageTest("a round by keys against a bot is reviewed, and is there after a reload", async (page) => {
  /** @type {string[]} */
  const heard = [];
  await page.exposeFunction("hear", (/** @type {string} */ what) => heard.push(what));
  await page.addInitScript(`{
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...moment) {
      if (this.buffer.getChannelData(0).some(Boolean)) hear(this.loop ? "music" : "cue");
      start.apply(this, moment);
    };
    const RealWorker = Worker;
    Worker = class extends RealWorker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", (event) => hear(event.data.kind === "music" ? "tapes" : event.data.kind));
      }
    };
  }`);
  /** @param {string} what */
  const hears = async (what) => {
    const from = heard.length;
    await until(what, () => heard.includes(what, from));
  };
  await arrive(page);
  await startMatch(page, 'rules = "modern"\nmode = "versus"\np1 = "human"\np2 = "bot:hard"');
  await until("music", () => heard.includes("music"));
  // The bot looks again only once its piece has locked.
  await hears("thought");
  await hears("thought");
  await press(page, "KeyA", "KeyW", "KeyC");
  await player.dropPiecesUntilTheEnd(page);
  assert.ok(heard.includes("cue") && !heard.includes("failed"));
  await Promise.all([hears("reviewed"), press(page, "ArrowRight", "ArrowRight", "Enter")]);

  await arrive(page);
  const [replay, ...others] = await storedReplays(page);
  const end = onTheDesktop(replay);
  assert.deepEqual([others, end.over, end.winner], [[], true, 1]);
  assert.ok(end.players[0].hold && end.players[0].pieces > 5 && end.players[1].pieces > 0);
  assert.equal(JSON.parse(replay).result.checksum, end.checksum);
  assert.match((await stored(page))["config.toml"], /bot:hard/);

  await choose(page, "Replays");
  await sees(page, "the replays");
  const saved = await downloaded(page, "saved.json", () => press(page, "ArrowRight", "Enter"));
  assert.equal(saved.toString(), replay);
  await press(page, "ArrowLeft", "Enter");
  await sees(page, "the replay");
});

pageTest("the desktop's replays open with their checksums, and give the desktop's picture", async (page) => {
  await arrive(page);
  await choose(page, "Files");
  for (const rules of ["modern", "deep"]) {
    const name = `${rules}.json`;
    desktop("sim", "--rules", rules, "--seed", "5", "--pieces", "40", "--record", rules);
    renameSync(join(scratch, rules, readdirSync(join(scratch, rules))[0]), join(scratch, name));
    desktop("render", name, "-o", "desktop.png");
    await page.locator("#picker").setInputFiles(join(scratch, name));
    await sees(page, "the replay");

    await arrive(page);
    await choose(page, "Files");
    const row = page.getByRole("row", { name });
    const picture = await downloaded(page, "browser.png", () => row.getByText("Picture").click());
    const share = await shareDiffering(page, [picture, readFileSync(join(scratch, "desktop.png"))], 16);
    assert.ok(share < 0.01, `${rules}: ${share}`);
  }

  const replay = JSON.parse(readFileSync(join(scratch, "deep.json"), "utf8"));
  await drop(page, "changed.json", JSON.stringify({ ...replay, seed: 6 }));
  await isTold(page, "changed.json");
  assert.equal((await storedReplays(page)).length, 2);
});

pageTest("every preset, camera, stage and tier is drawn, and so is the inspector", async (page) => {
  await arrive(page);
  const frame = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const presets = desktop("rules").trim().split("\n").map((line) => line.split(" ")[0]);
  for (const [index, rules] of presets.entries()) {
    const quality = ["low", "medium", "high"][index % 3];
    const stage = ["orbit", "lagoon", "aurora"][Math.floor(index / 2) % 3];
    const name = `config-${rules}.toml`;
    await arrive(page);
    await drop(page, name, `[game]\nrules = "${rules}"\n[picture]\nquality = "${quality}"\nstage = "${stage}"`);
    await isTold(page, `now those of ${name}`);
    assert.match((await stored(page))["config.toml"], new RegExp(quality));
    await press(page, "F4");
    for (const key of ["F7", "F7", "F7", "F5"]) {
      await press(page, key);
      await frame();
    }
    await sees(page, "the inspector");
  }
}, { viewport: { width: 480, height: 270 } });

pageTest("rule files and bot files open in the forms that people save them in, and a bad one is named", async (page) => {
  await arrive(page);
  const rules = 'base = "modern"\r\nwidth = 6\r\n';
  await drop(page, "narrow.toml.txt", Buffer.from(`\ufeff${rules}`, "utf16le"));
  await isTold(page, "plays by narrow");
  await drop(page, "mine.toml", readFileSync(join(ROOT, "tests/fixtures/v1/bot.toml")));
  await isTold(page, "against mine");
  await drop(page, "wide.toml", "width = 99");
  await isTold(page, "wide.toml:1: width is 99");
  await drop(page, "slow.toml", "look_ms = 0");
  await isTold(page, "As a bot file, slow.toml:1: look_ms is 0");
  await drop(page, "config-narrow.toml", rules);
  await isTold(page, "has no settings");
  await drop(page, "empty.json", "");
  await isTold(page, "empty.json is empty");
  await page.locator("#picker").setInputFiles({ name: "big.json", mimeType: "", buffer: Buffer.alloc(17 << 20) });
  await isTold(page, "limit of 16 MiB");

  await arrive(page);
  await press(page, "F4");
  await sees(page, "the round");
  await player.dropPiecesUntilTheEnd(page);
  const [replay] = await storedReplays(page);
  assert.deepEqual([JSON.parse(replay).rules.width, JSON.parse(replay).players[1].name], [6, "Mine"]);

  await arrive(page);
  await drop(page, "config.toml", '[game]\np2 = "tbp:bot"');
  await isTold(page, "config.toml");
  await press(page, "F4");
  await isTold(page, "an outside bot needs the desktop program");
});

pageTest("a stored link opens with its stack", async (page) => {
  await arrive(page, readFileSync(join(ROOT, "tests/fixtures/practice/link.txt"), "utf8").trim());
  await sees(page, "the practice");
  await press(page, "Escape");
  await choose(page, "Save the position");
  await isTold(page, "Saved");
  const [saved] = await storedReplays(page);
  assert.deepEqual(onTheDesktop(saved).players[0].board, ["#########."]);
});

pageTest("a link carries a position, and one that is cut short says so", async (page) => {
  await arrive(page);
  const position = { version: 1, players: [{ board: ["#########."], queue: "IOT", inputs: [] }], end_ms: 0 };
  await drop(page, "mine.json", JSON.stringify(position));
  await sees(page, "the practice");
  await press(page, "Escape");
  await choose(page, "Copy a link");
  await isTold(page, "Copied a link");
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  await page.goto("about:blank");
  await arrive(page, hash);
  await sees(page, "the practice");
  await press(page, "Escape");
  await choose(page, "Save the position");
  await isTold(page, "Saved");
  const ends = (await storedReplays(page)).map((replay) => onTheDesktop(replay).players[0]);
  assert.deepEqual(ends.map((end) => end.board), [["#########."], ["#########."]]);
  assert.deepEqual(ends[0].active, ends[1].active);

  await arrive(page, hash.slice(0, -20));
  await isTold(page, "was the whole link copied?");
  await page.goto("about:blank");
  await arrive(page, "#v115@vhAAgH");
  await sees(page, "the practice");
}, { permissions: ["clipboard-read", "clipboard-write"] });

pageTest("a full store is a warning, and the round is kept until there is room", async (page) => {
  await arrive(page);
  await startMatch(page, 'rules = "modern"\nmode = "marathon"\np2 = "none"');
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("twinwell/replays/old.json", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much is tried next.
      }
    }
  });
  await player.dropPiecesUntilTheEnd(page);
  await isTold(page, "store is full");
  await press(page, "Escape");
  await sees(page, "the title");
  await choose(page, "Files");
  assert.equal(await page.getByText("not saved").count(), 2);
  page.on("dialog", (question) => question.accept());
  await page.getByRole("row", { name: "old.json" }).getByText("Delete").click();
  assert.equal(await page.getByText("not saved").count(), 0);
  assert.ok(onTheDesktop((await storedReplays(page))[0]).over && (await stored(page))["records.json"]);
});

pageTest("a forbidden store is a warning, and the game goes on", async (page) => {
  await page.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no"); } })`);
  await arrive(page);
  await press(page, "F6");
  await isTold(page, "forbids storing");
  await choose(page, "Play over the network");
  await press(page, "F4");
  await sees(page, "the round");
});
