import { type RawBuilder, sql } from "kysely";
import type { Campaign, CampaignStatus, Instant } from "../core/campaign.ts";
import { definedFields } from "../core/defined-fields.ts";
import { fairnessTermsOf, noFairnessTerms } from "../core/fairness.ts";
import type { Kinds } from "../core/kinds.ts";
import { shownAvailable } from "../core/rounds.ts";
import { noSellingTerms, type SellingTerms } from "../core/selling-terms.ts";
import { addToStock, noStock } from "../core/stock.ts";
import { listItems, type Offer, summariseOffers } from "./items.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import { toHistory } from "./stamps.ts";
import type { CampaignRow } from "./tables.ts";

/** The status of a rehearsal or a draft whose rows are being deleted. To every read and command, it is gone. */
export const discarded = "discarded" as CampaignStatus;

/** For a query on a table that has `campaign_id`. It costs one probe of the key for each row. */
export function isOutsideRehearsals(table: "orders" | "payments" | "refunds"): RawBuilder<boolean> {
  const campaignId = sql.ref(`${table}.campaign_id`);
  return sql`(select rehearsal_of from campaigns where campaigns.id = ${campaignId}) is null`;
}

export async function findCampaign({ db }: Session, id: string): Promise<Campaign | undefined> {
  const row = await db.selectFrom("campaigns").selectAll().where("id", "=", id).executeTakeFirst();
  return row && row.status !== discarded ? toCampaign(row) : undefined;
}

export async function findCampaigns(
  { db, dialect }: Session,
  ids: readonly string[],
): Promise<Campaign[]> {
  const rows = await db
    .selectFrom("campaigns")
    .selectAll()
    .where(dialect.isOneOf("id", ids))
    .execute();
  return rows.filter(({ status }) => status !== discarded).map(toCampaign);
}

/** Waits for the campaign's lock, which lasts until the transaction ends, and then reads the clock. */
export async function lockCampaign(
  session: Session,
  id: string,
): Promise<{ campaign: Campaign; now: Instant } | undefined> {
  const { forUpdate } = session.dialect;
  const [[row], now] = await session.together(
    () =>
      session.prepared(
        "lock a campaign",
        [id],
        (id) => sql<CampaignRow>`select * from campaigns where id = ${id} ${forUpdate}`,
      ),
    () => session.now(),
  );
  return row && row.status !== discarded ? { campaign: toCampaign(row), now } : undefined;
}

export async function lockIfDiscarded({ db, dialect }: Session, id: string): Promise<boolean> {
  const select = db.selectFrom("campaigns").select("status").where("id", "=", id);
  return (await select.modifyEnd(dialect.forUpdate).executeTakeFirst())?.status === discarded;
}

export async function listDiscarded({ db }: Session): Promise<string[]> {
  const select = db.selectFrom("campaigns").select("id").where("status", "=", discarded);
  return (await select.execute()).map(({ id }) => id);
}

// Written with coalesce so that no planner uses the index on `rehearsal_of` to find real campaigns.
const isReal = sql<boolean>`coalesce(rehearsal_of, '') = ''`;

export interface CampaignQuery {
  readonly statuses?: readonly CampaignStatus[] | undefined;
  readonly kind?: string | undefined;
  /** At least one. */
  readonly ids?: readonly string[] | undefined;
  readonly showId?: string | undefined;
  readonly isArchived?: boolean | undefined;
  /** Words of the title, or the id. */
  readonly search?: string | undefined;
  readonly unlessEndedBefore?: Instant;
  /** Its offers leave out hidden items, and what shoppers are not shown of rounds at this time. */
  readonly publicAt?: Instant;
  /** The id of the last campaign on the page before. */
  readonly after?: string | undefined;
  readonly limit: number;
}

