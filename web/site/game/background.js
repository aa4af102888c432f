// The workers in which bots think and rounds are reviewed.

import { startWorker } from "../module.js";

/** @typedef {import("./host.js").Host} Host */

/** Two bots of one match have numbers that follow each other, and so a worker each. */
const THINKERS = 2;

/** One worker, which is given one question at a time, so that a stale one can still be replaced. */
class Thinker {
  /** @type {Map<number, string>} By planner. */
  #waiting = new Map();
  #isBusy = false;
  #worker;

  /**
   * @param {Host} host
   * @param {WebAssembly.Module} module
   */
  constructor(host, module) {
    this.#worker = startWorker(module, (reply) => {
      this.#isBusy = false;
      if (reply.kind === "thought") {
        host.call((game) => game.hearThought(reply.planner, reply.answer));
      } else if (reply.kind === "failed") {
        host.warn(`A bot cannot think: ${reply.cause}`);
      }
      this.#sendNext();
    });
  }

  /**
   * @param {number} planner
   * @param {string} question
   */
  ask(planner, question) {
    this.#waiting.set(planner, question);
    this.#sendNext();
  }

  #sendNext() {
    const [next] = this.#waiting;
    if (next && !this.#isBusy) {
      const [planner, question] = next;
      this.#waiting.delete(planner);
      this.#isBusy = true;
      this.#worker.send({ kind: "think", planner, question });
    }
  }
}

export class Background {
  #host;
  #module;
  /** @type {Thinker[]} Each is started when it is first needed. */
  #thinkers = [];
  /** @type {ReturnType<typeof startWorker> | undefined} */
  #reviewer;

  /**
   * @param {Host} host
   * @param {WebAssembly.Module} module
   */
  constructor(host, module) {
    this.#host = host;
    this.#module = module;
  }

  /**
   * @param {number} planner
   * @param {string} question
   */
  think(planner, question) {
    const place = planner % THINKERS;
    this.#thinkers[place] ??= new Thinker(this.#host, this.#module);
    this.#thinkers[place].ask(planner, question);
  }

  /**
   * @param {string} replay
   * @param {number} player
   */
  review(replay, player) {
    this.cancelReview();
    this.#reviewer = startWorker(this.#module, (reply) => {
      if (reply.kind === "reviewed") {
        this.#host.call((game) => game.hearReviewed(reply.move));
      } else if (reply.kind === "failed") {
        this.#host.warn(`The review has stopped: ${reply.cause}`);
      }
    });
    this.#reviewer.send({ kind: "review", replay, player });
  }

  cancelReview() {
    this.#reviewer?.stop();
    this.#reviewer = undefined;
  }
}
