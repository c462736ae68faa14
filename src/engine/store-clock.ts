import type { Instant } from "../core/campaign.ts";
import type { Store } from "../store/store.ts";

const samplesKept = 5;
const outOfTouchAfterMs = 3000;

/** The database's time without a query, so that a node's own clock can be wrong harmlessly. */
export class StoreClock {
  readonly #store: Store;
  #synchronisedAt = performance.now();
  #samples: number[] = [];
  #offset = Date.now() - performance.now();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Never ahead of the database, and behind it by about one network trip. */
  now(): Instant {
    return Math.floor(performance.now() + this.#offset);
  }

  /** It is synchronised every second, so this says whether the node reaches the database at all. */
  get isOutOfTouch(): boolean {
    return performance.now() - this.#synchronisedAt > outOfTouchAfterMs;
  }

  async synchronise(): Promise<void> {
    const offset = await this.#store.read(
      async (session) => (await session.now()) - performance.now(),
    );
    // A slow reply only makes the database's clock look earlier, so the largest offset is the best.
    this.#samples = [...this.#samples, offset].slice(-samplesKept);
    this.#synchronisedAt = performance.now();
    this.#offset = Math.max(...this.#samples);
  }
}
