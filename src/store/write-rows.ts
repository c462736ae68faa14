import { sql, type UpdateQueryBuilder } from "kysely";
import type { RowChange } from "../core/records.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

type Fields = Record<string, unknown>;

const rowsPerUpdate = 250;

export interface WriteTarget<Table extends keyof Tables> {
  readonly table: Table;
  readonly keyColumn: keyof Tables[Table] & string;
  /** For a table whose key is unique only within a campaign. */
  readonly campaignId?: string | undefined;
  /** These are written as deltas, so that the constraints catch a decision made on stale counts. */
  readonly deltaColumns?: readonly string[];
}

/** Inserts new rows, and updates together those in which the same columns have changed. */
export async function writeRows<Table extends keyof Tables, Value>(
  session: Session,
  target: WriteTarget<Table>,
  changes: Iterable<RowChange<Value>>,
  toRow: (value: Value, isStored: boolean) => Tables[Table],
): Promise<void> {
  const added: Tables[Table][] = [];
  const groups = new Map<string, [key: string, Fields][]>();
  for (const { before, after } of changes) {
    const row = toRow(after, false);
    if (before === undefined) {
      added.push(row);
      continue;
    }
    const stored = toRow(before, true);
    const fields: Fields = difference(stored, row);
    for (const column of target.deltaColumns ?? []) {
      fields[column] =
        Number(row[column as keyof typeof row]) - Number(stored[column as keyof typeof row]);
    }
    const columns = Object.keys(fields).sort().join();
    const group = groups.get(columns) ?? [];
    groups.set(columns, group);
    group.push([String(row[target.keyColumn]), fields]);
  }
  groups.delete("");
  await session.insert(target.table, added);
  for (const group of groups.values()) {
    for (let start = 0; start < group.length; start += rowsPerUpdate) {
      await update(session, target, group.slice(start, start + rowsPerUpdate));
    }
  }
}

async function update<Table extends keyof Tables>(
  session: Session,
  target: WriteTarget<Table>,
  rows: [string, Fields][],
): Promise<void> {
  const [[key, fields] = ["", {}]] = rows;
  if (rows.length > 1) {
    await updateOf(
      session,
      target,
      rows.map(([key]) => key),
      rows,
    ).execute();
    return;
  }
  // Every batch updates its campaign, and most just one item.
  const columns = Object.keys(fields);
  await session.prepared(
    `update ${target.table} ${columns}`,
    [target.campaignId, [key], ...Object.values(fields)],
    (campaignId, keys, ...values) => {
      const within = target.campaignId === undefined ? target : { ...target, campaignId };
      const set = Object.fromEntries(columns.map((column, index) => [column, values[index]]));
      return updateOf(session, within, keys, [[key, set]]);
    },
  );
}

function updateOf<Table extends keyof Tables>(
  { db, dialect }: Session,
  { table, keyColumn, campaignId, deltaColumns }: WriteTarget<Table>,
  values: readonly string[],
  rows: [string, Fields][],
): UpdateQueryBuilder<Tables, keyof Tables, keyof Tables, unknown> {
  const set = Object.entries(rows[0]?.[1] ?? {}).map(([column, first]) => {
    const isAlike = rows.every(([, fields]) => fields[column] === first);
    const cases = isAlike
      ? []
      : rows.map(([key, fields]) => sql`when ${key} then ${fields[column]}`);
    // The ELSE is never reached. It tells PostgreSQL what type the values are.
    const value = isAlike
      ? first
      : sql`case ${sql.ref(keyColumn)} ${sql.join(cases, sql` `)} else ${sql.ref(column)} end`;
    return [column, deltaColumns?.includes(column) ? sql`${sql.ref(column)} + ${value}` : value];
  });
  const where =
    campaignId === undefined
      ? dialect.isOneOf(keyColumn, values)
      : dialect.hasKey({ table, within: { campaign_id: campaignId }, column: keyColumn, values });
  return db.updateTable<keyof Tables>(table).set(Object.fromEntries(set)).where(where) as never;
}

function difference<Row extends object>(before: Row, after: Row): Partial<Row> {
  const changed: Partial<Row> = {};
  for (const column in after) if (after[column] !== before[column]) changed[column] = after[column];
  return changed;
}
