import pLimit, { type LimitFunction } from "p-limit";
import { StoreError } from "./store-error.ts";

const maxWaiting = 2000;

/** Limits how much work uses the pool at once, so that the engine never queues behind a flood. */
export class ConcurrencyLimiter {
  readonly #limit: LimitFunction;
  readonly #timeoutMs: number;
  #inside = 0;

  constructor(atATime: number, timeoutMs: number) {
    this.#limit = pLimit(atATime);
    this.#timeoutMs = timeoutMs;
  }

  get isIdle(): boolean {
    return this.#inside === 0;
  }

  async pass<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#limit.pendingCount >= maxWaiting) {
      throw new StoreError("unavailable", "too many requests are waiting their turn");
    }
    const deadline = performance.now() + this.#timeoutMs;
    this.#inside += 1;
    try {
      return await this.#limit(() => {
        if (performance.now() > deadline)
          throw new StoreError("unavailable", "its turn came too late");
        return work();
      });
    } finally {
      this.#inside -= 1;
    }
  }
}
