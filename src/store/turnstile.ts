import pLimit, { type LimitFunction } from "p-limit";
import { StoreError } from "./store-error.ts";

const maxWaiting = 2000;

/** Lets a few pieces of work at the pool at a time, so that the engine never queues behind a flood. */
export class Turnstile {
  readonly #limit: LimitFunction;
  readonly #timeoutMs: number;

  constructor(atATime: number, timeoutMs: number) {
    this.#limit = pLimit(atATime);
    this.#timeoutMs = timeoutMs;
  }

  async pass<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#limit.pendingCount >= maxWaiting) {
      throw new StoreError("unavailable", "too many requests are waiting their turn");
    }
    const deadline = performance.now() + this.#timeoutMs;
    return this.#limit(() => {
      if (performance.now() > deadline)
        throw new StoreError("unavailable", "its turn came too late");
      return work();
    });
  }
}
