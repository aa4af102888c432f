// One live picture of a scene, with the settings and the shaders that its reader has changed.

import { causeOf, make } from "../dom.js";

/** @typedef {import("./studio.js").Shaders} Shaders */

/** That of the book's still pictures. It is kept on any screen, since several lessons are about pixels. */
const SIZE = { width: 480, height: 300 };
const DEGREES_PER_PIXEL = 0.4;

export class Figure {
  /** @type {import("./studio.js").Changes} */
  changes = {};
  /** @type {import("./studio.js").About | undefined} Known once it has been drawn. */
  about;
  /** Why the latest shaders or settings cannot be drawn. */
  problem = "";
  isPlaying = false;
  /** Called after each try at drawing. */
  onDrawn = () => {};
  /** Called when the reader takes hold of it. */
  onGrasped = () => {};
  #studio;
  #isDue = false;
  #isInView = false;
  /** @type {number | undefined} When it was last drawn, while it plays. */
  #playedAt;
  /** @type {Shaders | undefined} The latest that could be drawn, which go on drawing while newer ones are broken. */
  #goodShaders;
  /** @type {Shaders | undefined} The latest that could not, which need not be compiled again. */
  #badShaders;

  /**
   * @param {import("./studio.js").Studio} studio
   * @param {string} scene
   * @param {Shaders} shaders
   * @param {string} description
   */
  constructor(studio, scene, shaders, description) {
    this.#studio = studio;
    this.scene = scene;
    this.ownShaders = shaders;
    this.shaders = shaders;
    this.description = description;
    this.canvas = make("canvas", { ...SIZE, className: "live-picture", role: "img", ariaLabel: description });
    this.canvas.dataset.scene = scene;
    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      this.onGrasped();
    };
    this.canvas.onpointermove = (event) => this.#follow(event);
  }

  /**
   * The still picture stays until this one has been drawn.
   * @param {HTMLImageElement} still
   */
  standInFor(still) {
    const zoomer = still.closest("label") ?? still;
    const holder = make("span", { className: "live-holder" });
    zoomer.replaceWith(holder);
    holder.append(still, this.canvas);
    this.drawWhenInView(holder);
  }

  /** @param {Element} element */
  drawWhenInView(element) {
    const watcher = new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      if (this.#isInView && (!this.about || this.isPlaying)) {
        this.redraw();
      }
    });
    watcher.observe(element);
  }

  /** In the next frame, however often this is called. */
  redraw() {
    if (!this.#isDue) {
      this.#isDue = true;
      requestAnimationFrame((now) => this.#draw(now));
    }
  }

  reset() {
    this.changes = {};
    this.shaders = this.ownShaders;
    this.isPlaying = false;
    this.redraw();
  }

  /** @param {string} name */
  setting(name) {
    return Number(this.changes[name] ?? this.about?.sliders.find((slider) => slider.name === name)?.value);
  }

  /** @param {number} now */
  #draw(now) {
    this.#isDue = false;
    const goesOn = this.isPlaying && this.#isInView;
    if (goesOn && this.about) {
      const seconds = Number(this.changes.seconds ?? this.about.seconds) + (now - (this.#playedAt ?? now)) / 1000;
      this.changes.seconds = seconds % 3600;
      this.redraw();
    }
    this.#playedAt = goesOn ? now : undefined;

    const problem = this.shaders === this.#badShaders ? this.problem : this.#drawWith(this.shaders);
    this.problem = problem;
    if (!problem) {
      this.#goodShaders = this.shaders;
    } else if (this.#goodShaders && this.#goodShaders !== this.shaders && !this.#drawWith(this.#goodShaders)) {
      this.#badShaders = this.shaders;
    }
    this.onDrawn();
  }

  /**
   * Returns what is wrong, if anything is.
   * @param {Shaders} shaders
   */
  #drawWith(shaders) {
    try {
      this.about = this.#studio.draw(this.canvas, this.scene, this.changes, shaders);
      this.canvas.classList.add("drawn");
      return "";
    } catch (error) {
      return causeOf(error);
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (this.about?.followsPointer) {
      const shares = [event.offsetX / this.canvas.clientWidth, 1 - event.offsetY / this.canvas.clientHeight];
      this.changes.pointer = shares.map((share) => clamp(share, 0, 1));
      this.redraw();
    }
    if (this.canvas.hasPointerCapture(event.pointerId) && !Number.isNaN(this.setting("yaw"))) {
      this.changes.yaw = (this.setting("yaw") - DEGREES_PER_PIXEL * event.movementX) % 360;
      this.changes.pitch = clamp(this.setting("pitch") + DEGREES_PER_PIXEL * event.movementY, -89, 89);
      this.redraw();
    }
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
