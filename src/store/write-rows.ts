import { sql } from "kysely";
import type { RowChange } from "../domain/records.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

type Fields = Record<string, unknown>;

const rowsPerUpdate = 250;

/** Inserts new rows, and updates together those in which the same columns have changed. */
export async function writeRows<Table extends keyof Tables, Value>(
  session: Session,
  table: Table,
  keyColumn: keyof Tables[Table] & string,
  changes: Iterable<RowChange<Value>>,
  toRow: (value: Value) => Tables[Table],
): Promise<void> {
  const added: Tables[Table][] = [];
  const groups = new Map<string, [key: string, Fields][]>();
  for (const { before, after } of changes) {
    const row = toRow(after);
    if (before === undefined) {
      added.push(row);
      continue;
    }
    const fields = difference(toRow(before), row);
    const columns = Object.keys(fields).join();
    const group = groups.get(columns) ?? [];
    groups.set(columns, group);
    group.push([String(row[keyColumn]), fields]);
  }
  groups.delete("");
  await session.insert(table, added);
  for (const group of groups.values()) {
    for (let start = 0; start < group.length; start += rowsPerUpdate) {
      await update(session, table, keyColumn, group.slice(start, start + rowsPerUpdate));
    }
  }
}

async function update(
  { db, dialect }: Session,
  table: keyof Tables,
  keyColumn: string,
  rows: [string, Fields][],
): Promise<void> {
  const set = Object.entries(rows[0]?.[1] ?? {}).map(([column, value]) => {
    if (rows.every(([, fields]) => fields[column] === value)) return [column, value];
    const cases = rows.map(([key, fields]) => sql`when ${key} then ${fields[column]}`);
    // The ELSE is never reached. It tells PostgreSQL what type the values are.
    return [
      column,
      sql`case ${sql.ref(keyColumn)} ${sql.join(cases, sql` `)} else ${sql.ref(column)} end`,
    ];
  });
  await db
    .updateTable(table)
    .set(Object.fromEntries(set))
    .where(
      dialect.isOneOf(
        keyColumn,
        rows.map(([key]) => key),
      ),
    )
    .execute();
}

export function difference<Row extends object>(before: Row, after: Row): Partial<Row> {
  const changed: Partial<Row> = {};
  for (const column in after) if (after[column] !== before[column]) changed[column] = after[column];
  return changed;
}
