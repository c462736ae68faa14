import { type Expression, type Dialect as KyselyDialect, type RawBuilder, sql } from "kysely";
import type { StoreFault } from "../store-error.ts";

export type Purpose = "write" | "read" | "snapshot" | "migrate";

export interface QueryResult {
  readonly rows: unknown[];
}

export interface Connection {
  query(
    sql: string,
    parameters?: readonly unknown[],
    options?: { isPrepared: boolean },
  ): Promise<QueryResult>;
  /** Inserts rows that all have the same fields in the same order, by the fastest means. */
  insert(table: string, rows: readonly object[]): Promise<void>;
  isOpen(): boolean;
  close(): Promise<void>;
}

export interface Index {
  readonly name: string;
  readonly table: string;
  readonly columns: readonly string[];
  readonly unique?: boolean;
  /** Rows that fail this condition need not be indexed. */
  readonly where?: string;
  /** Queries must reach this index only by asking for `column > n` or `column >= 1`. */
  readonly onlyForPagingBy?: string;
}

export interface SchemaDialect {
  /** A column of text that compares byte for byte: case and trailing spaces count. */
  keyType(connection: Connection): Promise<(length: number) => string>;
  readonly textType: string;
  readonly bytesType: string;
  readonly tableOptions: string;
  /** For a table of small rows that is best stored in the order of its primary key. */
  readonly clusteredTableOptions: string;
  createIndexIfMissing(connection: Connection, index: Index): Promise<void>;
  hasColumn(connection: Connection, table: string, column: string): Promise<boolean>;
  hasTable(connection: Connection, table: string): Promise<boolean>;
  /** Takes a lock that lasts until `finishMigrating`, or until the connection closes. */
  startMigrating(connection: Connection): Promise<void>;
  finishMigrating(connection: Connection): Promise<void>;
}

/** Everything that differs between the databases. */
export interface Dialect {
  readonly name: "sqlite" | "postgres" | "mysql";
  /** What an operator should check when the database cannot be opened. */
  readonly remedy: string;
  readonly kysely: Omit<KyselyDialect, "createDriver">;
  readonly schema: SchemaDialect;
  /** How long anything may wait on the database. */
  readonly timeoutMs: number;
  /** A pooled connection is closed after this long unused. */
  readonly idleMs: number;
  readonly maxWriters: number;
  /** Whether a write may be sent before the last has been answered. After a failure, all that follow must fail. */
  readonly isPipelined: boolean;
  readonly beginWrite: string;
  readonly beginSnapshot: readonly string[];
  readonly endSnapshot: readonly string[];
  readonly forUpdate: RawBuilder<unknown>;
  /** Ends an INSERT so that it does nothing where a row with this primary key exists. */
  unlessPresent(keyColumn: string): RawBuilder<unknown>;
  connect(purpose: Purpose): Promise<Connection>;
  now(connection: Connection): Promise<number>;
  isOneOf(column: string, values: readonly string[]): RawBuilder<boolean>;
  /** A condition that reaches each row by one probe of the primary key, and never walks a campaign. */
  hasKey(keys: KeysWithin): RawBuilder<boolean>;
  /** Selects whole rows by several columns, with one index probe for each key. No key has more than `most` rows, 1 by default. */
  selectByKeys(
    table: string,
    columns: Key,
    keys: readonly Key[],
    most?: number,
  ): RawBuilder<unknown>;
  /** Selects the rows whose keys a query gives, with one probe of the primary key for each. */
  joinByKey<Row>(keys: Expression<unknown>, target: Omit<KeysWithin, "values">): RawBuilder<Row>;
  faultOf(error: unknown): StoreFault;
}

type Key = readonly string[];

/** Primary keys that differ only in their last column. */
export interface KeysWithin {
  readonly table: string;
  readonly within: Readonly<Record<string, string>>;
  readonly column: string;
  readonly values: readonly string[] | readonly number[];
}

export function isWithin({ within }: Pick<KeysWithin, "within">): RawBuilder<boolean> {
  const equalities = Object.entries(within).map(
    ([column, value]) => sql`${sql.ref(column)} = ${value}`,
  );
  return sql`${sql.join(equalities, sql` and `)}`;
}

/** Long work yields to requests between its reads, so a snapshot may sit idle for longer. */
export const snapshotIdleSeconds = 60;

export function createIndexSql(index: Index, ifMissing: boolean, where?: string): string {
  return [
    `create ${index.unique ? "unique index" : "index"} ${ifMissing ? "if not exists" : ""}`,
    `${index.name} on ${index.table} (${index.columns.join(", ")})`,
    where ? `where ${where}` : "",
  ].join(" ");
}

export function decodeBigint(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${text} is too large to handle exactly`);
  return value;
}

export function errorCode(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}
