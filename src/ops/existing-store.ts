import { existsSync } from "node:fs";
import type { Settings } from "../runtime/config/settings.ts";
import { SetupError } from "../runtime/config/setup-error.ts";
import { chooseDialect, sqliteFile } from "../store/dialects/choose-dialect.ts";
import { requireMigrated } from "../store/migrations/migrate.ts";
import { Store } from "../store/store.ts";

/** For commands that must neither create a database nor change its schema. */
export async function withExistingStore(
  settings: Settings,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const file = sqliteFile(settings.dataDir);
  if (settings.databaseUrl === undefined && !existsSync(file)) {
    throw new SetupError(`There is no ${file}. Set RUSHGATE_DATA_DIR or RUSHGATE_DATABASE_URL.`);
  }
  const dialect = chooseDialect(settings);
  await requireMigrated(dialect);
  const store = new Store(dialect, settings.databasePoolSize);
  await work(store).finally(() => store.close());
}
