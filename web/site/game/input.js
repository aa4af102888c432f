// The mouse, fingers and the focus.

import { find } from "../dom.js";

/**
 * As in src/platform/web/input.rs. Positions are in CSS pixels.
 * @typedef {{ kind: "key", code: string, key: string, isDown: boolean, isRepeat: boolean,
 *     hasShift: boolean, hasAlt: boolean, hasCommand: boolean }
 *   | { kind: "key-label", code: string, sign: string }
 *   | { kind: "text" | "paste", text: string }
 *   | { kind: "copy" | "cut" | "mouse-gone" | "windowed" }
 *   | { kind: "mouse-move", at: number[] }
 *   | { kind: "mouse-button", at: number[], button: number, isDown: boolean }
 *   | { kind: "wheel", notches: number, hasCtrl: boolean }
 *   | { kind: "touch", id: number, phase: "start" | "move" | "end" | "cancel", at: number[] }
 *   | { kind: "touch-button", button: string }
 *   | { kind: "pad-button", pad: number, button: number, isDown: boolean }
 *   | { kind: "pad-axis", pad: number, axis: number, value: number }
 *   | { kind: "pad-gone", pad: number }
 *   | { kind: "focus", hasFocus: boolean }
 *   | { kind: "resize", pixels: number[], ratio: number }} PageEvent
 *
 * @typedef {import("./host.js").Host} Host
 */

/** What one notch of a wheel comes to, by `WheelEvent.deltaMode`: pixels, lines or pages. */
const NOTCH = [100, 3, 1];

/**
 * @param {Host} host
 * @param {HTMLCanvasElement} canvas
 */
export function listen(host, canvas) {
  listenToMouse(host, canvas);
  listenToFingers(host, canvas);

  /** @param {boolean} hasFocus */
  const tellFocus = (hasFocus) => host.hear({ kind: "focus", hasFocus });
  addEventListener("blur", () => tellFocus(false));
  addEventListener("focus", () => tellFocus(true));
  document.addEventListener("visibilitychange", () => tellFocus(!document.hidden && document.hasFocus()));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) {
      host.hear({ kind: "windowed" });
    }
  });
}

/**
 * These are mouse events and not pointer events, which tell only of the first button that goes down.
 * @param {Host} host
 * @param {HTMLCanvasElement} canvas
 */
function listenToMouse(host, canvas) {
  /** @param {MouseEvent} event */
  const move = (event) => host.hear({ kind: "mouse-move", at: [event.clientX, event.clientY] }, event.timeStamp);
  /** @param {MouseEvent} event */
  const click = (event) => {
    const isDown = event.type === "mousedown";
    host.hear({ kind: "mouse-button", at: [event.clientX, event.clientY], button: event.button, isDown }, event.timeStamp);
  };
  // A drag goes on outside the canvas.
  addEventListener("mousemove", (event) => {
    if (event.target === canvas || event.buttons !== 0) {
      move(event);
    }
  });
  addEventListener("mouseup", click);
  canvas.addEventListener("mousedown", (event) => {
    // Otherwise the middle button scrolls, and a text field loses the keyboard.
    event.preventDefault();
    window.focus();
    document.body.classList.remove("touched");
    move(event);
    click(event);
  });
  canvas.addEventListener("mouseleave", (event) => {
    if (event.buttons === 0) {
      host.hear({ kind: "mouse-gone" });
    }
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  /** @param {WheelEvent} event */
  const turn = (event) => {
    event.preventDefault();
    host.hear({ kind: "wheel", notches: -event.deltaY / NOTCH[event.deltaMode], hasCtrl: event.ctrlKey }, event.timeStamp);
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

/**
 * @param {Host} host
 * @param {HTMLCanvasElement} canvas
 */
function listenToFingers(host, canvas) {
  for (const phase of /** @type {const} */ (["start", "move", "end", "cancel"])) {
    /** @param {TouchEvent} event */
    const tell = (event) => {
      // Otherwise a tap is also a click of the mouse.
      if (event.cancelable) {
        event.preventDefault();
      }
      document.body.classList.add("touched");
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        host.hear({ kind: "touch", id: identifier | 0, phase, at: [clientX, clientY] }, event.timeStamp);
      }
    };
    canvas.addEventListener(`touch${phase}`, tell, { passive: false });
  }
  for (const button of find("touch-buttons", HTMLElement).querySelectorAll("button")) {
    // Otherwise a click follows, on whatever the next screen has in that place.
    button.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    button.addEventListener("pointerdown", (event) => {
      // It must not take the keyboard from the game.
      event.preventDefault();
      host.hear({ kind: "touch-button", button: button.value }, event.timeStamp);
    });
  }
}