/** Newest first. Rehearsals are in no list. */
export async function listCampaigns(session: Session, query: CampaignQuery): Promise<Campaign[]> {
  const { search, limit } = query;
  if (search === undefined) return pageCampaigns(session, query);
  // The databases fold case and accents each in its own way, so titles are compared here.
  const words = fold(search).split(/\s+/);
  const pages = inPages<Campaign>((last, limit) =>
    pageCampaigns(session, { ...query, after: last?.id ?? query.after, limit }),
  );
  const matches: Campaign[] = [];
  for await (const page of pages) {
    for (const campaign of page) {
      const title = fold(campaign.title);
      if (campaign.id === search || words.every((word) => title.includes(word)))
        matches.push(campaign);
    }
    if (matches.length >= limit) break;
  }
  return matches.slice(0, limit);
}

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toUpperCase();
}

async function pageCampaigns(session: Session, query: CampaignQuery): Promise<Campaign[]> {
  let select = session.db.selectFrom("campaigns").selectAll().where(isReal);
  select = query.statuses
    ? select.where("status", "in", query.statuses)
    : select.where("status", "!=", discarded);
  if (query.isArchived !== undefined)
    select = select.where("archived_at", query.isArchived ? "is not" : "is", null);
  if (query.ids) select = select.where("id", "in", query.ids);
  if (query.kind !== undefined) select = select.where("kind", "=", query.kind);
  if (query.showId !== undefined) select = select.where("show_id", "=", query.showId);
  const { unlessEndedBefore: time } = query;
  if (time !== undefined)
    select = select.where((where) => where("closes_at", "is", null).or("closes_at", ">=", time));
  if (query.after !== undefined) {
    const last = await findCampaign(session, query.after);
    if (!last) return [];
    select = select
      .where("created_at", "<=", last.createdAt)
      .where((where) => where("created_at", "<", last.createdAt).or("id", "<", last.id));
  }
  // Adding 0 stops planners from walking every past campaign, to save sorting the few on sale.
  const rows = await select
    .orderBy(query.statuses || query.showId ? sql`created_at + 0` : "created_at", "desc")
    .orderBy("id", "desc")
    .limit(query.limit)
    .execute();
  return rows.map(toCampaign);
}

export interface Listed {
  readonly campaign: Campaign;
  /** Absent for a draft that has no items. */
  readonly offer: Offer | undefined;
}

export async function listWithOffers(
  session: Session,
  kinds: Kinds,
  query: CampaignQuery,
): Promise<Listed[]> {
  const campaigns = await listCampaigns(session, query);
  const uncounted = campaigns.filter(
    (campaign) => !kinds.of(campaign).inventory.keptStock(campaign),
  );
  const offers = await summariseOffers(
    session,
    uncounted.map(({ id }) => id),
    query.publicAt !== undefined,
  );
  for (const campaign of uncounted) {
    const offer = offers.get(campaign.id);
    if (offer && query.publicAt !== undefined && campaign.rounds.length > 0)
      offers.set(campaign.id, await withinRounds(session, campaign, offer, query.publicAt));
  }
  return campaigns.map((campaign) => {
    const stock = kinds.of(campaign).inventory.keptStock(campaign);
    return { campaign, offer: stock ? { priceFrom: 0, stock } : offers.get(campaign.id) };
  });
}

async function withinRounds(
  session: Session,
  { id, rounds }: Campaign,
  offer: Offer,
  now: Instant,
): Promise<Offer> {
  let stock = noStock;
  for (const item of await listItems(session, id))
    if (!item.hidden)
      stock = addToStock(stock, { ...item, available: shownAvailable(rounds, item, now) });
  return { ...offer, stock };
}

export type Version = Pick<Campaign, "id" | "version" | "history">;

/** Leaves out drafts, which have no gate. */
export async function findVersions(
  { db, dialect }: Session,
  ids: readonly string[],
): Promise<Version[]> {
  const rows = await db
    .selectFrom("campaigns")
    .select(["id", "version", "history"])
    .where(dialect.isOneOf("id", ids))
    .where("status", "!=", "draft")
    .execute();
  return rows.map((row) => ({ ...row, history: toHistory(row.history) }));
}

