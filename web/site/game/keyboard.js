// Keys, typing and the clipboard.

import { find } from "../dom.js";

/** With Ctrl or Command, these are the game's. All others, such as R and L, stay the browser's. */
const COMMAND_KEYS = ["a", "y", "z"];
/** A paste longer than this many letters is refused. */
const LONGEST_PASTE = 1 << 20;

export class Keyboard {
  /** False while a round is played, when a player may have Ctrl and V as keys of their own. */
  hasClipboardKeys = true;
  #host;
  #field = find("typing", HTMLInputElement);
  /** Whether the key in hand is Ctrl+V, after which the browser offers the clipboard unasked. */
  #isPasteKey = false;
  #wantsPaste = false;
  /** @type {string | undefined} The text of the paste in hand. */
  #pasted;

  /** @param {import("./host.js").Host} host */
  constructor(host) {
    this.#host = host;
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keyup", (event) => this.#onKey(event));
    document.addEventListener("paste", (event) => {
      event.preventDefault();
      if (this.hasClipboardKeys || this.#wantsPaste) {
        this.#wantsPaste = false;
        this.#pasted = event.clipboardData?.getData("text/plain") ?? "";
        this.#tellPaste(this.#pasted);
        this.#pasted = undefined;
      }
    });
    this.#field.addEventListener("copy", () => host.hear({ kind: "copy" }));
    this.#field.addEventListener("cut", () => host.hear({ kind: "cut" }));
    this.#field.addEventListener("compositionend", () => this.#tellTyped());
    this.#field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) {
        this.#tellTyped();
      }
    });
    this.#learnLayout();
  }

  /** @param {number[] | null} caret Where a text field of the game's has its cursor, if one has the keyboard. */
  typeAt(caret) {
    if (caret) {
      this.#field.style.translate = `${caret[0]}px ${caret[1]}px`;
      this.#field.focus({ preventScroll: true });
    } else {
      this.#field.blur();
    }
  }

  /** Reading the clipboard makes the browser ask for leave, so a paste that is coming anyway is used instead. */
  async paste() {
    if (this.#isPasteKey) {
      this.#wantsPaste = true;
      return;
    }
    try {
      this.#tellPaste(await (this.#pasted ?? navigator.clipboard.readText()));
    } catch {
      this.#host.warn("The browser will not let the page read the clipboard. Press Ctrl+V instead.");
    }
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Over plain HTTP there is no clipboard, but text in a prompt can still be copied.
      prompt("The browser will not let the page copy this. Copy it from here:", text);
    }
  }

  /** @param {string} text */
  #tellPaste(text) {
    if (text.length > LONGEST_PASTE) {
      this.#host.warn("The pasted text is longer than the limit of 1 MiB.");
    } else {
      this.#host.hear({ kind: "paste", text });
    }
  }

  #tellTyped() {
    const text = this.#field.value;
    this.#field.value = "";
    if (text) {
      this.#host.hear({ kind: "text", text });
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isDown = event.type === "keydown";
    const isForThePage = event.target instanceof Element && event.target.closest("a, dialog");
    // An input method has 229 for every key. An autofilled field sends events that have no key at all.
    if (event.key === undefined || (isDown && (isForThePage || event.keyCode === 229))) {
      return;
    }
    const { code, key, shiftKey, altKey } = event;
    const hasCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const leavesTheGame = key === "Tab" && shiftKey && this.hasClipboardKeys;
    const isTheBrowsers = hasCommand && key.length === 1 && !COMMAND_KEYS.includes(key.toLowerCase());
    if (!isTheBrowsers && !leavesTheGame) {
      event.preventDefault();
    }
    if (isDown && !event.repeat && !hasCommand && !shiftKey && !altKey && key.length === 1) {
      this.#host.hear({ kind: "key-label", code, sign: key }, event.timeStamp);
    }
    this.#isPasteKey = isDown && hasCommand && key.toLowerCase() === "v";
    const modifiers = { hasShift: shiftKey, hasAlt: altKey, hasCommand };
    this.#host.hear({ kind: "key", code, key, isDown, isRepeat: event.repeat, ...modifiers }, event.timeStamp);
    this.#isPasteKey = false;
  }

  /** Only some browsers tell. In the others, a key's sign is learnt when it is first pressed. */
  async #learnLayout() {
    const { keyboard } = /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
    const layout = await keyboard?.getLayoutMap().catch(() => undefined);
    for (const [code, sign] of layout ?? []) {
      this.#host.hear({ kind: "key-label", code, sign });
    }
  }
}
