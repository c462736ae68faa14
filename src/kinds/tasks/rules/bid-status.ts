import type { Campaign } from "../../../core/campaign.ts";
import type { Item } from "../../../core/item.ts";
import type { Bid } from "./bid.ts";
import { taskOf } from "./task.ts";

export const bidStatuses = ["open", "standby", "over_reward", "won", "replaced", "ended"] as const;
export type BidStatus = (typeof bidStatuses)[number];

interface Bidder {
  /** The position of their latest bid for the task. */
  readonly latest: number;
  /** When they were last given the task, or 0. */
  readonly wonAt: number;
}

/** What may still come of a bid. It says nothing of other people's bids. */
export function bidStatusOf(board: Campaign, item: Item, bid: Bid, bidder: Bidder): BidStatus {
  const { phase, holders } = taskOf(item);
  if (bid.position < bidder.latest) return "replaced";
  if (bidder.wonAt >= bid.at) return "won";
  const isDone = item.available === 0 && holders.length === 0;
  if (isDone || phase === "withdrawn" || board.status === "closed") return "ended";
  if (bid.amount > item.price) return "over_reward";
  return phase === "ended" || item.available === 0 ? "standby" : "open";
}
