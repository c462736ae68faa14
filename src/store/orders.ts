import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Campaign, Instant } from "../domain/campaign.ts";
import { liveStatuses, type Order, type OrderStatus } from "../domain/order.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import type { OrderRow } from "./tables.ts";

export async function findOrders(
  { db, dialect }: Session,
  numbers: readonly string[],
): Promise<Order[]> {
  const rows = await db
    .selectFrom("orders")
    .selectAll()
    .where(dialect.isOneOf("no", numbers))
    .execute();
  return rows.map(toOrder);
}

export async function findOrdersByRequest(
  { db, dialect }: Session,
  campaignId: string,
  requests: readonly (readonly [key: string, userId: string])[],
): Promise<Order[]> {
  const keys = requests.map(([key, userId]) => [userId, campaignId, key]);
  const select = dialect.selectByKeys("orders", ["user_id", "campaign_id", "request_key"], keys);
  return ((await select.execute(db)).rows as OrderRow[]).map(toOrder);
}

export async function findLiveOrders(
  { db, dialect }: Session,
  campaignId: string,
  userIds: readonly string[],
): Promise<Pick<Order, "userId" | "status" | "lines">[]> {
  const rows = await db
    .selectFrom("orders")
    .select(["user_id", "status", "order_lines"])
    .where(dialect.isOneOf("user_id", userIds))
    .where("campaign_id", "=", campaignId)
    .where("status", "in", liveStatuses)
    .execute();
  return rows.map((row) => ({
    userId: row.user_id,
    status: row.status,
    lines: JSON.parse(row.order_lines),
  }));
}

interface CampaignOrdersQuery {
  /** The position of the last order on the page before. */
  readonly after: number;
  /** The last position to look at. */
  readonly through?: number;
  readonly limit: number;
  readonly status?: OrderStatus | undefined;
  readonly userId?: string | undefined;
}

/** In the order in which they were committed, so paging through a live sale misses none. */
export async function listCampaignOrders(
  { db }: Session,
  campaignId: string,
  { after, through, limit, status, userId }: CampaignOrdersQuery,
): Promise<Order[]> {
  // For one person's orders, adding 0 stops planners from walking the campaign to save a sort.
  const position = userId === undefined ? sql<number>`position` : sql<number>`position + 0`;
  let select = db
    .selectFrom("orders")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where(position, ">", after);
  if (through !== undefined) select = select.where(position, "<=", through);
  if (status !== undefined) select = select.where("status", "=", status);
  if (userId !== undefined) select = select.where("user_id", "=", userId);
  return (await select.orderBy(position).limit(limit).execute()).map(toOrder);
}

export function allOrders(session: Session, campaignId: string): AsyncGenerator<Order[]> {
  return inPages<Order>((last, limit) =>
    listCampaignOrders(session, campaignId, { after: last?.position ?? 0, limit }),
  );
}

export async function countOrdersAfter(
  { db }: Session,
  campaignId: string,
  position: number,
): Promise<number> {
  const { count } = await db
    .selectFrom("orders")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("campaign_id", "=", campaignId)
    .where("position", ">", position)
    .executeTakeFirstOrThrow();
  return count;
}

const positionsPerLook = 10_000;

/**
 * No index covers status, since each one slows every order. A rare status may be a million rows
 * away, so it is looked for a stretch at a time: one long query would stall a sale on SQLite.
 */
export async function searchCampaignOrders(
  session: Session,
  campaign: Campaign,
  query: CampaignOrdersQuery,
): Promise<Order[]> {
  if (query.userId !== undefined) return listCampaignOrders(session, campaign.id, query);
  const orders: Order[] = [];
  for (let { after } = query; after < campaign.version; after += positionsPerLook) {
    const look = {
      ...query,
      after,
      through: after + positionsPerLook,
      limit: query.limit - orders.length,
    };
    orders.push(...(await listCampaignOrders(session, campaign.id, look)));
    if (orders.length === query.limit) break;
    await nextTurn();
  }
  return orders;
}

