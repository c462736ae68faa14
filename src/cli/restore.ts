import { Command } from "commander";
import { UnfitBackup } from "../ops/backup/backup-file.ts";
import { requireSqlite } from "../ops/backup/require-sqlite.ts";
import { type Restored, restoreBackup } from "../ops/backup/restore-backup.ts";
import { withSettings } from "../ops/setting-options.ts";
import { parseSettings, type Settings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";

export const restoreCommand = withSettings(new Command("restore"), [
  "dataDir",
  "databaseUrl",
  "jwtSecret",
  "secret",
])
  .description("put a backup into the data folder; exit 1 if the file is refused")
  .argument("<file>", "made by `rushgate backup`")
  .option("--replace", "move the folder's present data aside, instead of refusing")
  .option("--without-secrets", "go on although a secret that the database needs is lost")
  .action(async (file: string, options) => {
    const settings = parseSettings(options);
    requireSqlite(settings, "restore");
    try {
      show(await restoreBackup(file, settings, options), settings);
    } catch (error) {
      // The file system's errors and SQLite's have codes, and messages that name the cause.
      if (error instanceof Error && "code" in error) {
        throw new SetupError(`Cannot restore ${file} into ${settings.dataDir}: ${error.message}.`);
      }
      if (!(error instanceof UnfitBackup)) throw error;
      console.error(`rushgate: ${file} was not restored: ${error.message}.`);
      process.exitCode = 1;
    }
  });

function show(restored: Restored, { dataDir }: Settings): void {
  const { startedAt, campaigns, orders, aside, secrets, lacking } = restored;
  console.log(
    `Restored ${dataDir} as of ${startedAt}. Campaigns: ${campaigns}. Orders: ${orders}.`,
  );
  if (aside) console.log(`What was there before is in ${aside}.`);
  if (!secrets)
    console.log("The backup has no admin key. Set RUSHGATE_ADMIN_KEY, or a new one is generated.");
  if (lacking.length > 0) {
    console.log(
      `No node will start without ${lacking.join(" and ")}. To go on with new values, set them ` +
        "and run `rushgate migrate --adopt-secrets`.",
    );
  }
  console.log(
    "Orders and payments since then are missing, and their stock is on sale again. " +
      "Before you let shoppers in, follow docs/backups.md.",
  );
}
