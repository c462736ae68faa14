import { setTimeout as sleep } from "node:timers/promises";
import { bytesOf } from "../runtime/byte-cache.ts";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import { ConcurrencyLimiter } from "../store/concurrency-limiter.ts";

interface Pace {
  readonly atATime: number;
  /** After a page of more bytes than this, the queue rests for as long as the page took. */
  readonly lightBytes: number;
}

/** Yielding costs a good part of a small page, so a few of those are made in a row. */
const stretchMs = 1;

/**
 * Bounds the cost of uncached public pages, since anyone can ask for endless different ones. They
 * yield to orders first. Lists are served in rotation, so a flood on one delays another by a page.
 */
export class PageQueue {
  readonly #lightBytes: number;
  readonly #timeoutMs: number;
  readonly #all: ConcurrencyLimiter;
  readonly #lists = new Map<string, ConcurrencyLimiter>();
  #restsUntil = 0;
  #yieldedAt = 0;

  constructor({ atATime, lightBytes }: Pace, timeoutMs: number) {
    this.#lightBytes = lightBytes;
    this.#timeoutMs = timeoutMs;
    this.#all = new ConcurrencyLimiter(atATime, timeoutMs);
  }

  async run<Page>(list: string, make: () => Promise<Page>): Promise<Page> {
    const own = this.#lists.get(list) ?? new ConcurrencyLimiter(1, this.#timeoutMs);
    this.#lists.set(list, own);
    try {
      return await own.pass(() => this.#all.pass(() => this.#paced(make)));
    } finally {
      if (own.isIdle) this.#lists.delete(list);
    }
  }

  async #paced<Page>(make: () => Promise<Page>): Promise<Page> {
    const restMs = this.#restsUntil - performance.now();
    if (restMs > 0 || performance.now() - this.#yieldedAt > stretchMs) {
      await (restMs > 0 ? sleep(restMs) : yieldToEventLoop());
      this.#yieldedAt = performance.now();
    }
    const startedAt = performance.now();
    const page = await make();
    const now = performance.now();
    if (bytesOf(page) > this.#lightBytes) this.#restsUntil = now + (now - startedAt);
    return page;
  }
}
