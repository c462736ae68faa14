import { sql } from "kysely";
import type { Instant } from "../core/campaign.ts";
import { definedFields } from "../core/defined-fields.ts";
import { liveStatuses, type Order, type OrderStatus, orderExtraFields } from "../core/order.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import type { OrderRow } from "./tables.ts";

export async function findOrders(
  { db, dialect }: Session,
  numbers: readonly string[],
): Promise<Order[]> {
  // MySQL takes no empty list.
  if (numbers.length === 0) return [];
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

/** These people's live orders, and any that they made under one of the idempotency keys. */
export async function findLiveOrders(
  session: Session,
  campaignId: string,
  userIds: readonly string[],
  orKeys: readonly string[] = [],
): Promise<Order[]> {
  const { db, dialect } = session;
  // MySQL takes no empty list, and no key is empty.
  const given = [campaignId, userIds, [...orKeys, ""]] as const;
  const rows = await session.prepared("find live orders", given, (campaignId, userIds, keys) =>
    db
      .selectFrom("orders")
      .selectAll()
      .where(dialect.isOneOf("user_id", userIds))
      .where("campaign_id", "=", campaignId)
      .where(({ or, eb }) =>
        or([eb("status", "in", liveStatuses), dialect.isOneOf("request_key", keys)]),
      ),
  );
  return rows.map(toOrder);
}

export interface CampaignOrdersQuery {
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

export async function findOrdersAt(
  { db }: Session,
  campaignId: string,
  positions: readonly number[],
): Promise<Order[]> {
  const select = db.selectFrom("orders").selectAll().where("campaign_id", "=", campaignId);
  const rows = await select.where("position", ">", 0).where("position", "in", positions).execute();
  return rows.map(toOrder);
}

export async function listLatestOrders(
  { db }: Session,
  campaignId: string,
  limit: number,
  before?: number,
): Promise<Order[]> {
  let select = db.selectFrom("orders").selectAll().where("campaign_id", "=", campaignId);
  if (before !== undefined) select = select.where("position", "<", before);
  return (
    await select.where("position", ">", 0).orderBy("position", "desc").limit(limit).execute()
  ).map(toOrder);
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
  before = Number.MAX_SAFE_INTEGER,
): Promise<number> {
  const { count } = await db
    .selectFrom("orders")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("campaign_id", "=", campaignId)
    .where("position", ">", position)
    .where("position", "<", before)
    .executeTakeFirstOrThrow();
  return count;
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

export function toOrder(row: OrderRow): Order {
  const order = {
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
  return row.extras === null ? order : Object.assign(order, JSON.parse(row.extras));
}

export function toOrderRow(order: Order): OrderRow {
  const extras = definedFields(order, orderExtraFields);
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
    extras: extras ? JSON.stringify(extras) : null,
  };
}
