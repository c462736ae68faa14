import type { CampaignStatus, Instant } from "../core/campaign.ts";
import { lanes } from "../core/job.ts";
import { findCampaigns } from "./campaigns.ts";
import { listJobs } from "./outbox.ts";
import { listPauses } from "./pauses.ts";
import type { Session } from "./session.ts";
import type { AuditRow } from "./tables.ts";

/**
 * `paused`: the records agree again, but the audit's pause lasts until someone resumes the campaign.
 * `beacon`: its ballot cannot be drawn until a relay gives the beacon.
 */
export const alertTypes = ["mismatch", "unfinished", "paused", "beacon"] as const;

export interface Alert {
  readonly type: (typeof alertTypes)[number];
  readonly campaignId: string;
  readonly title: string;
  readonly status: CampaignStatus;
  readonly since: Instant;
  readonly problems: string[];
}

interface Schedule {
  readonly now: Instant;
  /** A campaign that has changed, or has a mismatch, is due if it was last audited before this. */
  readonly changedBefore: Instant;
  /** An open campaign is due even if unchanged, since corruption does not raise its version. */
  readonly idleBefore: Instant;
}

export async function listDueAudits(
  { db }: Session,
  { now, changedBefore, idleBefore }: Schedule,
  limit: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom("campaigns")
    .leftJoin("audits", "audits.campaign_id", "campaigns.id")
    .select("id")
    .where("status", "in", ["published", "paused", "closed"])
    .where("rehearsal_of", "is", null)
    .where((where) => where("taken_until", "is", null).or("taken_until", "<=", now))
    .where((where) => {
      const lastAt = where.fn.coalesce("started_at", "created_at");
      const wasOpen = where("was_closed", "is", null).or("was_closed", "=", 0);
      const hasChanged = where("audits.version", "is", null)
        .or("audits.version", "!=", where.ref("campaigns.version"))
        .or("failing_since", "is not", null);
      return where.or([
        where.and([wasOpen, where("status", "=", "closed").or("closes_at", "<=", now)]),
        where.and([hasChanged, where(lastAt, "<=", changedBefore)]),
        where.and([wasOpen, where(lastAt, "<=", idleBefore)]),
      ]);
    })
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

export function findAudit({ db }: Session, campaignId: string): Promise<AuditRow | undefined> {
  return db
    .selectFrom("audits")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .executeTakeFirst();
}

/** Locks the campaign's row of this table, and makes one that is due if there is none. */
export async function lockAudit(session: Session, campaignId: string): Promise<AuditRow> {
  await session.insertUnlessPresent("audits", "campaign_id", {
    campaign_id: campaignId,
    version: 0,
    started_at: 0,
    taken_until: 0,
    was_closed: 0,
    problems: null,
    findings: null,
    unfinished: null,
    failing_since: null,
  });
  return session.db
    .selectFrom("audits")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .modifyEnd(session.dialect.forUpdate)
    .executeTakeFirstOrThrow();
}

export async function updateAudit(
  { db }: Session,
  campaignId: string,
  set: Partial<AuditRow>,
): Promise<void> {
  await db.updateTable("audits").set(set).where("campaign_id", "=", campaignId).execute();
}

/** Oldest first. The audit has at most one for each campaign. */
export async function listAlerts(session: Session, limit: number): Promise<Alert[]> {
  const rows = await session.db
    .selectFrom("audits")
    .innerJoin("campaigns", "campaigns.id", "audits.campaign_id")
    .select(["id", "title", "status", "failing_since", "problems", "unfinished"])
    .where("failing_since", "is not", null)
    .orderBy("failing_since")
    .limit(limit)
    .execute();
  const alerts = new Map<string, Alert>();
  for (const { campaignId, title, cause, at: since, problems } of await listPauses(session)) {
    if (cause === "mismatch")
      alerts.set(campaignId, {
        type: "paused",
        campaignId,
        title,
        status: "paused",
        since,
        problems,
      });
  }
  for (const { id, title, status, failing_since, problems, unfinished } of rows) {
    alerts.set(id, {
      type: problems ? "mismatch" : "unfinished",
      campaignId: id,
      title,
      status,
      since: failing_since ?? 0,
      problems: [...JSON.parse(problems ?? "[]"), ...(unfinished ? [unfinished] : [])],
    });
  }
  const all = [...alerts.values(), ...(await listBeaconAlerts(session, limit))];
  return all.sort((first, second) => first.since - second.since).slice(0, limit);
}

/** The first try can come a moment before the relays have the round. */
const beaconFailuresToAlert = 3;

async function listBeaconAlerts(session: Session, limit: number): Promise<Alert[]> {
  const jobs = await listJobs(session, lanes.beacon, { status: "pending", limit });
  const failing = new Map(
    jobs.filter(({ log }) => log.length >= beaconFailuresToAlert).map((job) => [job.subject, job]),
  );
  if (failing.size === 0) return [];
  return (await findCampaigns(session, [...failing.keys()])).flatMap(({ id, title, status }) => {
    const job = failing.get(id);
    if (!job || status === "closed") return [];
    const problems = job.log.slice(-1).map(({ note }) => note);
    return [{ type: "beacon", campaignId: id, title, status, since: job.createdAt, problems }];
  });
}
