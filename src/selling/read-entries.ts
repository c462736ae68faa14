import type { Campaign } from "../core/campaign.ts";
import type { Engine } from "../engine/engine.ts";
import { findItems } from "../store/items.ts";
import { findOrders } from "../store/orders.ts";
import type { Session } from "../store/session.ts";
import { frontOf, rankOf } from "./rules/lists/ballot.ts";
import { type EntryHead, isListOver, statusOfOffer } from "./rules/lists/entry.ts";
import type { SellingTypes } from "./rules/types.ts";
import { maxPlace, presentEntry, type ShownEntry } from "./schemas/entries.ts";
import { countAhead } from "./tables/queue.ts";

/** With what has become of each offer, and of the list. */
export async function showEntries(
  session: Session,
  { kinds, clock }: Pick<Engine, "kinds" | "clock">,
  campaign: Campaign,
  entries: readonly EntryHead[],
): Promise<ShownEntry[]> {
  const numbers = entries.flatMap(({ orderNo }) => orderNo ?? []);
  const orders = await findOrders(session, numbers);
  const statuses = new Map(orders.map((order) => [order.entryId, statusOfOffer(order)]));
  const isOver = isListOver(campaign, kinds.of(campaign).goods, clock.now());
  return entries.map((entry) => {
    const shown = presentEntry(campaign, entry);
    return isOver && shown.status === "waiting"
      ? { ...shown, status: "ended", reason: "closed" }
      : { ...shown, status: statuses.get(entry.id) ?? shown.status };
  });
}

/** Among all who wait for the item. A ballot's entry has none until the draw has queued all who are ahead. */
export async function placeOf(
  session: Session,
  campaign: Campaign<SellingTypes>,
  entry: EntryHead,
): Promise<number | undefined> {
  const rank =
    entry.list === "ballot" && campaign.drawnAt === null ? null : rankOf(campaign, entry);
  if (rank === null || rank >= frontOf(campaign.details.ballot, entry.item)) return undefined;
  const [item] = await findItems(session, campaign.id, [entry.item]);
  let place = 1;
  for (const shape of Object.keys(item?.waiting ?? {}).map(Number)) {
    const query = { item: entry.item, shape, limit: maxPlace - place };
    if (place < maxPlace) place += await countAhead(session, campaign.id, query, rank);
  }
  return place;
}
