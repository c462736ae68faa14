import { setImmediate } from "node:timers/promises";

const stretchMilliseconds = 8;

/** Shares the event loop with the sale: long loops `await pace.rest()` whenever `pace.isDue`. */
export class Pace {
  #restedAt = performance.now();

  get isDue(): boolean {
    return performance.now() - this.#restedAt >= stretchMilliseconds;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.#restedAt = performance.now();
  }
}
