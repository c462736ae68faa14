import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { secretsFile } from "../../runtime/config/secrets.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { sqliteFile } from "../../store/dialects/choose-dialect.ts";
import { isInUse } from "./database-file.ts";
import { flushFolder } from "./drafts.ts";

export function refuseOccupied(dataDir: string, mayReplace: boolean): void {
  const database = sqliteFile(dataDir);
  if (isInUse(database)) {
    throw new SetupError(`A node or another program has ${database} open. Stop it first.`);
  }
  if (!mayReplace && [database, secretsFile(dataDir)].some(existsSync)) {
    throw new SetupError(
      `${dataDir} has data. Choose an empty folder, or add --replace, which keeps that data aside.`,
    );
  }
}

/**
 * Moves the database and secrets into a new folder, and returns it. Logs go too, even with no
 * database beside them: SQLite would replay one into whatever file next has that name.
 */
export function setAside(dataDir: string): string | undefined {
  const files = ["", "-wal", "-shm", "-journal"].map((ending) => sqliteFile(dataDir) + ending);
  const present = [...files, secretsFile(dataDir)].filter(existsSync);
  if (present.length === 0) return undefined;
  const aside = mkdtempSync(join(dataDir, `replaced-${new Date().toISOString().slice(0, 10)}-`));
  for (const file of present) renameSync(file, join(aside, basename(file)));
  for (const folder of [aside, dataDir]) flushFolder(folder);
  return aside;
}
