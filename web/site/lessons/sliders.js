// A figure's sliders. The first few are on show, and the rest are folded away.

import { button, make } from "../dom.js";

/**
 * @typedef {import("./figure.js").Figure} Figure
 * @typedef {import("./studio.js").Slider} Slider
 */

const SHOWN = 4;

export class Sliders {
  element = make("div");
  /** @type {Figure | undefined} */
  #figure;
  #builtFor = "";
  /** @type {(() => void)[]} Each brings one control up to date. */
  #updates = [];

  /**
   * They are built again only if the figure now offers others, so that one can be dragged meanwhile.
   * @param {Figure} figure
   */
  show(figure) {
    const sliders = figure.about?.sliders ?? [];
    const offered = `${figure.scene} ${sliders.map((slider) => slider.name)} ${figure.about?.followsTime}`;
    if (figure !== this.#figure || offered !== this.#builtFor) {
      this.#figure = figure;
      this.#builtFor = offered;
      this.#updates = [];
      const rows = sliders.map((slider) => this.#row(figure, slider));
      const player = figure.about?.followsTime ? [this.#player(figure)] : [];
      this.element.replaceChildren(make("div", { className: "live-sliders" }, ...player, ...rows.slice(0, SHOWN)));
      if (rows.length > SHOWN) {
        const rest = make("div", { className: "live-sliders" }, ...rows.slice(SHOWN));
        this.element.append(make("details", {}, make("summary", {}, "More sliders"), rest));
      }
    }
    for (const update of this.#updates) {
      update();
    }
  }

  /** @param {Figure} figure */
  #player(figure) {
    const toggle = button("", () => {
      figure.isPlaying = !figure.isPlaying;
      figure.redraw();
    });
    const clock = make("output");
    this.#updates.push(() => {
      toggle.textContent = figure.isPlaying ? "Pause" : "Play";
      clock.value = Number(figure.changes.seconds ?? figure.about?.seconds).toFixed(1);
    });
    return make("div", {}, make("code", {}, "seconds"), toggle, clock);
  }

  /**
   * @param {Figure} figure
   * @param {Slider} slider
   */
  #row(figure, { name, least, most, isWhole }) {
    const spansManyTens = least > 0 && most > 99 * least;
    const [toPlace, toValue] = spansManyTens ? [Math.log, Math.exp] : [Number, Number];
    const input = make("input", {
      type: "range",
      min: String(toPlace(least)),
      max: String(toPlace(most)),
      step: isWhole ? "1" : "any",
    });
    input.oninput = () => {
      figure.changes[name] = Math.min(most, Math.max(least, toValue(input.valueAsNumber)));
      figure.redraw();
    };
    // The book turns its page at an arrow key.
    input.onkeydown = (event) => event.stopPropagation();
    const output = make("output");
    this.#updates.push(() => {
      input.valueAsNumber = toPlace(figure.setting(name));
      output.value = String(Number(figure.setting(name).toPrecision(3)));
    });
    return make("label", {}, make("code", {}, name), input, output);
  }
}
