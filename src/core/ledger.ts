import type { Instant } from "./campaign.ts";
import type { StockCounts, StockLevels } from "./stock.ts";

export interface Movement {
  readonly item: string;
  readonly orderNo: string | null;
  /** A transition's name, or `order`, `stock`, `restock`, `repair` or a word of the kind's. */
  readonly reason: string;
  readonly change: StockLevels;
  readonly seats?: readonly string[] | undefined;
}

export interface LedgerEntry extends Movement {
  /** Counts from 1 in each campaign, without gaps. */
  readonly seq: number;
  readonly at: Instant;
  readonly after: StockCounts;
  /** The request that caused it. A timer has none. */
  readonly requestId: string | null;
}
