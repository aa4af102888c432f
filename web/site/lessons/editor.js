// An editor for a few shaders, with a tab for each, that marks the lines at which the compiler complains.

import { button, make } from "../dom.js";

/** @typedef {import("./studio.js").Shaders} Shaders */

/** The shaders are tried once the typing has rested for this long. */
const REST_MS = 250;
const MOST_LETTERS = 100_000;
/** As src/course/shaders.rs writes a complaint. */
const PLACE = /^(\w+\.\w+):(\d+):/;

export class Editor {
  /** @type {(shaders: Shaders) => void} */
  onEdit = () => {};
  #tabs = make("div", { className: "live-tabs" });
  #numbers = make("div", { className: "live-numbers", ariaHidden: "true" });
  #text = make("textarea", { spellcheck: false, wrap: "off", autocapitalize: "off", maxLength: MOST_LETTERS });
  #complaints = make("div", { className: "live-complaints", role: "status" });
  /** @type {Shaders} */
  #shaders = {};
  #file = "";
  #problem = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  constructor() {
    const sheet = make("div", { className: "live-sheet" }, this.#numbers, this.#text);
    this.element = make("div", { className: "live-editor" }, this.#tabs, sheet, this.#complaints);
    this.#text.oninput = () => {
      this.#shaders = { ...this.#shaders, [this.#file]: this.#text.value };
      this.#number();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.finishEdit(), REST_MS);
    };
    this.#text.onblur = () => this.finishEdit();
    this.#text.onscroll = () => (this.#numbers.scrollTop = this.#text.scrollTop);
    // The book has keys of its own.
    this.#text.onkeydown = (event) => event.stopPropagation();
  }

  /** Tells of an edit now, if one is waiting for the typing to rest. */
  finishEdit() {
    if (this.#timer !== undefined) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.onEdit(this.#shaders);
    }
  }

  /**
   * @param {Shaders} shaders
   * @param {string} file The one to show, if it is among them.
   */
  open(shaders, file = this.#file) {
    this.#shaders = shaders;
    // In the order of the pipeline.
    const files = Object.keys(shaders).sort((one, other) => rank(one) - rank(other));
    this.#file = file in shaders ? file : files[0];
    const tabs = files.map((name) => {
      const tab = button(name, () => this.open(this.#shaders, name));
      tab.ariaPressed = String(name === this.#file);
      return tab;
    });
    this.#tabs.replaceChildren(...tabs);
    this.#text.value = shaders[this.#file];
    this.#text.ariaLabel = this.#file;
    this.#number();
  }

  /** @param {string} problem A complaint on each line. */
  showProblem(problem) {
    if (problem === this.#problem) {
      return;
    }
    this.#problem = problem;
    const complaints = problem.split("\n").filter((complaint) => complaint.trim());
    const rows = complaints.map((complaint) => {
      const [, file, line] = complaint.match(PLACE) ?? [];
      return file in this.#shaders ? button(complaint, () => this.#goTo(file, Number(line))) : make("div", {}, complaint);
    });
    if (/\bint\b.*\b(float|vector)\b|\b(float|vector)\b.*\bint\b/.test(problem)) {
      rows.push(make("div", {}, "A browser never turns an int into a float, so write 2.0 and not 2."));
    }
    this.#complaints.replaceChildren(...rows);
    this.#number();
  }

  /**
   * @param {string} file
   * @param {number} line From 1.
   */
  #goTo(file, line) {
    this.open(this.#shaders, file);
    const lines = this.#text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.#text.focus();
    this.#text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#text.scrollTop = ((line - 1) / lines.length) * this.#text.scrollHeight - this.#text.clientHeight / 2;
  }

  #number() {
    const numbers = this.#text.value.split("\n").map((_, index) => make("div", {}, String(index + 1)));
    for (const complaint of this.#problem.split("\n")) {
      const [, file, line] = complaint.match(PLACE) ?? [];
      if (file === this.#file) {
        numbers[Number(line) - 1]?.classList.add("wrong");
      }
    }
    this.#numbers.replaceChildren(...numbers);
    this.#numbers.scrollTop = this.#text.scrollTop;
  }
}

/** @param {string} file */
function rank(file) {
  return ["scene.vert", "scene.frag", "sky.frag", "glass.frag", "post.frag"].indexOf(file);
}
