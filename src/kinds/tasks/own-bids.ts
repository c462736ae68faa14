import type { Campaign } from "../../core/campaign.ts";
import type { Item } from "../../core/item.ts";
import { findCounters } from "../../store/counters.ts";
import { findItems } from "../../store/items.ts";
import type { RecordQuery } from "../../store/journal-table.ts";
import type { Session } from "../../store/session.ts";
import type { Bid } from "./rules/bid.ts";
import { type BidStatus, bidStatusOf } from "./rules/bid-status.ts";
import { allDealings, dealingsKey } from "./rules/worker.ts";
import { bidTable } from "./tables/bids.ts";

export interface OwnBid extends Bid {
  readonly status: BidStatus;
  readonly task: Item;
}

/** A page of one person's bids, newest first, each with its task as it is now. */
export async function listOwnBids(
  session: Session,
  board: Campaign,
  query: RecordQuery & { readonly userId: string },
): Promise<OwnBid[]> {
  const bids = await bidTable.list(session, board.id, query);
  if (bids.length === 0) return [];
  const keys = [...new Set(bids.map(({ item }) => item))];
  const nameOf = (task: Item): string => allDealings.prefix + dealingsKey(task, query.userId);
  const items = await findItems(session, board.id, keys);
  const counters = await findCounters(session, board.id, items.map(nameOf));
  const tasks = new Map(items.map((task) => [task.key, task]));
  const dealings = new Map(counters.map((counter) => [counter.name, allDealings.valueOf(counter)]));
  const latest = await findLatestPositions(session, board.id, query.userId);
  return bids.flatMap((bid) => {
    const task = tasks.get(bid.item);
    if (!task) return [];
    const wonAt = dealings.get(nameOf(task))?.wonAt ?? 0;
    const status = bidStatusOf(board, task, bid, { latest: latest.get(bid.item) ?? 0, wonAt });
    return [{ ...bid, status, task }];
  });
}

/** By task. The bid that replaced one may be on another page. */
async function findLatestPositions(
  { db }: Session,
  campaignId: string,
  userId: string,
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("bids")
    .select(({ fn }) => ["item_key", fn.max("position").as("latest")])
    .where("user_id", "=", userId)
    .where("campaign_id", "=", campaignId)
    .groupBy("item_key")
    .execute();
  return new Map(rows.map(({ item_key, latest }) => [item_key, Number(latest)]));
}
