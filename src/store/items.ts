import type { Campaign, Instant } from "../core/campaign.ts";
import type { CampaignState } from "../core/campaign-state.ts";
import { definedFields } from "../core/defined-fields.ts";
import type { Item } from "../core/item.ts";
import { itemSellingFields } from "../core/selling-terms.ts";
import { addToStock, noStock, type StockCounts } from "../core/stock.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import type { ItemRow } from "./tables.ts";

/** For campaigns with few items. In order of display. With a version, only the items that have changed since then. */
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

/** In order of display. */
export async function pageItems(
  { db }: Session,
  campaignId: string,
  { after = 0, limit }: { readonly after?: number | undefined; readonly limit: number },
): Promise<Item[]> {
  const select = db.selectFrom("items").selectAll().where("campaign_id", "=", campaignId);
  return (
    await select.where("position", ">", after).orderBy("position").limit(limit).execute()
  ).map(toItem);
}

/** Newest first. If it selected whole rows, MariaDB would scan from the newest down to the cursor. */
export async function pageItemsBackwards(
  session: Session,
  campaignId: string,
  { before, limit }: { readonly before: number; readonly limit: number },
): Promise<Item[]> {
  const rows = await session.db
    .selectFrom("items")
    .select("item_key")
    .where("campaign_id", "=", campaignId)
    .where("position", ">", 0)
    .where("position", "<", before)
    .orderBy("position", "desc")
    .limit(limit)
    .execute();
  return findNewestFirst(session, campaignId, rows);
}

async function findNewestFirst(
  session: Session,
  campaignId: string,
  rows: readonly { item_key: string }[],
): Promise<Item[]> {
  const items =
    rows.length === 0
      ? []
      : await findItems(
          session,
          campaignId,
          rows.map(({ item_key }) => item_key),
        );
  return items.sort((first, second) => second.position - first.position);
}

export function allItems(session: Session, campaignId: string): AsyncGenerator<Item[]> {
  return inPages<Item>((last, limit) =>
    pageItems(session, campaignId, { after: last?.position, limit }),
  );
}

export function listDueItems(
  { db }: Session,
  now: Instant,
  { except, limit }: { readonly except: readonly string[]; readonly limit: number },
): Promise<{ campaignId: string; key: string }[]> {
  let select = db
    .selectFrom("items")
    .select(["campaign_id as campaignId", "item_key as key"])
    .where("due_at", "<=", now);
  if (except.length > 0) select = select.where("campaign_id", "not in", except);
  return select.orderBy("due_at").limit(limit).execute();
}

export async function findItems(
  session: Session,
  campaignId: string,
  keys: readonly string[],
): Promise<Item[]> {
  const rows = await session.prepared("find items", [campaignId, keys], (campaign_id, values) =>
    session.db
      .selectFrom("items")
      .selectAll()
      .where(
        session.dialect.hasKey({
          table: "items",
          within: { campaign_id },
          column: "item_key",
          values,
        }),
      ),
  );
  return rows.map(toItem);
}

/** After this batch, whether or not its changes have been written yet. */
export async function hasStockLeft({ db }: Session, state: CampaignState): Promise<boolean> {
  const { campaign, changedItems } = state;
  if (state.itemsAfterChange().some(({ sold, total }) => sold < total)) return true;
  const unsold = await db
    .selectFrom("items")
    .select("item_key")
    .where("campaign_id", "=", campaign.id)
    .whereRef("sold", "<", "total")
    .limit(changedItems.size + 1)
    .execute();
  return unsold.some(({ item_key }) => !changedItems.has(item_key));
}

/** What a list of campaigns says about each one's items. */
export interface Offer {
  readonly priceFrom: number;
  readonly stock: StockCounts;
}

export async function summariseOffers(
  { db, dialect }: Session,
  campaignIds: readonly string[],
  isPublic: boolean,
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
    .$if(isPublic, (all) => all.where("is_hidden", "is", null))
    .groupBy("campaign_id")
    .execute();
  return new Map(
    rows.map(({ campaign_id, price, available, held, sold }) => {
      // The servers give sums as decimals, which arrive as text.
      const levels = { available: Number(available), held: Number(held), sold: Number(sold) };
      return [campaign_id, { priceFrom: price, stock: addToStock(noStock, levels) }];
    }),
  );
}

const extraFields = [...itemSellingFields, "inRounds", "waiting", "unfit"] as const;

export function toItem(row: ItemRow): Item {
  const item = {
    key: row.item_key,
    position: row.position,
    name: row.name,
    description: row.description,
    picture: row.picture,
    price: row.price,
    listPrice: row.list_price,
    perUserLimit: row.per_user_limit,
    details: JSON.parse(row.details ?? "{}"),
    dueAt: row.due_at,
    total: row.total,
    available: row.available,
    held: row.held,
    sold: row.sold,
  };
  return row.extras === null ? item : Object.assign(item, JSON.parse(row.extras));
}

export function toItemRow(campaign: Campaign, item: Item): ItemRow {
  const extras = definedFields(item, extraFields);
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
    extras: extras ? JSON.stringify(extras) : null,
    is_hidden: item.hidden ? 1 : null,
    due_at: item.dueAt,
    total: item.total,
    available: item.available,
    held: item.held,
    sold: item.sold,
  };
}
