import { setTimeout as sleep } from "node:timers/promises";
import { listDueOrders } from "../store/orders.ts";
import type { Store } from "../store/store.ts";
import type { Outcome } from "./outcome.ts";
import type { StoreClock } from "./store-clock.ts";
import type { Writers } from "./writers.ts";

const holdsPerPoll = 5000;
const restAfterFaultMs = 5000;

/** Wakes orders that are due, as at the end of a hold. They are rows, not timers, so a restart loses none. */
export class Expiry {
  readonly #store: Store;
  readonly #clock: StoreClock;
  readonly #writers: Writers;
  /** Polls pass over these campaigns, so that one which is slow or stuck delays no other. */
  readonly #inHand = new Set<string>();

  constructor(store: Store, clock: StoreClock, writers: Writers) {
    this.#store = store;
    this.#clock = clock;
    this.#writers = writers;
  }

  async poll(): Promise<void> {
    const due = await this.#store.read((session) =>
      listDueOrders(session, this.#clock.now(), { except: [...this.#inHand], limit: holdsPerPoll }),
    );
    const expiring = new Map<string, Promise<Outcome>[]>();
    for (const { campaignId, no } of due) {
      const outcomes = expiring.get(campaignId) ?? [];
      outcomes.push(this.#writers.decideDirect(campaignId, { type: "wakeOrder", input: { no } }));
      expiring.set(campaignId, outcomes);
    }
    for (const [campaignId, outcomes] of expiring) void this.#keepInHand(campaignId, outcomes);
  }

  async #keepInHand(campaignId: string, pending: Promise<Outcome>[]): Promise<void> {
    this.#inHand.add(campaignId);
    const outcomes = await Promise.all(pending);
    if (outcomes.every((outcome) => outcome === "broken")) {
      await sleep(restAfterFaultMs, undefined, { ref: false });
    }
    this.#inHand.delete(campaignId);
  }
}
