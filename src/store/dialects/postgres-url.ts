// Reads a URL as libpq does, and so as psql and pg_dump do. The driver's own reading differs.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type pg from "pg";
import { readUrlParameters } from "../../runtime/config/url-parameters.ts";
import { isOptional, readMode, readPem, refuseUrl, type Tls, urlVariable } from "./tls.ts";

const tlsFiles = ["sslrootcert", "sslcert", "sslkey"] as const;
const tlsNames = ["sslmode", ...tlsFiles] as const;
const otherNames = [
  "host",
  "port",
  "user",
  "password",
  "dbname",
  "application_name",
  "options",
] as const;
type TlsName = (typeof tlsNames)[number];

const modes = {
  disable: "off",
  prefer: "preferred",
  require: "required",
  "verify-ca": "authority",
  "verify-full": "identity",
} as const;

export function readPostgresUrl(text: string): { config: pg.ClientConfig; tls: Tls } {
  const url = new URL(text);
  const given = readUrlParameters(urlVariable, text, [...tlsNames, ...otherNames]);
  const host = given.host ?? decodeURIComponent(url.hostname).replace(/^\[|\]$/g, "");
  if (given.port && !/^\d+$/.test(given.port)) refuseUrl("port must be a number");
  // The driver fills in what is empty here from PGHOST and the like.
  const config = {
    host,
    port: Number(given.port ?? url.port),
    user: given.user ?? decodeURIComponent(url.username),
    password: given.password ?? decodeURIComponent(url.password),
    database: given.dbname ?? decodeURIComponent(url.pathname.slice(1)),
    application_name: given.application_name ?? "rushgate",
    options: given.options,
  };
  const tls = readTls(given);
  const isSocket = (host || process.env.PGHOST)?.startsWith("/");
  return { config, tls: isSocket ? { ...tls, mode: "off" } : tls };
}

function readTls(given: Partial<Record<TlsName, string>>): Tls {
  const setting = (name: TlsName): string | undefined =>
    given[name] ?? (process.env[`PG${name.toUpperCase()}`] || undefined);
  const isPublic = setting("sslrootcert") === "system";
  const mode = readMode(
    "sslmode",
    setting("sslmode") ?? (isPublic ? "verify-full" : "prefer"),
    modes,
  );
  if (isPublic && mode !== "identity") refuseUrl("sslrootcert=system needs sslmode=verify-full");
  const file = tlsFiles.find((name) => given[name]);
  if (file && isOptional(mode))
    refuseUrl(`${file} needs sslmode=require, verify-ca or verify-full`);

  const root = isPublic || isOptional(mode) ? undefined : (setting("sslrootcert") ?? usersRoot());
  if (mode === "authority" && !root) refuseUrl("sslmode=verify-ca needs sslrootcert");
  if (!setting("sslcert") !== !setting("sslkey")) refuseUrl("sslcert and sslkey need each other");
  return {
    mode: mode === "required" && root ? "authority" : mode,
    ca: readPem("sslrootcert", root),
    cert: readPem("sslcert", setting("sslcert")),
    key: readPem("sslkey", setting("sslkey")),
  };
}

function usersRoot(): string | undefined {
  const file = join(homedir(), ".postgresql", "root.crt");
  return existsSync(file) ? file : undefined;
}
