import type { Settings } from "../../runtime/config/settings.ts";
import { SetupError } from "../../runtime/config/setup-error.ts";

const tools = {
  backup: { postgres: "pg_dump", mysql: "mariadb-dump or mysqldump" },
  restore: { postgres: "pg_restore", mysql: "the mariadb or mysql client" },
};

export function requireSqlite({ databaseUrl }: Settings, command: keyof typeof tools): void {
  if (databaseUrl === undefined) return;
  const tool = tools[command][databaseUrl.startsWith("mysql:") ? "mysql" : "postgres"];
  throw new SetupError(
    `\`rushgate ${command}\` is for SQLite, and RUSHGATE_DATABASE_URL names a server. Use ${tool}, ` +
      "and keep RUSHGATE_SECRET and RUSHGATE_JWT_SECRET with the dump. docs/backups.md has the steps.",
  );
}
