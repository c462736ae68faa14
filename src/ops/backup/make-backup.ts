import { existsSync } from "node:fs";
import { readStoredSecrets } from "../../runtime/config/secrets.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { sqliteFile } from "../../store/dialects/choose-dialect.ts";
import { appendManifest, type Manifest, readManifest } from "./backup-file.ts";
import { type Contents, copySnapshot, inspect } from "./database-file.ts";
import { publish, withDraft } from "./drafts.ts";

/** Takes any schema version as it is, so that a new release can back up before it migrates. */
export async function makeBackup(dataDir: string, file: string): Promise<Manifest & Contents> {
  const database = sqliteFile(dataDir);
  if (!existsSync(database))
    throw new SetupError(`There is no ${database}. Set RUSHGATE_DATA_DIR.`);
  if (existsSync(file)) throw new SetupError(`${file} exists already. Choose another name.`);

  return withDraft(file, async (draft) => {
    const manifest = { startedAt: new Date().toISOString(), secrets: readStoredSecrets(dataDir) };
    copySnapshot(database, draft);
    await appendManifest(draft, manifest);
    const verified = { ...(await readManifest(draft)), ...inspect(draft) };
    publish(draft, file);
    return verified;
  });
}
