// The one WebGL context of a page. A browser allows only a few, so every figure is drawn here and then copied.

import { Figures } from "../twinwell.js";

/**
 * @typedef {Record<string, string>} Shaders Each file's text, by its name.
 * @typedef {Record<string, number | number[]>} Changes Settings by name, as in course/scenes.toml.
 * @typedef {{ name: string, value: number, least: number, most: number, isWhole: boolean }} Slider
 * @typedef {{ sliders: Slider[], seconds: number, followsTime: boolean, followsPointer: boolean }} About
 * @typedef {{ scenes: Record<string, Shaders>,
 *   assignments: Record<string, { starter: Shaders, checks: string[] }> }} Contents
 * @typedef {{ marks: { score: number, out_of: number }, html: string }} Marking
 */

export class Studio {
  /** @type {Contents} */
  contents;
  #canvas;
  #context;
  /** @type {Figures | undefined} None while the context is lost. */
  #figures;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} context
   */
  constructor(canvas, context) {
    this.#canvas = canvas;
    this.#context = context;
    this.#figures = new Figures(context);
    this.contents = JSON.parse(this.#figures.contents());
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for it back.
      event.preventDefault();
      this.#figures?.free();
      this.#figures = undefined;
    });
    canvas.addEventListener("webglcontextrestored", () => (this.#figures = new Figures(context)));
  }

  /**
   * It throws if a shader is wrong, and the picture is then left as it was.
   * @param {HTMLCanvasElement} picture
   * @param {string} scene
   * @param {Changes} changes
   * @param {Shaders} shaders
   * @returns {About}
   */
  draw(picture, scene, changes, shaders) {
    const { width, height } = picture;
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    const about = this.#ready().draw(scene, JSON.stringify(changes), JSON.stringify(shaders), width, height);
    picture.getContext("2d")?.drawImage(this.#canvas, 0, 0);
    return JSON.parse(about);
  }

  /**
   * @param {string} assignment
   * @param {Shaders} shaders
   * @returns {Marking}
   */
  mark(assignment, shaders) {
    return JSON.parse(this.#ready().mark(assignment, JSON.stringify(shaders)));
  }

  #ready() {
    if (!this.#figures || this.#context.isContextLost()) {
      throw new Error("The browser has taken the graphics away. Does a loop never end? Mend it, or reload the page.");
    }
    return this.#figures;
  }
}
