import { sql } from "kysely";
import type { Instant } from "../core/campaign.ts";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

/** Tables whose rows are stored first, and only later referred to by a campaign or an order. */
type SharedTable = {
  [Name in keyof Tables]: Tables[Name] extends { id: string } ? Name : never;
}[keyof Tables];

export interface Sweep {
  readonly store: Store;
  readonly now: Instant;
  readonly stopping: AbortSignal;
}

const keptUnusedMs = 86_400_000;

/**
 * Call this before referring to these rows. Those that exist after the call stay for a day at
 * least: a deletion holds the mark's lock, so it has either ended or will find no mark.
 */
export async function clearUnusedMarks(
  { db, dialect }: Session,
  table: SharedTable,
  ids: readonly string[],
): Promise<void> {
  await db
    .deleteFrom("unused")
    .where("table_name", "=", table)
    .where(dialect.isOneOf("id", ids))
    .execute();
}

/**
 * Marks the rows that a sweep has found unused, and deletes those whose mark is a day old. One
 * sweep alone proves nothing, since it reads no snapshot and a row may be about to be used.
 */
export async function deleteUnused(
  { store, now, stopping }: Sweep,
  table: SharedTable,
  unusedIds: ReadonlySet<string>,
  deleteDependents?: (session: Session, id: string) => Promise<unknown>,
): Promise<void> {
  const marks = await store.read(({ db }) =>
    db.selectFrom("unused").select(["id", "since"]).where("table_name", "=", table).execute(),
  );
  const markedAt = new Map(marks.map(({ id, since }) => [id, since]));
  const dueBy = now - keptUnusedMs;

  async function deleteIfStillDue(session: Session, id: string): Promise<void> {
    const mark = await session.db
      .selectFrom("unused")
      .select("since")
      .where("table_name", "=", table)
      .where("id", "=", id)
      .modifyEnd(session.dialect.forUpdate)
      .executeTakeFirst();
    if (!mark || mark.since > dueBy) return;
    await session.db.deleteFrom(table).where("id", "=", id).execute();
    await deleteDependents?.(session, id);
    await clearUnusedMarks(session, table, [id]);
  }

  async function commit(work: (session: Session) => Promise<void>): Promise<void> {
    stopping.throwIfAborted();
    await store.sideTransaction(work);
    await yieldToEventLoop();
  }

  for (const [id, since] of markedAt) {
    if (!unusedIds.has(id)) await commit((session) => clearUnusedMarks(session, table, [id]));
    else if (since <= dueBy) await commit((session) => deleteIfStillDue(session, id));
  }
  for (const id of unusedIds) {
    const mark = { table_name: table, id, since: now };
    if (!markedAt.has(id))
      await commit((session) => session.insertUnlessPresent("unused", "id", mark));
  }
}

export async function allIds(sweep: Sweep, table: SharedTable): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { id } of allRows(sweep, table, [])) ids.add(id);
  return ids;
}

export async function* allRows<Column extends string>(
  { store, stopping }: Sweep,
  table: SharedTable,
  columns: readonly Column[],
): AsyncGenerator<Record<Column, string | null> & { id: string }> {
  type Row = Record<Column, string | null> & { id: string };
  const names = sql.join(["id", ...columns].map((column) => sql.ref(column)));
  const pages = inPages<Row>(async (last, limit) => {
    stopping.throwIfAborted();
    const select = sql<Row>`select ${names} from ${sql.table(table)}
      where id > ${last?.id ?? ""} order by id limit ${sql.lit(limit)}`;
    return (await store.read(({ db }) => select.execute(db))).rows;
  });
  for await (const page of pages) yield* page;
}
