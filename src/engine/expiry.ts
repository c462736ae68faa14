import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "../core/command.ts";
import { listDueCampaigns } from "../store/campaigns.ts";
import { listDueItems } from "../store/items.ts";
import { listDueOrders } from "../store/orders.ts";
import type { Store } from "../store/store.ts";
import { isSuccess, type Outcome } from "./outcome.ts";
import type { StoreClock } from "./store-clock.ts";

type Decide = (command: Command, campaignId: string) => Promise<Outcome>;
type Due = [campaignId: string, Command];

const duePerPoll = 4000;
const restAfterFaultMs = 5000;

/** Wakes orders, items and campaigns that are due, as at the end of a hold. They are rows, not timers, so a restart loses none. */
export class Expiry {
  readonly #store: Store;
  readonly #clock: StoreClock;
  readonly #decide: Decide;
  /** Polls pass over these campaigns, so that one which is slow or stuck delays no other. */
  readonly #inHand = new Set<string>();
  readonly #waking = new Set<string>();
  #isStopped = false;

  constructor(store: Store, clock: StoreClock, decide: Decide) {
    this.#store = store;
    this.#clock = clock;
    this.#decide = decide;
  }

  async poll(): Promise<void> {
    const [now, query] = [this.#clock.now(), { except: [...this.#inHand], limit: duePerPoll }];
    const waking = { ...query, except: [...this.#waking] };
    const [campaigns, due] = await this.#store.read(
      async (session): Promise<[string[], Due[]]> => [
        await listDueCampaigns(session, now, waking),
        [
          ...(await listDueOrders(session, now, query)).map(
            ({ campaignId, no }): Due => [campaignId, { type: "wakeOrder", input: { no } }],
          ),
          ...(await listDueItems(session, now, query)).map(
            ({ campaignId, key }): Due => [campaignId, { type: "wakeItem", input: { key } }],
          ),
        ],
      ],
    );
    for (const campaignId of campaigns) void this.#wake(campaignId);
    const expiring = new Map<string, Promise<Outcome>[]>();
    for (const [campaignId, command] of due) {
      const outcomes = expiring.get(campaignId) ?? [];
      outcomes.push(this.#decide(command, campaignId));
      expiring.set(campaignId, outcomes);
    }
    for (const [campaignId, outcomes] of expiring) void this.#keepInHand(campaignId, outcomes);
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** Long work, such as a ballot's draw, takes many commits. It rests between them, for other campaigns' sake. */
  async #wake(campaignId: string): Promise<void> {
    this.#waking.add(campaignId);
    while (!this.#isStopped) {
      const startedAt = performance.now();
      const outcome = await this.#decide({ type: "wakeCampaign", input: {} }, campaignId);
      if (outcome === "broken") await sleep(restAfterFaultMs, undefined, { ref: false });
      if (!isSuccess(outcome) || outcome.result !== "more") break;
      await sleep(performance.now() - startedAt, undefined, { ref: false });
    }
    this.#waking.delete(campaignId);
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
