import { setTimeout as sleep } from "node:timers/promises";
import { MysqlAdapter, MysqlIntrospector, MysqlQueryCompiler, sql } from "kysely";
import type mysql from "mysql2/promise";
import type { StoreFault } from "../store-error.ts";
import {
  type Connection,
  createIndexSql,
  type Dialect,
  decodeBigint,
  errorCode,
  isWithin,
  type Purpose,
  type SchemaDialect,
  snapshotIdleSeconds,
} from "./dialect.ts";
import { readMysqlUrl } from "./mysql-url.ts";
import { isVerified, TlsNegotiation } from "./tls.ts";

// Keeps one statement well under the smallest usual max_allowed_packet, 16 MB.
const rowsPerInsert = 500;
const goodbyeMs = 200;

export function mysqlDialect(url: string, timeoutMs: number): Dialect {
  const timeoutSeconds = Math.ceil(timeoutMs / 1000);
  const open = clientOpener(url, timeoutMs);
  return {
    name: "mysql",
    remedy: "Check RUSHGATE_DATABASE_URL, and that the server is running and has that database.",
    kysely: {
      createAdapter: () => new MysqlAdapter(),
      createQueryCompiler: () => new MysqlQueryCompiler(),
      createIntrospector: (db) => new MysqlIntrospector(db),
    },
    schema,
    timeoutMs,
    // wait_timeout also ends connections that are idle in the pool, so the pool lets go first.
    idleMs: Math.floor(timeoutMs / 2),
    maxWriters: Number.POSITIVE_INFINITY,
    isPipelined: false,
    beginWrite: "start transaction",
    beginSnapshot: [
      `set wait_timeout = ${snapshotIdleSeconds}`,
      "set transaction isolation level repeatable read",
      "start transaction with consistent snapshot, read only",
    ],
    endSnapshot: ["rollback", `set wait_timeout = ${timeoutSeconds}`],
    forUpdate: sql`for update`,
    unlessPresent: (key) => sql`on duplicate key update ${sql.ref(key)} = ${sql.ref(key)}`,
    connect: async (purpose) => connectionOf(await open(), purpose, timeoutMs),
    async now(connection) {
      const { rows } = await connection.query(
        "select cast(unix_timestamp(now(3)) * 1000 as signed) as now",
      );
      return (rows[0] as { now: number }).now;
    },
    // The driver expands an array into a list, and an array of arrays into a list of rows.
    isOneOf: (column, values) => sql`${sql.ref(column)} in (${values})`,
    hasKey: (keys) => sql`${isWithin(keys)} and ${sql.ref(keys.column)} in (${keys.values})`,
    selectByKeys: (table, columns, keys) =>
      sql`select * from ${sql.table(table)} where (${sql.raw(columns.join())}) in (${keys})`,
    joinByKey: (keys, { table, column, ...target }) => sql`select found.* from ${keys} wanted
      straight_join ${sql.table(table)} found force index (primary)
      on ${isWithin(target)} and found.${sql.raw(column)} = wanted.${sql.raw(column)}`,
    faultOf,
  };
}

function clientOpener(url: string, timeoutMs: number): () => Promise<mysql.Connection> {
  const negotiation = new TlsNegotiation(
    (error) => errorCode(error) === "HANDSHAKE_NO_SSL_SUPPORT",
  );
  return async () => {
    // Each thread would otherwise load the driver, whichever database it uses.
    const { createConnection } = await import("mysql2/promise");
    // Read each time, so that renewed certificates need no restart.
    const { config, tls } = readMysqlUrl(url);
    const { mode, ...files } = tls;
    const ssl = {
      ...files,
      rejectUnauthorized: isVerified(mode),
      verifyIdentity: mode === "identity",
    };
    return negotiation.open(mode, (isTls) =>
      createConnection({
        ...config,
        ...(isTls && { ssl }),
        charset: "utf8mb4",
        connectTimeout: timeoutMs,
        trace: false,
        supportBigNumbers: true,
      }),
    );
  };
}

async function connectionOf(
  client: mysql.Connection,
  purpose: Purpose,
  timeoutMs: number,
): Promise<Connection> {
  let isOpen = true;
  client.on("error", () => {
    isOpen = false;
  });
  // The server's own limits come first. This one ends a wait on a server that has gone silent.
  const timeout = purpose === "migrate" ? undefined : timeoutMs + 2000;

  const connection: Connection = {
    async query(text, parameters = []) {
      const [rows, fields] = await client.query({ sql: text, timeout }, parameters as unknown[]);
      return { rows: Array.isArray(rows) ? checkBigints(rows, fields) : [] };
    },
    async insert(table, rows) {
      const columns = Object.keys(rows[0] ?? {});
      for (let start = 0; start < rows.length; start += rowsPerInsert) {
        const values = rows.slice(start, start + rowsPerInsert).map((row) => Object.values(row));
        await connection.query("insert into ?? (??) values ?", [table, columns, values]);
      }
    },
    isOpen: () => isOpen,
    async close() {
      const wasOpen = isOpen;
      isOpen = false;
      // The server logs a warning for each connection that ends without a goodbye.
      if (wasOpen) await Promise.race([client.end().catch(() => {}), sleep(goodbyeMs)]);
      client.destroy();
    },
  };
  try {
    await configure(connection, purpose === "migrate" ? undefined : timeoutMs);
  } catch (error) {
    await connection.close();
    throw error;
  }
  return connection;
}

