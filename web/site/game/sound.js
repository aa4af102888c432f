// Sound, through Web Audio, which mixes on a thread of its own. The samples are the desktop's.

import { startWorker } from "../module.js";
import { cueTape, samplesPerSecond } from "../twinwell.js";

/** How quickly the music, and then its driving part, follow a change of volume. */
const FADE_SECONDS = [0.07, 0.4];

export class Sound {
  #module;
  /** @type {AudioContext | undefined} A browser allows one only after a key or a click. */
  #context;
  /** @type {(AudioBuffer | undefined)[]} Each is made when it is first played. */
  #cues = [];
  #wanted = { stage: "", gain: 0, drive: 0 };
  /** The stage whose music is playing, or being made. */
  #stage = "";
  /** @type {{ source: AudioBufferSourceNode, volume: GainNode }[]} */
  #loops = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    for (const type of ["keydown", "mousedown", "touchend"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        this.#context?.suspend();
      } else {
        this.#context?.resume();
      }
    });
  }

  /** @param {{ cue: number, semitones: number, pan: number, gain: number }} sound */
  play({ cue, semitones, pan, gain }) {
    // Someone with only a pad presses no key, but some browsers count its buttons.
    this.#wake();
    const context = this.#context;
    if (!context || document.hidden || gain <= 0) {
      return;
    }
    this.#cues[cue] ??= bufferOf(cueTape(cue) ?? new Float32Array(2));
    const source = new AudioBufferSourceNode(context, { buffer: this.#cues[cue], playbackRate: 2 ** (semitones / 12) });
    const volume = new GainNode(context, { gain: amplitude(gain) });
    source.connect(volume).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    source.start();
  }

  /** @param {{ stage: string, gain: number, drive: number }} music */
  setMusic(music) {
    this.#wanted = music;
    if (!this.#context) {
      return;
    }
    if (music.stage !== this.#stage && music.gain > 0) {
      this.#order(music.stage);
    }
    const gains = [music.gain, music.gain * music.drive];
    for (const [part, { volume }] of this.#loops.entries()) {
      volume.gain.setTargetAtTime(amplitude(gains[part]), this.#context.currentTime, FADE_SECONDS[part]);
    }
  }

  #wake() {
    if (!this.#context && navigator.userActivation?.hasBeenActive !== false) {
      this.#context = new AudioContext({ latencyHint: "interactive" });
      this.setMusic(this.#wanted);
    } else if (this.#context?.state === "suspended" && !document.hidden) {
      this.#context.resume();
    }
  }

  /**
   * The music takes a while to make, so a worker makes it.
   * @param {string} stage
   */
  #order(stage) {
    this.#stage = stage;
    const worker = startWorker(this.#module, (reply) => {
      worker.stop();
      if (reply.kind === "music" && reply.stage === this.#stage) {
        this.#startLoops(reply.tapes);
      }
    });
    worker.send({ kind: "music", stage });
  }

  /**
   * Both start in silence, at one moment.
   * @param {Float32Array[]} tapes
   */
  #startLoops(tapes) {
    const context = this.#context;
    if (!context) {
      return;
    }
    const buffers = tapes.map(bufferOf);
    const start = context.currentTime + 0.3;
    for (const { source, volume } of this.#loops) {
      volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS[0]);
      source.stop(start);
    }
    this.#loops = buffers.map((buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer, loop: true });
      const volume = new GainNode(context, { gain: 0 });
      source.connect(volume).connect(context.destination);
      source.start(start);
      return { source, volume };
    });
    this.setMusic(this.#wanted);
  }
}

/**
 * Loudness goes about as the square root of the amplitude.
 * @param {number} gain
 */
function amplitude(gain) {
  return gain * gain;
}

/** @param {Float32Array} tape All of the left samples, and then all of the right ones. */
function bufferOf(tape) {
  const length = tape.length / 2;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: samplesPerSecond() });
  buffer.getChannelData(0).set(tape.subarray(0, length));
  buffer.getChannelData(1).set(tape.subarray(length));
  return buffer;
}
