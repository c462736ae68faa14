import { statSync } from "node:fs";
import Database from "better-sqlite3";
import { errorCode } from "../../store/dialects/dialect.ts";
import type { InstallationRow } from "../../store/tables.ts";
import { UnfitBackup } from "./backup-file.ts";

export interface Contents {
  readonly schemaVersion: number;
  readonly campaigns: number;
  readonly orders: number;
  /** Absent if no node has ever started on the database. */
  readonly installation: InstallationRow | undefined;
}

/**
 * Copies in one read transaction, which holds up no writer. SQLite's stepwise backup would start
 * again at each commit, and never end during a sale.
 */
export function copySnapshot(file: string, emptyFile: string): void {
  closing(new Database(file, { readonly: true }), (db) =>
    db.prepare("vacuum into ?").run(emptyFile),
  );
}

/** Checks every page and index, and reads only what all schema versions have. */
export function inspect(file: string): Contents {
  return closing(new Database(file, { readonly: true }), (db) => {
    const verdict = db.pragma("integrity_check(1)", { simple: true });
    if (verdict !== "ok") throw new UnfitBackup(`the database is damaged (${verdict})`);
    const number = (query: string): number => db.prepare(query).pluck().get() as number;
    return {
      schemaVersion: number("select max(version) from migrations"),
      campaigns: number("select count(*) from campaigns"),
      orders: number("select count(*) from orders"),
      installation: db.prepare<[], InstallationRow>("select * from installation").get(),
    };
  });
}

/** Each connection keeps a shared lock on the file until it closes or its process dies. */
export function isInUse(file: string): boolean {
  // SQLite deletes the log of an empty file, and that log may be all that is left of the data.
  if (!statSync(file, { throwIfNoEntry: false })?.size) return false;
  try {
    closing(new Database(file, { timeout: 0 }), (db) =>
      db.exec("pragma locking_mode = exclusive; begin exclusive; rollback"),
    );
    return false;
  } catch (error) {
    const code = errorCode(error);
    if (code.startsWith("SQLITE_BUSY")) return true;
    // A ruined database is the usual reason to restore.
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) return false;
    throw error;
  }
}

function closing<Result>(db: Database.Database, work: (db: Database.Database) => Result): Result {
  try {
    return work(db);
  } finally {
    db.close();
  }
}
