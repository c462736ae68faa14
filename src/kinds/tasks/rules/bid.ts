import type { Instant } from "../../../core/campaign.ts";
import type { KeyedRequest } from "../../../core/order.ts";
import type { Origin } from "./work.ts";

/** Never changed. A person changes their bid by making another. */
export interface Bid extends KeyedRequest {
  readonly id: string;
  readonly campaignId: string;
  /** The campaign's version when it was made. */
  readonly position: number;
  readonly item: string;
  readonly amount: number;
  readonly at: Instant;
  readonly origin: Origin;
}

/** Each person's latest, the lowest first, and then the earliest. */
export function rankBids(bids: readonly Bid[]): Bid[] {
  const inOrder = bids.toSorted((first, second) => first.position - second.position);
  const latest = new Map(inOrder.map((bid) => [bid.userId, bid]));
  return [...latest.values()].sort(
    (first, second) => first.amount - second.amount || first.position - second.position,
  );
}
