import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "../core/command.ts";
import { listDueItems } from "../store/items.ts";
import { listDueOrders } from "../store/orders.ts";
import type { Store } from "../store/store.ts";
import type { Outcome } from "./outcome.ts";
import type { StoreClock } from "./store-clock.ts";

type Decide = (command: Command, campaignId: string) => Promise<Outcome>;
type Due = [campaignId: string, Command];

const duePerPoll = 4000;
const restAfterFaultMs = 5000;

/** Wakes orders and items that are due, as at the end of a hold. They are rows, not timers, so a restart loses none. */
export class Expiry {
  readonly #store: Store;
  readonly #clock: StoreClock;
  readonly #decide: Decide;
  /** Polls pass over these campaigns, so that one which is slow or stuck delays no other. */
  readonly #inHand = new Set<string>();

  constructor(store: Store, clock: StoreClock, decide: Decide) {
    this.#store = store;
    this.#clock = clock;
    this.#decide = decide;
  }

  async poll(): Promise<void> {
    const [now, query] = [this.#clock.now(), { except: [...this.#inHand], limit: duePerPoll }];
    const due = await this.#store.read(async (session) => [
      ...(await listDueOrders(session, now, query)).map(
        ({ campaignId, no }): Due => [campaignId, { type: "wakeOrder", input: { no } }],
      ),
      ...(await listDueItems(session, now, query)).map(
        ({ campaignId, key }): Due => [campaignId, { type: "wakeItem", input: { key } }],
      ),
    ]);
    const expiring = new Map<string, Promise<Outcome>[]>();
    for (const [campaignId, command] of due) {
      const outcomes = expiring.get(campaignId) ?? [];
      outcomes.push(this.#decide(command, campaignId));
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
