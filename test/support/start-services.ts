import { startMariaDb, startPostgres } from "./services.ts";

/** Vitest's global set-up: one database server for all the files of a stack. */
export default async function setUp(project) {
  const server = await (project.name === "mariadb" ? startMariaDb() : startPostgres());
  project.provide("databaseServerUrl", server.url);
  return server.stop;
}
