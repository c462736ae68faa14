import { sql } from "kysely";
import type { Instant } from "../core/campaign.ts";
import { discarded } from "./campaigns.ts";
import type { Session } from "./session.ts";

export interface RehearsalRow {
  readonly title: string;
  readonly rehearsalOf: string;
  readonly isDiscarded: boolean;
}

/** Undefined for a real campaign. */
export async function lockRehearsal(
  { db, dialect }: Session,
  id: string,
): Promise<RehearsalRow | undefined> {
  const row = await db
    .selectFrom("campaigns")
    .select(["title", "status", "rehearsal_of"])
    .where("id", "=", id)
    .modifyEnd(dialect.forUpdate)
    .executeTakeFirst();
  if (!row?.rehearsal_of) return undefined;
  return { title: row.title, rehearsalOf: row.rehearsal_of, isDiscarded: row.status === discarded };
}

export async function markDiscarded({ db }: Session, id: string): Promise<void> {
  await db.updateTable("campaigns").set({ status: discarded }).where("id", "=", id).execute();
}

/** Those that were made before this time, and those whose removal has begun. */
export async function listLeftRehearsals({ db }: Session, madeBefore: Instant): Promise<string[]> {
  const rows = await db
    .selectFrom("campaigns")
    .select(["id", "status", "created_at"])
    .where("rehearsal_of", ">", sql.lit(""))
    .execute();
  return rows
    .filter(({ status, created_at }) => status === discarded || created_at < madeBefore)
    .map(({ id }) => id);
}
