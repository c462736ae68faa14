import type { Instant } from "../../core/campaign.ts";
import type { Subject } from "../../core/fairness.ts";
import type { OrderStatus } from "../../core/order.ts";
import type { RefusalCode } from "../../core/refusal.ts";

export interface Tally {
  orders: number;
  readonly refusals: Partial<Record<RefusalCode, number>>;
}

export type TopSenders = Record<Subject, [value: string, requests: number][]>;

export interface NotedRefusal {
  readonly campaignId: string;
  readonly action: string;
  readonly code: RefusalCode;
  readonly times: number;
  readonly userId: string;
  readonly device: string | null;
  readonly address: string;
}

export type News =
  | {
      readonly type: "traffic";
      readonly at: Instant;
      readonly topSenders: TopSenders;
      readonly refusals: NotedRefusal[];
    }
  | { readonly type: "untrusted_proxy"; readonly peer: string }
  | { readonly type: "orders"; readonly changes: [userId: string, no: string, OrderStatus][] }
  | {
      readonly type: "activity";
      readonly at: Instant;
      readonly tallies: [campaignId: string, Tally][];
    };

/** Publishes to every node, this one included. Events can be lost, so only displays depend on them. */
export class EventBus {
  readonly #listeners: ((news: News) => void)[] = [];

  async start(): Promise<void> {}

  stop(): void {}

  listen(listener: (news: News) => void): void {
    this.#listeners.push(listener);
  }

  publish(news: News): void {
    this.deliver(news);
  }

  protected deliver(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
