import type { Instant } from "./campaign.ts";
import type { OrderAction } from "./order.ts";
import type { Counters, Piles } from "./stock.ts";

export type LedgerReason =
  "stock" | "restock" | "block" | "release" | "repair" | "order" | OrderAction;

export interface Movement {
  readonly item: string;
  readonly orderNo: string | null;
  readonly reason: LedgerReason;
  readonly change: Piles;
  readonly seats?: readonly string[] | undefined;
}

export interface LedgerEntry extends Movement {
  /** Counts from 1 in each campaign, without gaps. */
  readonly seq: number;
  readonly at: Instant;
  readonly after: Counters;
  /** The request that caused it. A timer has none. */
  readonly requestId: string | null;
}
