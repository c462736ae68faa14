import type { Instant } from "../../core/campaign.ts";
import type { RefusalCode } from "../../core/refusal.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import type { EventBus, Tally } from "./event-bus.ts";

const secondsKept = 120;

/** Orders and refusals per second, summed over all nodes. Kept in memory, for two minutes. */
export class Activity {
  readonly #eventBus: EventBus;
  #unpublished = new Map<string, Tally>();
  readonly #recent = new ByteCache<string, Map<number, Tally>>(32, {
    // An entry grows after it is set, so it counts as full from the start.
    sizeCalculation: () => secondsKept * 250,
  });

  constructor(eventBus: EventBus) {
    this.#eventBus = eventBus;
    eventBus.listen((news) => {
      if (news.type !== "activity") return;
      for (const [campaignId, tally] of news.tallies) this.#record(campaignId, news.at, tally);
    });
  }

  countOrders(campaignId: string, orders: number): void {
    if (orders > 0) tallyIn(this.#unpublished, campaignId).orders += orders;
  }

  countRefusal(campaignId: string, code: RefusalCode): void {
    const { refusals } = tallyIn(this.#unpublished, campaignId);
    refusals[code] = (refusals[code] ?? 0) + 1;
  }

  publish(at: Instant): void {
    if (this.#unpublished.size === 0) return;
    this.#eventBus.publish({ type: "activity", at, tallies: [...this.#unpublished] });
    this.#unpublished = new Map();
  }

  /** Every second up to the last one that is complete, oldest first. */
  recent(campaignId: string, now: Instant): (Tally & { at: Instant })[] {
    const seconds = this.#recent.get(campaignId);
    const first = Math.floor(now / 1000) - secondsKept;
    return Array.from({ length: secondsKept }, (_, index) => ({
      at: (first + index) * 1000,
      ...(seconds?.get(first + index) ?? { orders: 0, refusals: {} }),
    }));
  }

  #record(campaignId: string, at: Instant, { orders, refusals }: Tally): void {
    const seconds = this.#recent.get(campaignId) ?? new Map<number, Tally>();
    this.#recent.set(campaignId, seconds);
    const second = Math.floor(at / 1000);
    const sum = tallyIn(seconds, second);
    sum.orders += orders;
    for (const [code, count] of Object.entries(refusals) as [RefusalCode, number][]) {
      sum.refusals[code] = (sum.refusals[code] ?? 0) + count;
    }
    for (const old of seconds.keys()) if (old < second - secondsKept) seconds.delete(old);
  }
}

function tallyIn<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  let tally = tallies.get(key);
  if (!tally) {
    tally = { orders: 0, refusals: {} };
    tallies.set(key, tally);
  }
  return tally;
}