async function configure(connection: Connection, timeoutMs: number | undefined): Promise<void> {
  // The driver escapes with backslashes, so a server's NO_BACKSLASH_ESCAPES must not apply.
  await connection.query(`set names utf8mb4, time_zone = '+00:00', autocommit = 1,
    sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'`);
  // A sale grows its tables faster than their statistics, so the planner is told to trust indexes.
  await connection.query("set eq_range_index_dive_limit = 0, max_seeks_for_key = 1");
  await connection.query("set session transaction isolation level read committed");
  if (timeoutMs === undefined) return;
  const seconds = Math.ceil(timeoutMs / 1000);
  const statementLimit = (await isMariaDb(connection))
    ? `max_statement_time = ${seconds}`
    : `max_execution_time = ${timeoutMs}`;
  await connection.query(`set wait_timeout = ${seconds}, innodb_lock_wait_timeout = ${seconds},
    lock_wait_timeout = ${seconds}, ${statementLimit}`);
}

async function isMariaDb(connection: Connection): Promise<boolean> {
  const { rows } = await connection.query("select version() as version");
  return (rows[0] as { version: string }).version.includes("MariaDB");
}

/** MYSQL_TYPE_LONGLONG in the protocol. */
const bigintColumnType = 8;

/** The driver hands over a BIGINT as text when it is too large for a number. */
function checkBigints(rows: unknown[], fields: mysql.FieldPacket[]): unknown[] {
  for (const { name, columnType } of fields) {
    if (columnType !== bigintColumnType) continue;
    for (const row of rows as Record<string, unknown>[]) {
      if (typeof row[name] === "string") row[name] = decodeBigint(row[name]);
    }
  }
  return rows;
}

// A lock's name has 64 characters at most. From MySQL 9.6, md5() and sha1() may be absent.
const migrationLock = "concat('rushgate:', left(sha2(database(), 256), 32))";

const schema: SchemaDialect = {
  async keyType(connection) {
    const collation = (await isMariaDb(connection)) ? "utf8mb4_nopad_bin" : "utf8mb4_0900_bin";
    return (length) => `varchar(${length}) collate ${collation}`;
  },
  textType: "mediumtext",
  bytesType: "mediumblob",
  tableOptions: "engine = InnoDB default charset = utf8mb4",
  clusteredTableOptions: "engine = InnoDB default charset = utf8mb4",
  async createIndexIfMissing(connection, index) {
    const { rows } = await connection.query(
      `select 1 from information_schema.statistics
        where table_schema = database() and table_name = ? and index_name = ?`,
      [index.table, index.name],
    );
    if (rows.length === 0) await connection.query(createIndexSql(index, false));
  },
  async hasColumn(connection, table, column) {
    const { rows } = await connection.query(
      `select 1 from information_schema.columns
        where table_schema = database() and table_name = ? and column_name = ?`,
      [table, column],
    );
    return rows.length > 0;
  },
  async hasTable(connection, table) {
    const { rows } = await connection.query(
      "select 1 from information_schema.tables where table_schema = database() and table_name = ?",
      [table],
    );
    return rows.length > 0;
  },
  async startMigrating(connection) {
    const { rows } = await connection.query(`select get_lock(${migrationLock}, 600) as locked`);
    const { locked } = rows[0] as { locked: number | null };
    if (locked === null) throw new Error("the URL must end in the name of a database");
    if (locked === 0) throw new Error("another node has been migrating it for ten minutes");
  },
  async finishMigrating(connection) {
    await connection.query(`select release_lock(${migrationLock})`);
  },
};

// MySQL reports a failed CHECK, and both report bad text, under the catch-all SQLSTATE.
const rejections = new Set(["ER_CHECK_CONSTRAINT_VIOLATED", "ER_TRUNCATED_WRONG_VALUE_FOR_FIELD"]);

function faultOf(error: unknown): StoreFault {
  const code = errorCode(error);
  if (code === "ER_LOCK_DEADLOCK") return "deadlock";
  const state = (error as { sqlState?: string }).sqlState ?? "";
  return /^(22|23|42)/.test(state) || rejections.has(code) ? "rejected" : "unavailable";
}