/** Reads the version again, since rows read without the lock can be newer than `campaign`. */
export async function findLatest(session: Session, campaign: Version): Promise<Version> {
  return (await findVersions(session, [campaign.id]))[0] ?? campaign;
}

export async function findOpening({ db }: Session, from: Instant, to: Instant): Promise<string[]> {
  const rows = await db
    .selectFrom("campaigns")
    .select(["id", "status"])
    .where("opens_at", ">=", from)
    .where("opens_at", "<=", to)
    .execute();
  return rows.filter(({ status }) => status === "published").map(({ id }) => id);
}

/** Those that have work of their own to do by then, soonest first. */
export async function listDueCampaigns(
  { db }: Session,
  by: Instant,
  { except, limit }: { readonly except: readonly string[]; readonly limit: number },
): Promise<string[]> {
  let select = db
    .selectFrom("campaigns")
    .select("id")
    .where("due_at", "<=", by)
    .where("status", "!=", discarded);
  if (except.length > 0) select = select.where("id", "not in", except);
  return (await select.orderBy("due_at").limit(limit).execute()).map(({ id }) => id);
}

const sellingFields = Object.keys(noSellingTerms) as (keyof SellingTerms)[];

function toCampaign(row: CampaignRow): Campaign {
  return {
    id: row.id,
    kind: row.kind,
    status: row.status,
    title: row.title,
    description: row.description,
    pictures: JSON.parse(row.pictures ?? "[]"),
    currency: row.currency,
    timeZone: row.time_zone,
    opensAt: row.opens_at,
    closesAt: row.closes_at,
    holdSeconds: row.hold_seconds,
    perUserLimit: row.per_user_limit,
    rateLimits: { userPerSecond: row.user_per_second, ipPerSecond: row.ip_per_second },
    rules: JSON.parse(row.rules),
    details: JSON.parse(row.details ?? "{}"),
    showId: row.show_id,
    createdAt: row.created_at,
    cancelledAt: row.cancelled_at,
    archivedAt: row.archived_at,
    rehearsalOf: row.rehearsal_of,
    coolUntil: row.cool_until,
    dueAt: row.due_at,
    drawnAt: row.drawn_at,
    version: row.version,
    history: toHistory(row.history),
    ledgerLength: row.ledger_length,
    itemCount: row.item_count,
    ...(row.fairness === null ? noFairnessTerms : JSON.parse(row.fairness)),
    ...noSellingTerms,
    ...JSON.parse(row.selling ?? "{}"),
  };
}

export function toCampaignRow(campaign: Campaign): CampaignRow {
  return {
    id: campaign.id,
    kind: campaign.kind,
    status: campaign.status,
    title: campaign.title,
    description: campaign.description,
    pictures: JSON.stringify(campaign.pictures),
    currency: campaign.currency,
    time_zone: campaign.timeZone,
    opens_at: campaign.opensAt,
    closes_at: campaign.closesAt,
    hold_seconds: campaign.holdSeconds,
    per_user_limit: campaign.perUserLimit,
    user_per_second: campaign.rateLimits.userPerSecond,
    ip_per_second: campaign.rateLimits.ipPerSecond,
    rules: JSON.stringify(campaign.rules),
    fairness: JSON.stringify(fairnessTermsOf(campaign)),
    selling: JSON.stringify(definedFields(campaign, sellingFields)),
    details: JSON.stringify(campaign.details),
    show_id: campaign.showId,
    created_at: campaign.createdAt,
    cancelled_at: campaign.cancelledAt,
    archived_at: campaign.archivedAt,
    rehearsal_of: campaign.rehearsalOf,
    cool_until: campaign.coolUntil,
    due_at: campaign.dueAt,
    drawn_at: campaign.drawnAt,
    version: campaign.version,
    history: JSON.stringify(campaign.history),
    ledger_length: campaign.ledgerLength,
    item_count: campaign.itemCount,
  };
}
