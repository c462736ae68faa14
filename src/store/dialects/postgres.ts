import { hash } from "node:crypto";
import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from "kysely";
import pg from "pg";
import { ByteCache } from "../../runtime/byte-cache.ts";
import type { StoreFault } from "../store-error.ts";
import {
  type Connection,
  createIndexSql,
  type Dialect,
  decodeBigint,
  errorCode,
  isWithin,
  type Purpose,
  type QueryResult,
  type SchemaDialect,
  snapshotIdleSeconds,
} from "./dialect.ts";
import { clientOpener, type OpenClient, refuseSharedSessions } from "./postgres-client.ts";

/** A prepared statement travels as its name, so that begins with its first words. A name has 63 bytes at most. */
const statementNames = new ByteCache<string, string>(1, {
  memoMethod: (text) => `${text.slice(0, 30)} ${hash("sha1", text, "base64url")}`,
});

export function postgresDialect(url: string, timeoutMs: number): Dialect {
  const open = clientOpener(url, timeoutMs);
  return {
    name: "postgres",
    remedy: "Check RUSHGATE_DATABASE_URL, and that PostgreSQL is running and has that database.",
    kysely: {
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
    schema,
    timeoutMs,
    idleMs: 120_000,
    maxWriters: Number.POSITIVE_INFINITY,
    isPipelined: true,
    beginWrite: "begin isolation level read committed",
    beginSnapshot: [
      "begin isolation level repeatable read read only",
      `set local idle_in_transaction_session_timeout = '${snapshotIdleSeconds}s'`,
    ],
    endSnapshot: ["rollback"],
    forUpdate: sql`for update`,
    unlessPresent: () => sql`on conflict do nothing`,
    connect: (purpose) => connect(open, purpose, timeoutMs),
    async now(connection) {
      const { rows } = await connection.query(
        "select floor(extract(epoch from clock_timestamp()) * 1000)::bigint as now",
        [],
        { isPrepared: true },
      );
      return (rows[0] as { now: number }).now;
    },
    isOneOf: (column, values) => sql`${sql.ref(column)} = any(${values}::text[])`,
    // To the planner a campaign can look empty, and it would then read all of it to find a few rows.
    hasKey: (keys) => sql`ctid = any(array(select found.ctid
      from unnest(${keys.values}::${sql.raw(typeof keys.values[0] === "number" ? "bigint" : "text")}[]) wanted (wanted_key),
      lateral (select ctid from ${sql.table(keys.table)}
        where ${isWithin(keys)} and ${sql.ref(keys.column)} = wanted_key limit 1) found))`,
    selectByKeys(table, columns, keys, most = 1) {
      const lists = columns.map((_, index) => sql`${keys.map((key) => key[index])}::text[]`);
      const matches = columns.map((column) => `${column} = wanted.${column}`).join(" and ");
      // The LIMIT forces one index lookup for each key, however stale the statistics are.
      return sql`select found.* from unnest(${sql.join(lists)}) wanted (${sql.raw(columns.join())}),
        lateral (select * from ${sql.table(table)} where ${sql.raw(matches)} limit ${sql.lit(most)}) found`;
    },
    joinByKey: (keys, { table, column, ...target }) => sql`select found.* from ${keys} wanted,
      lateral (select * from ${sql.table(table)}
        where ${isWithin(target)} and ${sql.ref(column)} = wanted.${sql.raw(column)} limit 1) found`,
    faultOf,
  };
}

async function connect(open: OpenClient, purpose: Purpose, timeoutMs: number): Promise<Connection> {
  const limitMs = purpose === "migrate" ? 0 : timeoutMs;
  // The server's own limits come first. This one ends a wait on a server that has gone silent.
  const client = await open(limitMs && limitMs + 1000, purpose === "write");
  client.setTypeParser(pg.types.builtins.INT8, decodeBigint);
  let isOpen = true;
  client.on("error", () => {
    isOpen = false;
  });
  try {
    // Every node and command opens such a connection before any other.
    if (purpose === "migrate") await refuseSharedSessions(client, () => open(timeoutMs));
    await configure(client, limitMs);
  } catch (error) {
    await client.end();
    throw error;
  }

  let firstError: unknown;
  function rethrowCause(error: unknown): never {
    // Statements sent behind one that failed say only that the transaction is aborted.
    if (errorCode(error) !== "25P02" || !firstError) firstError = error;
    throw firstError;
  }
  function query(
    text: string,
    values?: readonly unknown[],
    options?: { isPrepared: boolean },
  ): Promise<QueryResult> {
    const name = options?.isPrepared ? statementNames.memo(text) : undefined;
    const { stream } = client.connection;
    // Statements that are sent together leave in one packet.
    stream.cork();
    process.nextTick(() => stream.uncork());
    return client.query({ text, values: values as unknown[], name }).catch(rethrowCause);
  }

  return {
    query,
    async insert(table, rows) {
      const columns = Object.keys(rows[0] ?? {}).join();
      await query(
        `insert into ${table} (${columns}) select ${columns}
          from json_populate_recordset(json_populate_record(null::${table}, $1), $2)`,
        [JSON.stringify(rows[0]), JSON.stringify(differencesFromFirst(rows))],
        { isPrepared: true },
      );
    },
    isOpen: () => isOpen,
    async close() {
      isOpen = false;
      await client.end();
    },
  };
}

/** A crowd's rows are much alike, and most of the work of inserting them would be reading them. */
function differencesFromFirst(rows: readonly object[]): object[] {
  const all = rows as readonly Record<string, unknown>[];
  const [first = {}] = all;
  const varying = Object.keys(first).filter((name) => all.some((row) => row[name] !== first[name]));
  return all.map((row) => {
    const own: Record<string, unknown> = {};
    for (const name of varying) own[name] = row[name] ?? null;
    return own;
  });
}

async function configure(client: pg.Client, limitMs: number): Promise<void> {
  // A sale grows its tables faster than their statistics, so the planner is told to trust indexes.
  await client.query(`
    set statement_timeout = ${limitMs};
    set lock_timeout = ${limitMs};
    set idle_in_transaction_session_timeout = ${limitMs};
    set enable_seqscan = off;
    set jit = off;
    select set_config('synchronous_commit', 'on', false)
      where current_setting('synchronous_commit') = 'off'`);
}

const migrationLock = 0x72757368;

const schema: SchemaDialect = {
  keyType: async () => () => `text collate "C"`,
  textType: "text",
  bytesType: "bytea",
  tableOptions: "",
  clusteredTableOptions: "",
  async createIndexIfMissing(connection, index) {
    // To the planner a campaign missing from the statistics looks empty, and it would read all of
    // its rows to find a few. A partial index is out of reach for queries that are not paging.
    const where = index.onlyForPagingBy ? `${index.onlyForPagingBy} > 0` : index.where;
    await connection.query(createIndexSql(index, true, where));
  },
  async hasColumn(connection, table, column) {
    const { rows } = await connection.query(
      "select 1 from pg_attribute where attrelid = to_regclass($1) and attname = $2",
      [table, column],
    );
    return rows.length > 0;
  },
  async hasTable(connection, table) {
    const { rows } = await connection.query("select 1 where to_regclass($1) is not null", [table]);
    return rows.length > 0;
  },
  async startMigrating(connection) {
    const { rows } = await connection.query("show server_encoding");
    const encoding = (rows[0] as { server_encoding: string }).server_encoding;
    if (encoding !== "UTF8") {
      throw new Error(`its encoding is ${encoding}; create it with ENCODING 'UTF8'`);
    }
    await connection.query("select pg_advisory_lock($1)", [migrationLock]);
  },
  async finishMigrating(connection) {
    await connection.query("select pg_advisory_unlock($1)", [migrationLock]);
  },
};

function faultOf(error: unknown): StoreFault {
  if (!(error instanceof pg.DatabaseError)) return "unavailable";
  const state = error.code ?? "";
  if (state === "40001" || state === "40P01") return "deadlock";
  // Bad data, a broken constraint, bad SQL, or a value beyond the server's limits.
  return /^(22|23|42|54)/.test(state) ? "rejected" : "unavailable";
}
