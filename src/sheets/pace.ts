import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";

const stretchMilliseconds = 8;

/** Shares the event loop with the sale: long loops `await pace.rest()` whenever `pace.isDue`. */
export class Pace {
  #restedAt = performance.now();

  get isDue(): boolean {
    return performance.now() - this.#restedAt >= stretchMilliseconds;
  }

  async rest(): Promise<void> {
    await yieldToEventLoop();
    this.#restedAt = performance.now();
  }
}
