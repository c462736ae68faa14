import type { Instant } from "../core/campaign.ts";
import type { Language } from "../core/language.ts";
import type { Session } from "./session.ts";

/** An operator's own words, or a kind's words about an edit. Each is also its notice's type. */
export const broadcastTypes = ["announcement", "changed"] as const;
export const broadcastStatuses = ["sending", "done", "stopped", "replaced"] as const;

export interface Writing {
  readonly subject: string;
  readonly text: string;
}

interface BroadcastContent {
  readonly words: Readonly<Record<Language, Writing>>;
  /** The kind's record of what an edit replaced. */
  readonly was?: object;
}

/** A message to all of a campaign's holders, and how far it has come. The counts are of people. */
export interface Broadcast extends BroadcastContent {
  readonly id: string;
  readonly campaignId: string;
  readonly type: (typeof broadcastTypes)[number];
  readonly status: (typeof broadcastStatuses)[number];
  /** Orders are read newest first, and those before this are still to be read. Null once all have been. */
  readonly beforePosition: number | null;
  /** Null until they have been counted. */
  readonly ordersLeft: number | null;
  readonly waiting: number;
  readonly sent: number;
  readonly failed: number;
  readonly unreachable: number;
  readonly lastError: string | null;
  readonly createdAt: Instant;
}

export interface BroadcastRow
  extends Pick<
    Broadcast,
    "id" | "type" | "status" | "waiting" | "sent" | "failed" | "unreachable"
  > {
  campaign_id: string;
  content: string;
  before_position: number | null;
  orders_left: number | null;
  last_error: string | null;
  created_at: number;
}

export function insertBroadcast(session: Session, broadcast: Broadcast): Promise<void> {
  return session.insert("broadcasts", [toRow(broadcast)]);
}

/** The transaction must hold its lock. */
export async function saveProgress({ db }: Session, broadcast: Broadcast): Promise<void> {
  const { id, content: _content, campaign_id: _campaignId, ...progress } = toRow(broadcast);
  const isDone =
    broadcast.status === "sending" && broadcast.beforePosition === null && broadcast.waiting === 0;
  await db
    .updateTable("broadcasts")
    .set({ ...progress, ...(isDone && { status: "done" }) })
    .where("id", "=", id)
    .execute();
}

export async function lockBroadcast(
  { db, dialect }: Session,
  id: string,
): Promise<Broadcast | undefined> {
  const row = await db
    .selectFrom("broadcasts")
    .selectAll()
    .where("id", "=", id)
    .modifyEnd(dialect.forUpdate)
    .executeTakeFirst();
  return row && toBroadcast(row);
}

export async function findBroadcasts(
  { db, dialect }: Session,
  ids: readonly string[],
): Promise<Broadcast[]> {
  const select = db.selectFrom("broadcasts").selectAll().where(dialect.isOneOf("id", ids));
  return (await select.execute()).map(toBroadcast);
}

interface BroadcastSearch extends Partial<Pick<Broadcast, "type" | "status">> {
  readonly before?: string | undefined;
  readonly limit: number;
}

/** Newest first. */
export async function listBroadcasts(
  { db }: Session,
  campaignId: string,
  { type, status, before, limit }: BroadcastSearch,
): Promise<Broadcast[]> {
  let select = db.selectFrom("broadcasts").selectAll().where("campaign_id", "=", campaignId);
  if (type !== undefined) select = select.where("type", "=", type);
  if (status !== undefined) select = select.where("status", "=", status);
  if (before !== undefined) select = select.where("id", "<", before);
  return (await select.orderBy("id", "desc").limit(limit).execute()).map(toBroadcast);
}

function toRow(broadcast: Broadcast): BroadcastRow {
  const { id, type, status, waiting, sent, failed, unreachable, words, was } = broadcast;
  return {
    ...{ id, type, status, waiting, sent, failed, unreachable },
    campaign_id: broadcast.campaignId,
    content: JSON.stringify({ words, was }),
    before_position: broadcast.beforePosition,
    orders_left: broadcast.ordersLeft,
    last_error: broadcast.lastError,
    created_at: broadcast.createdAt,
  };
}

function toBroadcast(row: BroadcastRow): Broadcast {
  const { id, type, status, waiting, sent, failed, unreachable } = row;
  return {
    ...{ id, type, status, waiting, sent, failed, unreachable },
    ...(JSON.parse(row.content) as BroadcastContent),
    campaignId: row.campaign_id,
    beforePosition: row.before_position,
    ordersLeft: row.orders_left,
    lastError: row.last_error,
    createdAt: row.created_at,
  };
}
