import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { sqliteDialect } from "../../src/store/dialects/sqlite.ts";
import { migrate } from "../../src/store/migrations/migrate.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

test("a migration waits for whoever else is turning a new file into a database", async () => {
  const file = join(scratchFolder(), "rushgate.sqlite");
  const other = new Database(file);
  other.exec("begin immediate");

  const migrating = migrate(sqliteDialect(file, 1000));
  other.exec("rollback");

  expect(await migrating).toBe(0);
  other.pragma("user_version");
  expect(other.pragma("journal_mode", { simple: true })).toBe("wal");
  other.close();
});
