import type { LedgerEntry } from "../core/ledger.ts";
import { addToStock, noStock } from "../core/stock.ts";
import type { Session } from "./session.ts";
import type { LedgerRow } from "./tables.ts";

export async function listLedger(
  { db }: Session,
  campaignId: string,
  { after, limit }: { readonly after: number; readonly limit: number },
): Promise<LedgerEntry[]> {
  const rows = await db
    .selectFrom("ledger")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
  return rows.map((row) => ({
    seq: row.seq,
    at: row.at,
    item: row.item_key,
    orderNo: row.order_no,
    reason: row.reason,
    change: { available: row.available_change, held: row.held_change, sold: row.sold_change },
    seats: row.seats === null ? undefined : JSON.parse(row.seats),
    requestId: row.request_id,
    after: addToStock(noStock, row),
  }));
}

export function toLedgerRow(campaignId: string, entry: LedgerEntry): LedgerRow {
  return {
    campaign_id: campaignId,
    seq: entry.seq,
    at: entry.at,
    item_key: entry.item,
    order_no: entry.orderNo,
    reason: entry.reason,
    available_change: entry.change.available,
    held_change: entry.change.held,
    sold_change: entry.change.sold,
    seats: entry.seats ? JSON.stringify(entry.seats) : null,
    request_id: entry.requestId,
    available: entry.after.available,
    held: entry.after.held,
    sold: entry.after.sold,
  };
}
