// Carrying out what the game asks of the page.

import { download, find } from "../dom.js";
import { Background } from "./background.js";
import { Files } from "./files.js";
import { Sound } from "./sound.js";

/**
 * As in src/platform/web/request.rs.
 * @typedef {{ kind: "sound", cue: number, semitones: number, pan: number, gain: number }
 *   | { kind: "music", stage: string, gain: number, drive: number }
 *   | { kind: "think", planner: number, question: string }
 *   | { kind: "review", replay: string, player: number }
 *   | { kind: "cancel-review" | "show-files" | "paste" }
 *   | { kind: "download", name: string, text: string }
 *   | { kind: "picture", name: string, png: string }
 *   | { kind: "copy" | "announce", text: string }
 *   | { kind: "row", label: string, value: string }
 *   | { kind: "copy-link", fragment: string }
 *   | { kind: "clipboard-keys", areOn: boolean }
 *   | { kind: "full-screen" | "keep-awake", isOn: boolean }
 *   | { kind: "cursor", name: string, caret: number[] | null }
 *   | { kind: "showing", screen: string, takesTouchButtons: boolean, language: string }} Request
 *
 * @typedef {import("./host.js").Host} Host
 */

/**
 * @param {Host} host
 * @param {WebAssembly.Module} module
 * @param {import("./keyboard.js").Keyboard} keyboard
 * @returns {(request: Request) => void}
 */
export function requestHandler(host, module, keyboard) {
  const background = new Background(host, module);
  const sound = new Sound(module);
  const files = new Files(host);
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let wakeLock;

  return (request) => {
    switch (request.kind) {
      case "sound":
        sound.play(request);
        break;
      case "music":
        sound.setMusic(request);
        break;
      case "think":
        background.think(request.planner, request.question);
        break;
      case "review":
        background.review(request.replay, request.player);
        break;
      case "cancel-review":
        background.cancelReview();
        break;
      case "show-files":
        files.show();
        break;
      case "download":
        download(request.name, request.text);
        break;
      case "picture":
        download(request.name, Uint8Array.from(atob(request.png), (letter) => letter.charCodeAt(0)));
        break;
      case "copy":
        keyboard.copy(request.text);
        break;
      case "copy-link":
        keyboard.copy(new URL(request.fragment, location.href).href);
        break;
      case "paste":
        keyboard.paste();
        break;
      case "clipboard-keys":
        keyboard.hasClipboardKeys = request.areOn;
        break;
      case "full-screen":
        setFullScreen(host, request.isOn);
        break;
      case "keep-awake":
        wakeLock?.then((lock) => lock?.release());
        // If the browser refuses, the screensaver starts as it would on any page.
        wakeLock = request.isOn ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
        break;
      case "cursor":
        document.body.style.cursor = request.name;
        keyboard.typeAt(request.caret);
        break;
      case "showing":
        document.body.dataset.screen = request.screen;
        document.body.classList.toggle("playing", request.takesTouchButtons);
        find("announcer", HTMLElement).lang = request.language;
        find("row", HTMLElement).lang = request.language;
        break;
      case "row":
        find("row-label", HTMLElement).textContent = request.label;
        find("row-value", HTMLElement).textContent = request.value;
        break;
      case "announce":
        find("announcer", HTMLElement).textContent = request.text;
        break;
    }
  };
}

/**
 * A browser gives the whole screen only in answer to a key or a click, so a saved setting cannot ask for it.
 * @param {Host} host
 * @param {boolean} isOn
 */
async function setFullScreen(host, isOn) {
  if (isOn && navigator.userActivation?.isActive && document.fullscreenEnabled) {
    await document.documentElement.requestFullscreen().catch(() => host.hear({ kind: "windowed" }));
  } else if (isOn) {
    host.hear({ kind: "windowed" });
  } else if (document.fullscreenElement) {
    await document.exitFullscreen();
  }
}