interface OrderSearch {
  /** The number of the last order on the page before. */
  readonly before?: string | undefined;
  readonly limit: number;
  readonly userIds?: readonly string[] | undefined;
  readonly campaignId?: string | undefined;
  readonly kind?: string | undefined;
  readonly status?: OrderStatus | undefined;
}

/** In all campaigns, newest first: order numbers begin with their time. */
export async function searchOrders(session: Session, search: OrderSearch): Promise<Order[]> {
  const { db } = session;
  const { userIds, campaignId, kind, status, limit } = search;
  let { before } = search;
  const orders: Order[] = [];
  for (;;) {
    const all = db.selectFrom("orders");
    const earlier = before === undefined ? all : all.where("no", "<", before);
    let select = earlier.selectAll();
    if (campaignId !== undefined) select = select.where("campaign_id", "=", campaignId);
    if (status !== undefined) select = select.where("status", "=", status);
    if (kind !== undefined) {
      select = select.where(
        sql<string>`(select kind from campaigns where campaigns.id = orders.campaign_id)`,
        "=",
        kind,
      );
    }
    if (userIds !== undefined) {
      // Sorting by time first keeps planners from walking the primary key for its order.
      const theirs = select.where("user_id", "in", userIds).orderBy("created_at", "desc");
      return (await theirs.orderBy("no", "desc").limit(limit).execute()).map(toOrder);
    }
    // A stretch at a time, for the same reason as in searchCampaignOrders.
    const end = await earlier
      .select("no")
      .orderBy("no", "desc")
      .limit(1)
      .offset(positionsPerLook / 2)
      .executeTakeFirst();
    const stretch = select.where("no", ">=", end?.no ?? "").orderBy("no", "desc");
    orders.push(...(await stretch.limit(limit - orders.length).execute()).map(toOrder));
    if (!end || orders.length === limit) return orders;
    before = end.no;
    await nextTurn();
  }
}

export function listDueOrders(
  { db }: Session,
  now: Instant,
  { except, limit }: { readonly except: readonly string[]; readonly limit: number },
): Promise<{ campaignId: string; no: string }[]> {
  let select = db
    .selectFrom("orders")
    .select(["campaign_id as campaignId", "no"])
    .where("due_at", "<=", now);
  if (except.length > 0) select = select.where("campaign_id", "not in", except);
  return select.orderBy("due_at").limit(limit).execute();
}

function toOrder(row: OrderRow): Order {
  return {
    no: row.no,
    campaignId: row.campaign_id,
    position: row.position,
    userId: row.user_id,
    key: row.request_key,
    digest: row.request_digest,
    status: row.status,
    amount: row.amount,
    currency: row.currency,
    lines: JSON.parse(row.order_lines),
    address: row.address === null ? null : JSON.parse(row.address),
    note: row.note,
    trackingNumber: row.tracking_number,
    holdUntil: row.hold_ends_at,
    dueAt: row.due_at,
    createdAt: row.created_at,
    history: JSON.parse(row.history),
    notices: JSON.parse(row.notices ?? "[]"),
    details: JSON.parse(row.details ?? "null"),
  };
}

export function toOrderRow(order: Order): OrderRow {
  return {
    no: order.no,
    campaign_id: order.campaignId,
    position: order.position,
    user_id: order.userId,
    request_key: order.key,
    request_digest: order.digest,
    status: order.status,
    amount: order.amount,
    currency: order.currency,
    order_lines: JSON.stringify(order.lines),
    address: order.address === null ? null : JSON.stringify(order.address),
    note: order.note,
    tracking_number: order.trackingNumber,
    hold_ends_at: order.holdUntil,
    due_at: order.dueAt,
    created_at: order.createdAt,
    history: JSON.stringify(order.history),
    notices: order.notices.length === 0 ? null : JSON.stringify(order.notices),
    details: order.details && JSON.stringify(order.details),
  };
}
