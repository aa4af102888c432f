// A worker. It does the long jobs, so that the page always answers at once.

import { Reviewer, Thinker, initSync, musicTape, runBenchmark } from "./twinwell.js";

/**
 * @typedef {{ kind: "start", module: WebAssembly.Module }
 *   | { kind: "think", planner: number, question: string }
 *   | { kind: "review", replay: string, player: number }
 *   | { kind: "music", stage: string }
 *   | { kind: "benchmark", scene: string, sizes: number[], repeats: number }} Job
 *
 * @typedef {{ kind: "thought", planner: number, answer: string }
 *   | { kind: "reviewed", move: string }
 *   | { kind: "music", stage: string, tapes: Float32Array[] }
 *   | { kind: "progress", share: number, doing: string }
 *   | { kind: "measured", result: string }
 *   | { kind: "failed", cause: string }} Reply
 */

/** @type {Thinker | undefined} */
let thinker;

/** @param {Reply} message */
function reply(message) {
  postMessage(message);
}

/** @param {Job} job */
function work(job) {
  switch (job.kind) {
    case "start":
      initSync({ module: job.module });
      break;
    case "think":
      thinker ??= new Thinker();
      reply({ kind: "thought", planner: job.planner, answer: thinker.answer(job.planner, job.question) });
      break;
    case "review": {
      const reviewer = new Reviewer(job.replay, job.player);
      for (let move = reviewer.nextMove(); move; move = reviewer.nextMove()) {
        reply({ kind: "reviewed", move });
      }
      break;
    }
    case "music":
      reply({ kind: "music", stage: job.stage, tapes: [musicTape(job.stage, false), musicTape(job.stage, true)] });
      break;
    case "benchmark":
      reply({ kind: "measured", result: measure(job.scene, job.sizes, job.repeats) });
      break;
  }
}

/**
 * @param {string} scene
 * @param {number[]} sizes
 * @param {number} repeats
 */
function measure(scene, sizes, repeats) {
  const context = new OffscreenCanvas(1, 1).getContext("webgl2", { powerPreference: "high-performance" });
  if (!context) {
    throw new Error("this browser does not offer WebGL 2 in a worker");
  }
  /** @type {(share: number, doing: string) => void} */
  const onProgress = (share, doing) => reply({ kind: "progress", share, doing });
  return runBenchmark(context, scene, Uint32Array.from(sizes), repeats, navigator.hardwareConcurrency, onProgress);
}

onmessage = (event) => {
  try {
    work(event.data);
  } catch (error) {
    reply({ kind: "failed", cause: error instanceof Error ? error.message : String(error) });
  }
};
