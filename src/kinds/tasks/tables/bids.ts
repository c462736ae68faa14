import {
  fromRequestColumns,
  RequestTable,
  toRequestColumns,
} from "../../../store/request-table.ts";
import type { RequestTables } from "../../../store/request-tables.ts";
import type { Session } from "../../../store/session.ts";
import type { Bid } from "../rules/bid.ts";

export const bidTable = new RequestTable("bids", toBid);

export async function findBidsOn(
  { db, dialect }: Session,
  campaignId: string,
  items: readonly string[],
): Promise<Bid[]> {
  const select = db.selectFrom("bids").selectAll().where("campaign_id", "=", campaignId);
  return (await select.where(dialect.isOneOf("item_key", items)).execute()).map(toBid);
}

function toBid(row: RequestTables["bids"]): Bid {
  const { id, item_key: item, amount, origin, created_at: at } = row;
  return Object.assign(fromRequestColumns(row), {
    id,
    item,
    amount,
    origin: JSON.parse(origin),
    at,
  });
}

export function toBidRow(bid: Bid): RequestTables["bids"] {
  const { id, item, amount, origin, at } = bid;
  return Object.assign(toRequestColumns(bid, at), {
    id,
    item_key: item,
    amount,
    origin: JSON.stringify(origin),
  });
}
