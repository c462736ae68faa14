import type { Campaign } from "../domain/campaign.ts";
import type { Item } from "../domain/item.ts";
import { addToCounters, type Counters, noStock } from "../domain/stock.ts";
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

export async function hasStockLeft({ db }: Session, campaignId: string): Promise<boolean> {
  const unsold = await db
    .selectFrom("items")
    .select("item_key")
    .where("campaign_id", "=", campaignId)
    .whereRef("sold", "<", "total")
    .limit(1)
    .execute();
  return unsold.length > 0;
}

/** What a list of campaigns says about each one's items. */
export interface Offer {
  readonly priceFrom: number;
  readonly stock: Counters;
}

export async function summariseOffers(
  { db, dialect }: Session,
  campaignIds: readonly string[],
): Promise<Map<string, Offer>> {
  if (campaignIds.length === 0) return new Map();
  const rows = await db
    .selectFrom("items")
    .select(({ fn }) => [
      "campaign_id",
      fn.min("price").as("price"),
      fn.sum("available").as("available"),
      fn.sum("held").as("held"),
      fn.sum("sold").as("sold"),
    ])
    .where(dialect.isOneOf("campaign_id", campaignIds))
    .groupBy("campaign_id")
    .execute();
  return new Map(
    rows.map(({ campaign_id, price, available, held, sold }) => {
      // The servers give sums as decimals, which arrive as text.
      const piles = { available: Number(available), held: Number(held), sold: Number(sold) };
      return [campaign_id, { priceFrom: price, stock: addToCounters(noStock, piles) }];
    }),
  );
}

function toItem(row: ItemRow): Item {
  return {
    key: row.item_key,
    position: row.position,
    name: row.name,
    description: row.description,
    picture: row.picture,
    price: row.price,
    listPrice: row.list_price,
    perUserLimit: row.per_user_limit,
    details: JSON.parse(row.details ?? "{}"),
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
    picture: item.picture,
    price: item.price,
    list_price: item.listPrice,
    per_user_limit: item.perUserLimit,
    details: JSON.stringify(item.details),
    total: item.total,
    available: item.available,
    held: item.held,
    sold: item.sold,
  };
}
