import { migrate } from "../../src/store/migrations/migrate.ts";
import { createDatabase, dialectAt, startMariaDb, startPostgres } from "./services.ts";

/** Vitest's global set-up: one database server for all the files of a stack. Nothing crashes it. */
export default async function setUp(project) {
  const start = project.name === "mariadb" ? startMariaDb : startPostgres;
  const server = await start({ flushes: false });
  project.provide("databaseServerUrl", server.url);
  const migrated = await createDatabase(server.url);
  await migrate(dialectAt(migrated));
  project.provide("migratedDatabaseUrl", migrated);
  return server.stop;
}
