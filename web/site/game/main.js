// The game's page: loading, the frame loop, the canvas's size, and losing and regaining its context.

import { causeOf, find, make } from "../dom.js";
import { NO_WEBGL, loadModule } from "../module.js";
import { Game } from "../twinwell.js";
import { Host } from "./host.js";
import { listen } from "./input.js";
import { Keyboard } from "./keyboard.js";
import { Pads } from "./pads.js";
import { requestHandler } from "./requests.js";

const canvas = find("canvas", HTMLCanvasElement);
const cover = find("cover", HTMLElement);
const progress = find("progress", HTMLProgressElement);

/** @param {string} text */
function coverWith(text) {
  find("cover-text", HTMLElement).textContent = text;
  progress.hidden = true;
  cover.hidden = false;
}

/**
 * Moving to another screen changes the ratio with no event, so each frame looks.
 * @param {Host} host
 * @param {number} longestSide In pixels.
 */
function sizeFollower(host, longestSide) {
  let told = "";
  return () => {
    const { clientWidth, clientHeight } = canvas;
    const ratio = Math.min(devicePixelRatio, longestSide / Math.max(clientWidth, clientHeight));
    const pixels = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
    if (told !== `${pixels} ${ratio}`) {
      told = `${pixels} ${ratio}`;
      [canvas.width, canvas.height] = pixels;
      host.hear({ kind: "resize", pixels, ratio });
    }
  };
}

/**
 * @param {Host} host
 * @param {WebGL2RenderingContext} context
 */
function runFrames(host, context) {
  const pads = new Pads(host);
  const followSize = sizeFollower(host, context.getParameter(context.MAX_RENDERBUFFER_SIZE));
  /** @type {number | undefined} When the frame before was drawn, unless there was a rest after it. */
  let drawnAt;
  /** @param {number} now */
  function frame(now) {
    followSize();
    pads.poll();
    host.call((game) => {
      game.advanceTo(now);
      // The event that tells of a lost context comes later than the loss.
      const hasDrawn = !context.isContextLost() && game.draw(now - (drawnAt ?? now));
      drawnAt = hasDrawn ? now : undefined;
      cover.hidden ||= hasDrawn;
    });
    if (!host.hasFailed) {
      requestAnimationFrame(frame);
    }
  }
  requestAnimationFrame(frame);
}

/**
 * The round is in the client and not in the context, so it only pauses.
 * @param {Host} host
 * @param {WebGL2RenderingContext} context
 */
function surviveLostContexts(host, context) {
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for it back.
    event.preventDefault();
    host.call((game) => game.loseContext());
    host.hear({ kind: "focus", hasFocus: false });
    coverWith("The browser has taken the graphics away. The game is paused, and goes on when they are back.");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    host.call((game) => game.takeContext(context));
    host.hear({ kind: "focus", hasFocus: document.hasFocus() });
  });
}

async function main() {
  // The game does its own multisampling, and cannot copy into a canvas that has some.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, powerPreference: "high-performance" });
  if (!context) {
    coverWith(NO_WEBGL);
    cover.append(make("img", { src: "still.png", alt: "A round in a 3D well" }));
    return;
  }
  const module = await loadModule((share) => (progress.value = share));
  const host = new Host(new Game([...navigator.languages], performance.now()), (cause) =>
    coverWith(`The game has stopped: ${cause}. Reload the page; what was saved is still there.`),
  );
  const keyboard = new Keyboard(host);
  host.onRequest = requestHandler(host, module, keyboard);
  host.call((game) => game.takeContext(context));
  listen(host, canvas);
  surviveLostContexts(host, context);

  const openLink = () => host.call((game) => game.openLink(location.hash));
  addEventListener("hashchange", openLink);
  openLink();
  addEventListener("pagehide", () => host.call((game) => game.leave()));
  runFrames(host, context);
}

main().catch((error) => coverWith(`Twinwell could not be loaded: ${causeOf(error)}. Reload the page to try again.`));
