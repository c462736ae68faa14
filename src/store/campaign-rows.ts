import { sql } from "kysely";
import type { Kinds } from "../core/kinds.ts";
import type { KindStorage } from "./kind-table.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

/** Where in an index the next chunk begins. Going on from there passes over no deleted rows. */
export type Cursor = string | number;

/** Deletes one chunk of a campaign's rows. Answers where to go on, or undefined once none is left. */
export type DeleteChunk = (
  session: Session,
  id: string,
  from?: Cursor,
) => Promise<Cursor | undefined>;

export const rowsPerChunk = 500;

/** The log keeps that there was a rehearsal, and nothing of what was done in it. */
const actionsKept = ["startRehearsal", "endRehearsal"];

/** `column` follows `campaign_id` in an index, and few rows share one of its values. */
export function inOrderOf<Table extends keyof Tables>(
  table: Table,
  column: keyof Tables[Table] & string,
  first: Cursor,
): DeleteChunk {
  const [name, key] = [sql.table(table), sql.ref(column)];
  return async ({ db }, id, from = first) => {
    const rest = sql`campaign_id = ${id} and ${key} >= ${from}`;
    const { rows } = await sql<{ at: Cursor }>`select ${key} as at from ${name} where ${rest}
      order by ${key} limit ${sql.lit(rowsPerChunk)}`.execute(db);
    const last = rows.at(-1)?.at;
    if (last === undefined) return undefined;
    await sql`delete from ${name} where ${rest} and ${key} <= ${last}`.execute(db);
    return last;
  };
}

/** Deletes orders, with the rows that refer to an order and have no campaign id. */
const orders: DeleteChunk = async ({ db, dialect }, id, from = 0) => {
  const rows = await db
    .selectFrom("orders")
    .select(["no", "position"])
    .where("campaign_id", "=", id)
    .where("position", ">", Number(from))
    .orderBy("position")
    .limit(rowsPerChunk)
    .execute();
  if (rows.length === 0) return undefined;
  const numbers = rows.map(({ no }) => no);
  await db.deleteFrom("confirmations").where(dialect.isOneOf("order_no", numbers)).execute();
  await db.deleteFrom("operator_log").where(dialect.isOneOf("target", numbers)).execute();
  await db.deleteFrom("orders").where(dialect.isOneOf("no", numbers)).execute();
  // Orders that share the last position may be left.
  return Number(rows.at(-1)?.position) - 1;
};

const logEntries: DeleteChunk = async ({ db, dialect }, id) => {
  const rows = await db
    .selectFrom("operator_log")
    .select("id")
    .where("target", "=", id)
    .where("action", "not in", actionsKept)
    // A deleted draft was real, so its entries stay.
    .where(
      sql<boolean>`(select rehearsal_of from campaigns where campaigns.id = ${id}) is not null`,
    )
    .limit(rowsPerChunk)
    .execute();
  if (rows.length === 0) return undefined;
  const ids = rows.map((row) => row.id);
  await db.deleteFrom("operator_log").where(dialect.isOneOf("id", ids)).execute();
  return "";
};

const campaign: DeleteChunk = async ({ db }, id) => {
  await db.deleteFrom("rooms").where("campaign_id", "=", id).execute();
  await db.deleteFrom("audits").where("campaign_id", "=", id).execute();
  await db.deleteFrom("campaigns").where("id", "=", id).execute();
  return undefined;
};

/**
 * Orders go early, since workers poll for their timers. A kind may need the items to find its rows.
 * The campaign's own row goes last: it keeps the others hidden, and lets a removal that was cut
 * short be taken up again.
 */
export function removalSteps(kinds: Kinds<KindStorage>): DeleteChunk[] {
  return [
    orders,
    ...kinds.all.flatMap(({ tables }) => Object.values(tables).flatMap(({ purge }) => purge ?? [])),
    inOrderOf("items", "position", 1),
    inOrderOf("ledger", "seq", 1),
    inOrderOf("reservations", "name", ""),
    inOrderOf("standings", "name", ""),
    inOrderOf("payments", "id", ""),
    inOrderOf("refunds", "id", ""),
    logEntries,
    campaign,
  ];
}
