// Where a GLSL assignment is worked: its shaders, their picture beside the expected one, and the marks.

import { button, causeOf, download, make, reportFrame } from "../dom.js";
import { Editor } from "./editor.js";
import { Figure } from "./figure.js";
import { Sliders } from "./sliders.js";

/** @typedef {import("./studio.js").Shaders} Shaders */

/**
 * A key for each file. They are apart from the game's files, whose keys begin with `twinwell/`.
 * @param {string} assignment
 * @param {string} file
 */
function keyOf(assignment, file) {
  return `twinwell-course/${assignment}/${file}`;
}

/**
 * @param {string} assignment
 * @param {Shaders} starter
 * @returns {Shaders}
 */
function savedWork(assignment, starter) {
  try {
    const files = Object.entries(starter);
    return Object.fromEntries(files.map(([file, text]) => [file, localStorage.getItem(keyOf(assignment, file)) ?? text]));
  } catch {
    // A store that is forbidden is told of at the first edit.
    return starter;
  }
}

/**
 * Returns whether the browser has kept it.
 * @param {string} assignment
 * @param {Shaders} shaders
 */
function saveWork(assignment, shaders) {
  try {
    for (const [file, text] of Object.entries(shaders)) {
      localStorage.setItem(keyOf(assignment, file), text);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {import("./studio.js").Studio} studio
 * @param {string} name
 * @param {Element | undefined} nextHeading That of the assignment after it, if there is one.
 */
export function addDesk(studio, name, nextHeading) {
  const { starter, checks } = studio.contents.assignments[name];
  const yours = new Figure(studio, `${name}/${checks[0]}`, savedWork(name, starter), "Yours");
  const expected = new Figure(studio, yours.scene, {}, "Expected");
  const sliders = new Sliders();
  const editor = new Editor();
  const verdict = make("p", { className: "live-verdict", role: "status" });
  const report = make("div");
  const unsaved = make("p", { className: "live-complaints", hidden: true });
  unsaved.textContent = "This browser's store is full or forbidden, so download your work before you leave the page.";

  // The two pictures have one set of settings, whichever of them is dragged.
  expected.changes = yours.changes;
  let expectedFor = "";
  yours.onDrawn = () => {
    editor.showProblem(yours.problem);
    sliders.show(yours);
    const now = yours.scene + JSON.stringify(yours.changes);
    if (now !== expectedFor) {
      expectedFor = now;
      expected.redraw();
    }
  };
  expected.canvas.style.pointerEvents = "none";

  editor.onEdit = (shaders) => {
    unsaved.hidden = saveWork(name, shaders);
    yours.shaders = shaders;
    yours.redraw();
  };
  editor.open(yours.shaders);
  addEventListener("pagehide", () => editor.finishEdit());

  const tabs = checks.map((check, index) => {
    const tab = button(check, () => {
      for (const each of tabs) {
        each.ariaPressed = String(each === tab);
      }
      yours.scene = expected.scene = `${name}/${check}`;
      yours.changes = expected.changes = {};
      yours.redraw();
    });
    tab.ariaPressed = String(index === 0);
    return tab;
  });

  function mark() {
    editor.finishEdit();
    verdict.textContent = "Marking…";
    // The word is shown first, since the page is busy until the marks are in.
    setTimeout(() => {
      try {
        const { marks, html } = studio.mark(name, yours.shaders);
        verdict.textContent = `${marks.score} of ${marks.out_of}`;
        report.replaceChildren(reportFrame(`The marks for ${name}`, html));
      } catch (error) {
        verdict.textContent = `It cannot be marked: ${causeOf(error)}`;
      }
    }, 50);
  }

  /** Together in one folder, they are what `twinwell course mark` takes. */
  function downloadWork() {
    editor.finishEdit();
    const files = { ...yours.shaders, "assignment.toml": `assignment = "${name}"\n` };
    for (const [file, text] of Object.entries(files)) {
      download(file, text);
    }
  }

  function startAgain() {
    if (confirm("Replace your work with the starter files?")) {
      editor.open(starter);
      editor.onEdit(starter);
    }
  }

  const captioned = [yours, expected].map((figure) =>
    make("figure", {}, figure.canvas, make("figcaption", {}, figure.description)),
  );
  const actions = [button("Mark", mark), button("Download", downloadWork), button("Start again", startAgain)];
  const desk = make(
    "section",
    { className: "live-panel live-desk", id: `desk-${name}` },
    make("div", { className: "live-tabs" }, ...tabs),
    make("div", { className: "live-pair" }, ...captioned),
    editor.element,
    sliders.element,
    unsaved,
    make("div", { className: "live-actions" }, ...actions, verdict),
    report,
  );
  if (nextHeading) {
    nextHeading.before(desk);
  } else {
    document.querySelector("main")?.append(desk);
  }
  yours.drawWhenInView(desk);
}
