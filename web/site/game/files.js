// Files on their way in and out: the picker, dropping, and the list of what the browser keeps.

import { button, causeOf, find, make } from "../dom.js";
import { bytesWorthReading } from "../twinwell.js";

/** @typedef {{ path: string, bytes: number, isUnsaved: boolean }} KeptFile */

/** At one time. */
const MOST_OPENED = 200;

export class Files {
  #host;
  #dialog = find("files", HTMLDialogElement);

  /** @param {import("./host.js").Host} host */
  constructor(host) {
    this.#host = host;
    const picker = find("picker", HTMLInputElement);
    find("pick", HTMLElement).onclick = () => picker.click();
    picker.onchange = () => {
      this.#open([...(picker.files ?? [])]);
      // Otherwise the same file could not be picked again once it has been edited.
      picker.value = "";
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open([...(event.dataTransfer?.files ?? [])]);
    });
  }

  show() {
    this.#fill();
    this.#dialog.showModal();
  }

  /** @param {File[]} files */
  async #open(files) {
    this.#dialog.close();
    if (files.length > MOST_OPENED) {
      this.#host.warn(`Those are ${files.length} files; open at most ${MOST_OPENED} at a time.`);
      return;
    }
    for (const file of files) {
      try {
        const bytes = new Uint8Array(await file.slice(0, bytesWorthReading()).arrayBuffer());
        this.#host.call((game) => game.openFile(file.name, bytes));
      } catch (error) {
        this.#host.warn(`cannot read ${file.name}: ${causeOf(error)}`);
      }
    }
  }

  #fill() {
    /** @type {{ files: KeptFile[], presets: string[] }} */
    let list = { files: [], presets: [] };
    this.#host.call((game) => (list = JSON.parse(game.listFiles())));
    const presets = list.presets.map((name) => button(name, () => this.#host.call((game) => game.downloadPreset(name))));
    find("presets", HTMLElement).replaceChildren("A rule file to start from: ", ...presets);
    const replays = list.files.filter(isReplay).reverse();
    const others = list.files.filter((file) => !isReplay(file));
    find("file-rows", HTMLElement).replaceChildren(...[...others, ...replays].map((file) => this.#row(file)));
  }

  /** @param {KeptFile} file */
  #row(file) {
    const { path } = file;
    const actions = make("td");
    if (isReplay(file)) {
      actions.append(button("Picture", () => this.#host.call((game) => game.downloadPicture(path))));
    }
    actions.append(button("Download", () => this.#host.call((game) => game.downloadFile(path))));
    // The game holds the settings and the progress, and would only write them again.
    if (path.includes("/") || path === "records.json") {
      actions.append(button("Delete", () => this.#delete(path)));
    }
    const size = file.isUnsaved
      ? make("td", { className: "warning" }, "not saved")
      : make("td", {}, `${Math.ceil(file.bytes / 1024)}\u00a0KiB`);
    return make("tr", {}, make("td", {}, path), size, actions);
  }

  /** @param {string} path */
  #delete(path) {
    if (confirm(`Delete ${path} for good?`)) {
      this.#host.call((game) => game.deleteFile(path));
      this.#fill();
      find("pick", HTMLElement).focus({ preventScroll: true });
    }
  }
}

/** @param {KeptFile} file */
function isReplay(file) {
  return file.path.startsWith("replays/");
}
