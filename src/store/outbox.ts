import type { Instant } from "../core/campaign.ts";
import type { NewJob } from "../core/job.ts";
import { type JobRow, jobStatuses } from "./payment-tables.ts";
import { newRecordId } from "./record-id.ts";
import type { Session } from "./session.ts";

type JobStatus = JobRow["status"];

export interface Job<Payload = unknown> {
  readonly id: string;
  readonly lane: string;
  readonly subject: string;
  readonly payload: Payload;
  readonly status: JobStatus;
  readonly dueAt: Instant | null;
  /** The one in progress included. */
  readonly attempts: number;
  /** How many of the latest attempts in a row have thrown. */
  readonly failures: number;
  /** What the latest attempts came to, oldest first. */
  readonly log: readonly { readonly at: Instant; readonly note: string }[];
  readonly createdAt: Instant;
}

export async function addJobs(
  session: Session,
  now: Instant,
  jobs: readonly NewJob[],
): Promise<string[]> {
  const rows = jobs.map(
    ({ lane, subject, payload, dueAt }): JobRow => ({
      id: newRecordId(now),
      lane,
      subject,
      payload: JSON.stringify(payload),
      status: "pending",
      due_at: dueAt,
      attempts: 0,
      failures: 0,
      log: "[]",
      created_at: now,
    }),
  );
  await session.insert("outbox", rows);
  return rows.map(({ id }) => id);
}

/** One of these lanes that has work, if any has. It costs one index probe for each. */
export async function findDueLane(
  { db }: Session,
  lanes: readonly string[],
  now: Instant,
): Promise<string | undefined> {
  const row = await db
    .selectFrom("outbox")
    .select("lane")
    .where("lane", "in", lanes)
    .where("due_at", "<=", now)
    .limit(1)
    .executeTakeFirst();
  return row?.lane;
}

/** Leases due jobs by moving their due time forward, so that they run again if the worker dies. */
export async function leaseJobs(
  { db, dialect }: Session,
  lane: string,
  { now, until, limit }: { readonly now: Instant; readonly until: Instant; readonly limit: number },
): Promise<Job[]> {
  const rows = await db
    .selectFrom("outbox")
    .selectAll()
    .where("lane", "=", lane)
    .where("due_at", "<=", now)
    .orderBy("due_at")
    .limit(limit)
    .modifyEnd(dialect.forUpdate)
    .execute();
  if (rows.length === 0) return [];
  await db
    .updateTable("outbox")
    .set((column) => ({ due_at: until, attempts: column("attempts", "+", 1) }))
    .where(
      dialect.isOneOf(
        "id",
        rows.map(({ id }) => id),
      ),
    )
    .execute();
  return rows.map((row) => toJob({ ...row, due_at: until, attempts: row.attempts + 1 }));
}

/** Skips a job that has since been taken by another worker, or replayed. Those that ended alike share a statement. */
export async function saveLeasedJobs(
  { db, dialect }: Session,
  jobs: readonly (readonly [leased: Job, next: Job])[],
): Promise<void> {
  const groups = new Map<
    string,
    { set: Partial<JobRow>; leasedUntil: Instant | null; ids: string[] }
  >();
  for (const [leased, next] of jobs) {
    const set = {
      status: next.status,
      due_at: next.dueAt,
      attempts: next.attempts,
      failures: next.failures,
      log: JSON.stringify(next.log),
      ...(next.payload !== leased.payload && { payload: JSON.stringify(next.payload) }),
    };
    const name = JSON.stringify([set, leased.dueAt]);
    const group = groups.get(name) ?? { set, leasedUntil: leased.dueAt, ids: [] as string[] };
    groups.set(name, group);
    group.ids.push(leased.id);
  }
  for (const { set, leasedUntil, ids } of groups.values())
    await db
      .updateTable("outbox")
      .set(set)
      .where(dialect.isOneOf("id", ids))
      .where("due_at", "=", leasedUntil)
      .execute();
}

/** Starts jobs afresh, whatever became of them. */
export async function restartJobs(
  { db, dialect }: Session,
  ids: readonly string[],
  now: Instant,
): Promise<void> {
  await db
    .updateTable("outbox")
    .set({ status: "pending", due_at: now, attempts: 0 })
    .where(dialect.isOneOf("id", ids))
    .execute();
}

export async function findJob<Payload>(
  { db }: Session,
  lane: string,
  id: string,
): Promise<Job<Payload> | undefined> {
  const row = await db.selectFrom("outbox").selectAll().where("id", "=", id).executeTakeFirst();
  return row?.lane === lane ? toJob(row) : undefined;
}

export interface JobSearch {
  readonly status?: JobStatus | undefined;
  readonly before?: string | undefined;
  readonly limit: number;
}

/** Newest first. The index is in order within each status, so the statuses are read apart. */
export async function listJobs<Payload>(
  { db }: Session,
  lane: string,
  { status, before, limit }: JobSearch,
): Promise<Job<Payload>[]> {
  const rows: JobRow[] = [];
  const last =
    before === undefined
      ? undefined
      : await db
          .selectFrom("outbox")
          .select("created_at")
          .where("id", "=", before)
          .executeTakeFirst();
  if (before !== undefined && !last) return [];
  for (const each of status ? [status] : jobStatuses) {
    let select = db
      .selectFrom("outbox")
      .selectAll()
      .where("lane", "=", lane)
      .where("status", "=", each);
    if (last) {
      select = select
        .where("created_at", "<=", last.created_at)
        .where((where) => where("created_at", "<", last.created_at).or("id", "<", before ?? ""));
    }
    // Sorting by time first keeps planners from walking the primary key for its order.
    rows.push(
      ...(await select.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute()),
    );
  }
  // A job that changed status between two reads is in both.
  const distinct = [...new Map(rows.map((row) => [row.id, row])).values()];
  distinct.sort((first, second) => (first.id < second.id ? 1 : -1));
  return distinct.slice(0, limit).map((row) => toJob(row));
}

function toJob<Payload>(row: JobRow): Job<Payload> {
  return {
    id: row.id,
    lane: row.lane,
    subject: row.subject,
    payload: JSON.parse(row.payload),
    status: row.status,
    dueAt: row.due_at,
    attempts: row.attempts,
    failures: row.failures,
    log: JSON.parse(row.log),
    createdAt: row.created_at,
  };
}
