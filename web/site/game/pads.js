// Gamepads. A browser has no events for their buttons, so each frame looks for what has changed.

export class Pads {
  #host;
  /** @type {Map<number, { buttons: boolean[], axes: readonly number[] }>} */
  #known = new Map();

  /** @param {import("./host.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  poll() {
    const gone = new Set(this.#known.keys());
    // Over plain HTTP, some browsers offer no pads.
    for (const gamepad of navigator.getGamepads?.() ?? []) {
      if (gamepad?.connected) {
        gone.delete(gamepad.index);
        this.#compare(gamepad);
      }
    }
    for (const pad of gone) {
      this.#known.delete(pad);
      this.#host.hear({ kind: "pad-gone", pad });
    }
  }

  /** @param {Gamepad} gamepad */
  #compare(gamepad) {
    const pad = gamepad.index;
    const before = this.#known.get(pad);
    const now = { buttons: gamepad.buttons.map((button) => button.pressed), axes: [...gamepad.axes] };
    this.#known.set(pad, now);
    const stamp = Math.min(gamepad.timestamp, performance.now());
    for (const [button, isDown] of now.buttons.entries()) {
      if (isDown !== (before?.buttons[button] ?? false)) {
        this.#host.hear({ kind: "pad-button", pad, button, isDown }, stamp);
      }
    }
    for (const [axis, value] of now.axes.entries()) {
      if (value !== (before?.axes[axis] ?? 0) && Number.isFinite(value)) {
        this.#host.hear({ kind: "pad-axis", pad, axis, value }, stamp);
      }
    }
  }
}
