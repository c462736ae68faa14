import type { Campaign } from "../domain/campaign.ts";
import type { Item } from "../domain/item.ts";
import type { Session } from "./session.ts";
import type { ItemRow } from "./tables.ts";

/** In order of display. With a version, only the items that have changed since then. */
export async function listItems(
  { db }: Session,
  campaignId: string,
  changedSince = 0,
): Promise<Item[]> {
  const rows = await db
    .selectFrom("items")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where("version", ">", changedSince)
    .orderBy("position")
    .execute();
  return rows.map(toItem);
}

export async function findItems(
  { db, dialect }: Session,
  campaignId: string,
  keys: readonly string[],
): Promise<Item[]> {
  const rows = await db
    .selectFrom("items")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where(dialect.isOneOf("item_key", keys))
    .execute();
  return rows.map(toItem);
}

function toItem(row: ItemRow): Item {
  return {
    key: row.item_key,
    position: row.position,
    name: row.name,
    description: row.description,
    price: row.price,
    listPrice: row.list_price,
    perUserLimit: row.per_user_limit,
    total: row.total,
    available: row.available,
    held: row.held,
    sold: row.sold,
  };
}

export function toItemRow(campaign: Campaign, item: Item): ItemRow {
  return {
    campaign_id: campaign.id,
    item_key: item.key,
    position: item.position,
    version: campaign.version,
    name: item.name,
    description: item.description,
    price: item.price,
    list_price: item.listPrice,
    per_user_limit: item.perUserLimit,
    total: item.total,
    available: item.available,
    held: item.held,
    sold: item.sold,
  };
}
