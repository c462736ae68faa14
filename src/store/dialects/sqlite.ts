import { existsSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import {
  type LimitNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import { oncePer } from "../../core/once-per.ts";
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
  type SchemaDialect,
} from "./dialect.ts";
import { beginWrite, retryWhileBusy, WriteLock } from "./sqlite-lock.ts";

const migrationWaitMs = 600_000;
const endSnapshot = "rollback";
const checkpointPages = 10_000;

class QueryCompiler extends SqliteQueryCompiler {
  /** SQLite plans a statement again on every run if its limit is a bare parameter. */
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(node);
    this.append(" + 0");
  }
}

export function sqliteDialect(file: string, timeoutMs: number): Dialect {
  return {
    name: "sqlite",
    remedy: "Check that RUSHGATE_DATA_DIR is a folder on a local disk that you can write to.",
    kysely: {
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new QueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
    schema,
    timeoutMs,
    idleMs: 600_000,
    maxWriters: 1,
    isPipelined: false,
    beginWrite,
    beginSnapshot: ["begin"],
    endSnapshot: [endSnapshot],
    // BEGIN IMMEDIATE has already locked the whole file.
    forUpdate: sql``,
    unlessPresent: () => sql`on conflict do nothing`,
    connect: (purpose) => connect(file, purpose, timeoutMs),
    now: async () => Date.now(),
    isOneOf: (column, values) =>
      sql`${sql.ref(column)} in (select value from json_each(${values}))`,
    hasKey: (keys) =>
      sql`${isWithin(keys)} and ${sql.ref(keys.column)} in (select value from json_each(${keys.values}))`,
    selectByKeys(table, columns, keys) {
      const parts = columns.map((_, index) => `value ->> ${index}`);
      return sql`select * from ${sql.table(table)} where (${sql.raw(columns.join())})
        in (select ${sql.raw(parts.join())} from json_each(${keys}))`;
    },
    joinByKey: (keys, target) => sql`select * from ${sql.table(target.table)}
      where ${isWithin(target)} and ${sql.ref(target.column)} in ${keys}`,
    faultOf,
  };
}

async function connect(file: string, purpose: Purpose, timeoutMs: number): Promise<Connection> {
  const isMigrating = purpose === "migrate";
  // It holds people's addresses. SQLite gives its log the same permissions.
  if (isMigrating && !existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const db = new Database(file, {
    fileMustExist: !isMigrating,
    timeout: isMigrating ? migrationWaitMs : timeoutMs,
  });
  // Switching to WAL upgrades a read lock, so a busy SQLite fails it at once instead of waiting.
  if (isMigrating) await retryWhileBusy(() => db.pragma("journal_mode = wal"), migrationWaitMs);
  db.pragma("synchronous = full");
  // On macOS, a plain fsync leaves the data in the drive's cache.
  db.pragma("fullfsync = on");
  if (purpose === "write") {
    db.pragma("cache_size = -65536");
    // Index pages that many batches touch are then copied out of the log once, not each time.
    db.pragma(`wal_autocheckpoint = ${checkpointPages}`);
    db.pragma("journal_size_limit = 67108864");
  } else if (!isMigrating) {
    db.pragma("query_only = on");
  }

  const statements = new ByteCache<string, Database.Statement>(8, {
    // An estimate of the compiled program, which is outside the heap and grows with the text.
    sizeCalculation: (_statement, text) => 8192 + 64 * text.length,
    memoMethod: (text) => db.prepare(text),
  });
  // A migration changes the columns that `select *` gives.
  const rowMakerOf = isMigrating ? compileRowMaker : oncePer(compileRowMaker);
  const lock = purpose === "write" ? new WriteLock(db, timeoutMs) : undefined;
  return {
    async query(text, given = []) {
      // Lists are read by json_each.
      const parameters = given.map((each) => (Array.isArray(each) ? JSON.stringify(each) : each));
      if (lock && text === beginWrite) return lock.take().then(() => ({ rows: [] }));
      if (purpose === "snapshot" && text === endSnapshot) return { rows: endAndCheckpoint(db) };
      const statement = statements.memo(text);
      if (statement.reader) return { rows: readRows(statement, parameters, rowMakerOf) };
      statement.run(parameters);
      lock?.noteUse();
      return { rows: [] };
    },
    async insert(table, rows) {
      const columns = Object.keys(rows[0] ?? {});
      const statement = statements.memo(
        `insert into ${table} (${columns.join()}) values (${columns.map(() => "?").join()})`,
      );
      for (const row of rows) statement.run(...Object.values(row));
    },
    isOpen: () => db.open,
    async close() {
      db.close();
    },
  };
}

/**
 * Copies the log that a snapshot has held back into the file, while commits go on. Otherwise the
 * next commit would do all of that before its answers were given.
 */
function endAndCheckpoint(db: Database.Database): [] {
  // It is prepared first, so that it begins before a commit finds the snapshot gone.
  const checkpoint = db.prepare<[], { checkpointed: number }>("pragma wal_checkpoint(passive)");
  db.exec(endSnapshot);
  for (let copied = 0; ; ) {
    const { checkpointed = 0 } = checkpoint.get() ?? {};
    if (checkpointed - copied < checkpointPages) return [];
    copied = checkpointed;
  }
}

type RowMaker = (values: unknown[]) => object;

/** An object literal is several times faster than the driver's rows, or than setting columns in a loop. */
function compileRowMaker(statement: Database.Statement): RowMaker {
  const fields = statement
    .columns()
    .map(({ name }, at) => `${JSON.stringify(name)}: values[${at}]`);
  return new Function("values", `return { ${fields.join()} };`) as RowMaker;
}

function readRows(
  statement: Database.Statement,
  parameters: readonly unknown[],
  rowMakerOf: typeof compileRowMaker,
): object[] {
  const rows = statement.raw().all(parameters) as unknown[][];
  // The driver rounds an integer that is too large for a number.
  for (const values of rows)
    for (const value of values)
      if (typeof value === "number" && !Number.isSafeInteger(value)) decodeBigint(`${value}`);
  return rows.map(rowMakerOf(statement));
}

const schema: SchemaDialect = {
  keyType: async () => () => "text",
  textType: "text",
  bytesType: "blob",
  tableOptions: "",
  clusteredTableOptions: "without rowid",
  async createIndexIfMissing(connection, index) {
    await connection.query(createIndexSql(index, true, index.where));
  },
  async hasColumn(connection, table, column) {
    const { rows } = await connection.query("select 1 from pragma_table_info(?) where name = ?", [
      table,
      column,
    ]);
    return rows.length > 0;
  },
  async hasTable(connection, table) {
    const { rows } = await connection.query("select 1 from sqlite_schema where name = ?", [table]);
    return rows.length > 0;
  },
  async startMigrating(connection) {
    await connection.query("begin immediate");
  },
  async finishMigrating(connection) {
    await connection.query("commit");
  },
};

function faultOf(error: unknown): StoreFault {
  const isOutage = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|NOMEM|CANTOPEN|READONLY|CORRUPT|PROTOCOL)/;
  return isOutage.test(errorCode(error)) ? "unavailable" : "rejected";
}
