// The one way into the game. After each call, it passes on what the game has asked of the page.

import { causeOf } from "../dom.js";

/** @typedef {import("../twinwell.js").Game} Game */

export class Host {
  hasFailed = false;
  /** @type {(request: import("./requests.js").Request) => void} */
  onRequest = () => {};
  #game;
  #onFailure;

  /**
   * @param {Game} game
   * @param {(cause: string) => void} onFailure
   */
  constructor(game, onFailure) {
    this.#game = game;
    this.#onFailure = onFailure;
  }

  /** @param {(game: Game) => void} work */
  call(work) {
    if (this.hasFailed) {
      return;
    }
    let requests;
    try {
      work(this.#game);
      requests = JSON.parse(this.#game.takeRequests());
    } catch (error) {
      this.hasFailed = true;
      console.error(error);
      this.#onFailure(causeOf(error));
      return;
    }
    for (const request of requests) {
      this.onRequest(request);
    }
  }

  /**
   * @param {import("./input.js").PageEvent} event
   * @param {number} stamp When it happened, by the page's clock. Without one, no time passes.
   */
  hear(event, stamp = 0) {
    this.call((game) => {
      game.advanceTo(stamp);
      // Half of a surrogate pair would not be JSON to the game.
      game.hear(JSON.stringify(event, (_, value) => (typeof value === "string" ? value.toWellFormed() : value)));
    });
  }

  /** @param {string} text */
  warn(text) {
    this.call((game) => game.warn(text));
  }
}
