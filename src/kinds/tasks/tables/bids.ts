import { JournalTable } from "../../../store/journal-table.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../../store/request-columns.ts";
import type { Session } from "../../../store/session.ts";
import type { Tables } from "../../../store/tables.ts";
import type { Bid } from "../rules/bid.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    bids: RequestColumns & { id: string; item_key: string; amount: number; origin: string };
  }
}

export const bidTable = new JournalTable({
  name: "bids",
  toValue: toBid,
  toRow: toBidRow,
  group: { of: ({ item }) => item, find: (session, keys, id) => findBidsOn(session, id, keys) },
});

export async function findBidsOn(
  { db, dialect }: Session,
  campaignId: string,
  items: readonly string[],
): Promise<Bid[]> {
  const select = db.selectFrom("bids").selectAll().where("campaign_id", "=", campaignId);
  return (await select.where(dialect.isOneOf("item_key", items)).execute()).map(toBid);
}

function toBid(row: Tables["bids"]): Bid {
  const { id, item_key: item, amount, origin, created_at: at } = row;
  return Object.assign(fromRequestColumns(row), {
    id,
    item,
    amount,
    origin: JSON.parse(origin),
    at,
  });
}

function toBidRow(bid: Bid): Tables["bids"] {
  const { id, item, amount, origin, at } = bid;
  return Object.assign(toRequestColumns(bid, at), {
    id,
    item_key: item,
    amount,
    origin: JSON.stringify(origin),
  });
}
