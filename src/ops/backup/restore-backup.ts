import { chownSync, createReadStream, createWriteStream, statSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createDataDir, type Secrets, secretsFile } from "../../runtime/config/secrets.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";
import { sqliteFile } from "../../store/dialects/choose-dialect.ts";
import { unfitSecrets } from "../../store/installation.ts";
import { schemaVersion } from "../../store/migrations/migrate.ts";
import { type Manifest, readManifest, UnfitBackup } from "./backup-file.ts";
import { type Contents, inspect } from "./database-file.ts";
import { publish, withDraft } from "./drafts.ts";
import { refuseOccupied, setAside } from "./old-data.ts";

interface RestoreOptions {
  readonly replace?: boolean;
  readonly withoutSecrets?: boolean;
}

export interface Restored extends Manifest, Contents {
  /** The folder that now has what the data folder held, if it held anything. */
  readonly aside: string | undefined;
  /** The variables without which no node will start on it. */
  readonly lacking: readonly string[];
}

/** Moves nothing that is in the data folder until the copy is on disk and has passed every check. */
export async function restoreBackup(
  file: string,
  settings: Settings,
  { replace = false, withoutSecrets = false }: RestoreOptions,
): Promise<Restored> {
  const { dataDir } = settings;
  const manifest = await readManifest(file);
  refuseOccupied(dataDir, replace);
  createDataDir(dataDir);

  return withDraft(sqliteFile(dataDir), async (draft) => {
    await pipeline(
      createReadStream(file, { end: manifest.databaseBytes - 1 }),
      createWriteStream(draft, { flush: true }),
    );
    const contents = inspect(draft);
    refuseNewerSchema(contents);
    const lacking = lackingSecrets(contents, manifest, settings);
    if (lacking.length > 0 && !withoutSecrets) {
      throw new SetupError(
        `Set ${lacking.join(" and ")} to what the node had when the backup was made, and restore ` +
          "again. A backup holds only generated secrets, and a variable that is set overrides " +
          "them. If a secret is lost, restore with --without-secrets.",
      );
    }

    // A long copy leaves time for a service manager to start the node again.
    refuseOccupied(dataDir, replace);
    const aside = setAside(dataDir);
    if (aside) handOver(aside, dataDir);
    if (manifest.secrets) await restoreSecrets(dataDir, manifest.secrets);
    handOver(draft, dataDir);
    publish(draft, sqliteFile(dataDir));
    return { ...manifest, ...contents, aside, lacking };
  });
}

function refuseNewerSchema(contents: Contents): void {
  if (contents.schemaVersion <= schemaVersion) return;
  throw new UnfitBackup(
    `it has schema version ${contents.schemaVersion}, and this Rushgate knows only up to ` +
      `${schemaVersion}. Upgrade Rushgate`,
  );
}

/** Chooses as a starting node would: a variable first, and then the file. */
function lackingSecrets(
  { installation }: Contents,
  { secrets }: Manifest,
  given: Settings,
): string[] {
  const { jwtSecret = secrets?.jwtSecret, secret = secrets?.secret } = given;
  return installation ? unfitSecrets(installation, { jwtSecret, secret }) : [];
}

function restoreSecrets(dataDir: string, secrets: Secrets): Promise<void> {
  return withDraft(secretsFile(dataDir), async (draft) => {
    writeFileSync(draft, `${JSON.stringify(secrets, null, 2)}\n`, { flush: true });
    handOver(draft, dataDir);
    publish(draft, secretsFile(dataDir));
  });
}

/** A node that runs as the folder's owner could not read what root restored. */
function handOver(file: string, dataDir: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dataDir);
  chownSync(file, uid, gid);
}
