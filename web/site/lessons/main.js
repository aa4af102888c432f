// A page of the course. It brings the pictures of the studio's scenes to life, and adds a desk to each GLSL assignment.
// Until that has worked, and wherever it cannot, the page is the plain book.

import { causeOf, make } from "../dom.js";
import { loadModule } from "../module.js";
import { addDesk } from "./desk.js";
import { Figure } from "./figure.js";
import { addPanel } from "./panel.js";
import { Studio } from "./studio.js";

/** @param {string} text */
function note(text) {
  const paragraph = make("p", { className: "live-note", role: "status" }, text);
  document.querySelector("main h1")?.after(paragraph);
  return paragraph;
}

/** @param {HTMLImageElement} picture */
function sceneOf(picture) {
  return picture.getAttribute("src")?.match(/^pictures\/(.*)\.png$/)?.[1] ?? "";
}

/**
 * Pictures that stand together, as in a table, share a panel.
 * @param {Studio} studio
 * @param {HTMLImageElement[]} pictures
 */
function bringToLife(studio, pictures) {
  /** @type {Map<Element, Figure[]>} */
  const groups = new Map();
  for (const picture of pictures) {
    const scene = sceneOf(picture);
    const block = picture.closest(".table-wrapper") ?? picture.closest("p");
    if (scene in studio.contents.scenes && block) {
      const figure = new Figure(studio, scene, studio.contents.scenes[scene], picture.alt);
      figure.standInFor(picture);
      groups.set(block, [...(groups.get(block) ?? []), figure]);
    }
  }
  for (const [block, figures] of groups) {
    addPanel(block, figures);
  }
}

async function main() {
  const back = make("a", { href: "../index.html", className: "live-home" }, "Play");
  document.querySelector(".right-buttons")?.prepend(back);

  // The book has a second copy of each picture, for zooming.
  const pictures = [...document.images].filter((picture) => sceneOf(picture) && !picture.closest(".img-wrapper"));
  const hasAssignments = location.pathname.replace(/\.html$/, "").endsWith("/assignments");
  if (location.pathname.includes("/print") || (pictures.length === 0 && !hasAssignments)) {
    return;
  }
  const canvas = make("canvas");
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) {
    note("This browser does not offer WebGL 2, so the pictures here are still, and nothing can be marked in the page.");
    return;
  }
  const loading = note("Loading the live figures…");
  try {
    await loadModule((share) => (loading.textContent = `Loading the live figures: ${Math.round(100 * share)}%`));
    const studio = new Studio(canvas, context);
    bringToLife(studio, pictures);
    for (const name of hasAssignments ? Object.keys(studio.contents.assignments) : []) {
      const headings = [...document.querySelectorAll("main h2")];
      const place = headings.findIndex((heading) => heading.querySelector("code")?.textContent === name);
      addDesk(studio, name, headings[place + 1]);
    }
    loading.textContent = hasAssignments
      ? "You can work and mark each GLSL assignment on this page, below its brief. Your work stays in this browser."
      : "The scenes here are live. Drag one to look around, move its sliders, or edit its shaders.";
  } catch (error) {
    loading.textContent = `The live figures could not be loaded, so the pictures are still: ${causeOf(error)}.`;
  }
}

main();
