import { join } from "node:path";
import type { Dialect } from "./dialect.ts";
import { mysqlDialect } from "./mysql.ts";
import { postgresDialect } from "./postgres.ts";
import { sqliteDialect } from "./sqlite.ts";

export interface DatabaseSettings {
  readonly dataDir: string;
  readonly databaseUrl?: string | undefined;
  readonly databaseTimeoutMs: number;
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "rushgate.sqlite");
}

export function chooseDialect(settings: DatabaseSettings): Dialect {
  const { dataDir, databaseUrl, databaseTimeoutMs } = settings;
  if (databaseUrl === undefined) return sqliteDialect(sqliteFile(dataDir), databaseTimeoutMs);
  return new URL(databaseUrl).protocol === "mysql:"
    ? mysqlDialect(databaseUrl, databaseTimeoutMs)
    : postgresDialect(databaseUrl, databaseTimeoutMs);
}
