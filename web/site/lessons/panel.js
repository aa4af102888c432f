// The panel under a lesson's pictures: the sliders and the shaders of whichever of them is chosen.

import { button, make } from "../dom.js";
import { Editor } from "./editor.js";
import { Sliders } from "./sliders.js";

/** @typedef {import("./figure.js").Figure} Figure */

/** The marks by which the book finds its listings mean nothing to a reader. */
const ANCHOR_LINE = /^ *\/\/ ANCHOR.*\n/gm;

/**
 * @param {Element} block What holds the pictures.
 * @param {Figure[]} figures
 */
export function addPanel(block, figures) {
  let chosen = figures[0];
  const sliders = new Sliders();
  const editor = new Editor();
  const problem = make("p", { className: "live-complaints" });
  const shaders = make("details", {}, make("summary", {}, "Edit the shaders"), editor.element);
  const tabs = figures.map((figure) => button(figure.scene, () => choose(figure)));
  const reset = button("Reset", () => {
    chosen.reset();
    choose(chosen);
  });
  const heading = make("div", { className: "live-tabs" }, ...tabs, reset);
  block.after(make("div", { className: "live-panel" }, heading, sliders.element, shaders, problem));
  shaders.ontoggle = refresh;

  function refresh() {
    sliders.show(chosen);
    editor.showProblem(chosen.problem);
    const isStill = chosen.problem && !chosen.about;
    problem.textContent = isStill ? `This picture is a still one: ${chosen.problem}.` : chosen.problem;
    problem.hidden = !chosen.problem || (shaders.open && !isStill);
    shaders.hidden = Boolean(isStill);
  }

  /** @param {Figure} figure */
  function choose(figure) {
    editor.finishEdit();
    chosen = figure;
    for (const [index, each] of figures.entries()) {
      tabs[index].ariaPressed = String(each === figure);
      each.canvas.classList.toggle("chosen", each === figure && figures.length > 1);
    }
    editor.open(figure.shaders);
    refresh();
  }

  editor.onEdit = (edited) => {
    chosen.shaders = edited;
    chosen.redraw();
  };
  for (const figure of figures) {
    const files = Object.entries(figure.shaders).map(([name, text]) => [name, text.replace(ANCHOR_LINE, "")]);
    figure.ownShaders = Object.fromEntries(files);
    figure.shaders = figure.ownShaders;
    figure.onDrawn = refresh;
    figure.onGrasped = () => choose(figure);
  }
  editor.open(chosen.shaders, "scene.frag");
  choose(chosen);
}
