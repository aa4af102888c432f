// The benchmark's page. The measuring is done in a worker, so the page can show its progress and stop it.

import { button, causeOf, download, find, make, reportFrame } from "./dom.js";
import { NO_WEBGL, loadModule, startWorker } from "./module.js";

/** @type {Record<string, number[]>} As `twinwell bench` has them, so that the rows of the two can be compared. */
const SIZES = {
  arena: [1400, 10_000, 100_000, 1_000_000],
  churn: [1400, 10_000, 100_000, 1_000_000],
  swarm: [1000, 10_000, 100_000],
  flythrough: [1_000_000],
  meshes: [1000, 10_000, 50_000],
};

const runButton = find("run", HTMLButtonElement);
const stopButton = find("stop", HTMLButtonElement);
const progress = find("progress", HTMLProgressElement);
const status = find("status", HTMLElement);
const result = find("result", HTMLElement);

/**
 * @param {string} text
 * @param {boolean} isWarning
 */
function say(text, isWarning = false) {
  status.textContent = text;
  status.classList.toggle("warning", isWarning);
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  runButton.disabled = isRunning;
  stopButton.hidden = !isRunning;
  progress.hidden = !isRunning;
}

/** @param {WebAssembly.Module} module */
function run(module) {
  const scene = find("scene", HTMLSelectElement).value;
  const most = Number(find("most", HTMLSelectElement).value);
  const sizes = SIZES[scene].filter((size) => size <= most);
  const repeats = Number(find("repeats", HTMLSelectElement).value);
  let wasHidden = false;
  document.onvisibilitychange = () => (wasHidden ||= document.hidden);

  const worker = startWorker(module, (reply) => {
    if (reply.kind === "progress") {
      progress.value = reply.share;
      say(`${reply.doing}. Keep this tab in front.`);
      return;
    }
    end();
    if (reply.kind === "measured") {
      showResult(scene, JSON.parse(reply.result), wasHidden);
    } else if (reply.kind === "failed") {
      say(`The benchmark has stopped: ${reply.cause}`, true);
    }
  });
  function end() {
    worker.stop();
    showRunning(false);
  }
  stopButton.onclick = () => {
    end();
    say("Stopped.");
  };
  progress.value = 0;
  showRunning(true);
  say("Starting…");
  worker.send({ kind: "benchmark", scene, sizes: sizes.length > 0 ? sizes : [most], repeats });
}

/**
 * @param {string} scene
 * @param {{ report: string, html: string, csv: string }} files
 * @param {boolean} wasHidden
 */
function showResult(scene, files, wasHidden) {
  /** @type {{ failures: string[] }} */
  const { failures } = JSON.parse(files.report);
  if (failures.length > 0) {
    say(`Done, but a picture failed its check: ${failures[0]}.`, true);
  } else if (wasHidden) {
    say("Done, but the tab was hidden meanwhile, which slows a page. Run it again for numbers to rely on.", true);
  } else {
    say("Done. Every picture passed its check.");
  }
  const downloads = make(
    "div",
    { className: "controls" },
    button("Download JSON", () => download(`${scene}.json`, files.report)),
    button("CSV", () => download(`${scene}.csv`, files.csv)),
    button("Report", () => download(`${scene}.html`, files.html)),
    make("span", {}, make("code", {}, "twinwell compare OLD.json NEW.json"), " compares two runs."),
  );
  result.replaceChildren(downloads, reportFrame("The report", files.html));
}

async function main() {
  if (!make("canvas").getContext("webgl2")) {
    progress.hidden = true;
    say(NO_WEBGL, true);
    return;
  }
  const module = await loadModule((share) => (progress.value = share));
  find("form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    run(module);
  };
  showRunning(false);
  say("With no GPU, choose a smaller size: the whole run can then take ten minutes or more.");
}

main().catch((error) => say(`The benchmark could not be loaded: ${causeOf(error)}.`, true));
