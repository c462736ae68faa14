import { Command, Option } from "commander";
import { databaseSettings, withSettings } from "../ops/setting-options.ts";
import { createDataDir, readStoredSecrets } from "../runtime/config/secrets.ts";
import { parseSettings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { chooseDialect } from "../store/dialects/choose-dialect.ts";
import { adoptSecrets } from "../store/installation.ts";
import { migrate, schemaVersion } from "../store/migrations/migrate.ts";
import { Store } from "../store/store.ts";

export const migrateCommand = withSettings(new Command("migrate"), [
  ...databaseSettings,
  "jwtSecret",
  "secret",
])
  .description("bring the database's schema up to date")
  .option("--adopt-secrets", "make the present secrets the ones that every node must have")
  .addOption(
    new Option(
      "--previous-secret <value>",
      "what RUSHGATE_SECRET was, to keep encrypted data readable",
    ).env("RUSHGATE_PREVIOUS_SECRET"),
  )
  .addOption(
    new Option(
      "--discard-encrypted",
      "give up encrypted data, if the previous secret is lost",
    ).conflicts("previousSecret"),
  )
  .action(async (options) => {
    const settings = parseSettings(options);
    if (options.discardEncrypted && !options.adoptSecrets)
      throw new SetupError("--discard-encrypted goes with --adopt-secrets.");
    const dialect = chooseDialect(settings);
    if (settings.databaseUrl === undefined) createDataDir(settings.dataDir);
    const found = await migrate(dialect);
    console.log(
      found === schemaVersion
        ? `The schema is up to date, at version ${schemaVersion}.`
        : `Migrated the schema from version ${found} to ${schemaVersion}.`,
    );
    if (!options.adoptSecrets) return;
    // Never generated: a value that no node has would stop them all from starting.
    const stored = readStoredSecrets(settings.dataDir);
    const { jwtSecret = stored?.jwtSecret, secret = stored?.secret } = settings;
    if (!jwtSecret || !secret) {
      throw new SetupError(
        "Set both RUSHGATE_JWT_SECRET and RUSHGATE_SECRET, or RUSHGATE_DATA_DIR to the folder that has them.",
      );
    }
    const secrets = { jwtSecret, secret };
    const store = new Store(dialect, settings.databasePoolSize);
    const previous = [options.previousSecret, stored?.secret].filter(Boolean);
    const hasDiscarded = await adoptSecrets(store, secrets, {
      previous,
      mayDiscard: options.discardEncrypted === true,
    }).finally(() => store.close());
    console.log("Adopted the secrets. Restart every node with them.");
    if (hasDiscarded)
      console.log("Discarded the encrypted data. Rotate the secret of each webhook.");
  });
