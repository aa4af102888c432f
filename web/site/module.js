// Fetching and starting the WebAssembly module, which the game, the lessons and the benchmark share.

import start from "./twinwell.js";

export const NO_WEBGL =
  "This browser does not offer WebGL 2, which Twinwell draws with. " +
  "Turn on hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.";

/**
 * The module is returned so that workers can start it too, with no second download.
 * @param {(share: number) => void} onProgress From 0 to 1. It is not called if the host does not give the size.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadModule(onProgress) {
  const response = await fetch(new URL("twinwell.wasm.gzip", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the host answered ${response.status} for twinwell.wasm.gzip`);
  }
  const allBytes = Number(response.headers.get("Content-Length"));
  let bytesSoFar = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytesSoFar += chunk.length;
      if (allBytes > 0) {
        onProgress(Math.min(1, bytesSoFar / allBytes));
      }
      controller.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(unpacked, { headers }));
  await start({ module_or_path: module });
  return module;
}

/**
 * @param {WebAssembly.Module} module
 * @param {(reply: import("./worker.js").Reply) => void} onReply
 * @returns {{ send: (job: import("./worker.js").Job) => void, stop: () => void }}
 */
export function startWorker(module, onReply) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => onReply(event.data);
  worker.onerror = (event) => onReply({ kind: "failed", cause: event.message || "worker.js cannot be loaded" });
  worker.postMessage({ kind: "start", module });
  return {
    send: (job) => worker.postMessage(job),
    stop() {
      // Replies that are already on their way would still arrive.
      worker.onmessage = null;
      worker.terminate();
    },
  };
}
