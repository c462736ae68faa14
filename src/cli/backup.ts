import { Command } from "commander";
import { UnfitBackup } from "../ops/backup/backup-file.ts";
import { makeBackup } from "../ops/backup/make-backup.ts";
import { requireSqlite } from "../ops/backup/require-sqlite.ts";
import { withSettings } from "../ops/setting-options.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { unfitSecrets } from "../store/installation.ts";

export const backupCommand = withSettings(new Command("backup"), ["dataDir", "databaseUrl"])
  .description("write the SQLite database and generated secrets to one file; safe during a sale")
  .argument("<file>", "a name that is not taken")
  .action(async (file: string, options) => {
    const settings = parseSettings(options);
    requireSqlite(settings, "backup");
    const { startedAt, campaigns, orders, installation, secrets } = await makeBackup(
      settings.dataDir,
      file,
    ).catch((error: Error) => {
      if (!(error instanceof UnfitBackup) && !("code" in error)) throw error;
      throw new SetupError(`Cannot back up ${settings.dataDir} to ${file}: ${error.message}.`);
    });

    console.log(
      `Wrote and verified ${file}, as of ${startedAt}. Campaigns: ${campaigns}. Orders: ${orders}.`,
    );
    const absent = installation ? unfitSecrets(installation, secrets ?? {}) : [];
    if (absent.length > 0) {
      console.log(
        `It does not hold ${absent.join(" or ")}. A restore needs the same, so keep a copy elsewhere.`,
      );
    }
  });
