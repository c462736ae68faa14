import type { Campaign } from "../../core/campaign.ts";
import { countInto, type Holdings } from "../../core/campaign-state.ts";
import { exceeds } from "../../core/limits.ts";
import type { Engine } from "../../engine/engine.ts";
import { findLiveOrders } from "../../store/orders.ts";
import { type Bargain, statusOf } from "./rules/bargain.ts";

/** One person's open bargains that cannot be won for now, because they are at a purchase limit. */
export async function findOverLimit(
  { catalogue, clock, store }: Engine,
  offer: Campaign,
  bargains: readonly Bargain[],
): Promise<Bargain[]> {
  const items = await catalogue.items(offer);
  const itemLimitOf = ({ item }: Bargain): number | null =>
    items.find(({ key }) => key === item)?.perUserLimit ?? null;
  const limited = bargains.filter(
    (bargain) =>
      statusOf(bargain, offer, clock.now()) === "open" &&
      // A reserved unit has been counted already.
      bargain.orderNo === null &&
      (offer.perUserLimit ?? itemLimitOf(bargain)) !== null,
  );
  const [first] = limited;
  if (!first) return [];
  const orders = await store.sideRead((session) =>
    findLiveOrders(session, offer.id, [first.userId]),
  );
  const holdings: Holdings = new Map();
  for (const order of orders) countInto(holdings, order, 1);
  const units = [...holdings.values()].reduce((sum, quantity) => sum + quantity, 0);
  return limited.filter(
    (bargain) =>
      exceeds(units + 1, offer.perUserLimit) ||
      exceeds((holdings.get(bargain.item) ?? 0) + 1, itemLimitOf(bargain)),
  );
}
