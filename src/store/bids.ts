import { sql } from "kysely";
import type { Bid } from "../domain/tasks/bid.ts";
import type { Session } from "./session.ts";
import type { BidRow } from "./task-tables.ts";

export async function findBidsOn(
  { db, dialect }: Session,
  campaignId: string,
  items: readonly string[],
): Promise<Bid[]> {
  const select = db.selectFrom("bids").selectAll().where("campaign_id", "=", campaignId);
  return (await select.where(dialect.isOneOf("item_key", items)).execute()).map(toBid);
}

export async function findBidsByRequest(
  { db, dialect }: Session,
  campaignId: string,
  requests: readonly (readonly [key: string, userId: string])[],
): Promise<Bid[]> {
  const keys = requests.map(([key, userId]) => [userId, campaignId, key]);
  const select = dialect.selectByKeys("bids", ["user_id", "campaign_id", "request_key"], keys);
  return ((await select.execute(db)).rows as BidRow[]).map(toBid);
}

/** One person's, newest first. */
export async function listBidsOf(
  { db }: Session,
  campaignId: string,
  userId: string,
  {
    before,
    item,
    limit,
  }: { readonly before: number; readonly item?: string | undefined; readonly limit: number },
): Promise<Bid[]> {
  // Adding 0 stops planners from walking the board to save a sort.
  const position = sql<number>`position + 0`;
  let select = db
    .selectFrom("bids")
    .selectAll()
    .where("user_id", "=", userId)
    .where("campaign_id", "=", campaignId);
  if (item !== undefined) select = select.where("item_key", "=", item);
  return (
    await select.where(position, "<", before).orderBy(position, "desc").limit(limit).execute()
  ).map(toBid);
}

function toBid(row: BidRow): Bid {
  return {
    id: row.id,
    campaignId: row.campaign_id,
    position: row.position,
    item: row.item_key,
    userId: row.user_id,
    key: row.request_key,
    digest: row.request_digest,
    amount: row.amount,
    origin: JSON.parse(row.origin),
    at: row.created_at,
  };
}

export function toBidRow(bid: Bid): BidRow {
  return {
    id: bid.id,
    campaign_id: bid.campaignId,
    position: bid.position,
    item_key: bid.item,
    user_id: bid.userId,
    request_key: bid.key,
    request_digest: bid.digest,
    amount: bid.amount,
    origin: JSON.stringify(bid.origin),
    created_at: bid.at,
  };
}
