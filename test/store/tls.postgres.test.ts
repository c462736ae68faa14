import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, afterEach, beforeAll, beforeEach, expect, inject, test, vi } from "vitest";
import { postgresDialect } from "../../src/store/dialects/postgres.ts";
import { makeCertificates } from "../support/certificates.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { findProgram, startPostgres } from "../support/services.ts";
import { stackForTest } from "../support/sites.ts";

const askForTransport = `select case when ssl then 'tls' else 'clear' end as transport
  from pg_stat_ssl where pid = pg_backend_pid()`;
let [server, files] = [null, null];

async function run(url, statement) {
  const connection = await postgresDialect(url, 10_000).connect("read");
  return (await connection.query(statement).finally(() => connection.close())).rows;
}

beforeAll(async () => {
  server = await startPostgres({ flushes: false });
  files = makeCertificates(server.folder);
  // The server's certificate and key are under their default names.
  await run(server.url, "alter system set ssl = on");
  await run(server.url, "alter system set ssl_ca_file = 'authority.crt'");
  await run(server.url, "create user shop; create user plain");
  const rules = [
    "hostssl all shop all cert",
    "hostnossl all plain all trust",
    "host all postgres all trust",
    "local all postgres trust",
  ];
  writeFileSync(join(server.folder, "pg_hba.conf"), rules.join("\n"));
  await server.crash();
  await server.revive();
});
afterAll(() => server?.stop());
beforeEach(() => void vi.stubEnv("HOME", scratchFolder()));
afterEach(() => void vi.unstubAllEnvs());

/** `$name` stands for a file or folder of the server's. */
function urlWith(query, base = server.url) {
  const paths = {
    authority: files.authority.cert,
    stranger: files.stranger.cert,
    folder: server.folder,
    ...files.client,
  };
  return `${base}?${query.replace(/\$(\w+)/g, (_, name) => paths[name])}`;
}

async function expectAsPsql(url, outcome) {
  const ours = await run(url, askForTransport).then(
    ([{ transport }]) => transport,
    () => "fails",
  );
  const args = ["--no-psqlrc", "-At", "--command", askForTransport, url];
  const psql = await promisify(execFile)(findProgram("psql", "postgresql"), args).then(
    ({ stdout }) => stdout.trim(),
    () => "fails",
  );
  expect({ ours, psql }).toEqual({ ours: outcome, psql: outcome });
}

test.each([
  ["", "tls"],
  ["sslmode=disable", "clear"],
  ["sslmode=prefer", "tls"],
  ["sslmode=prefer&user=plain", "clear"],
  ["sslmode=require", "tls"],
  ["sslmode=require&user=plain", "fails"],
  ["sslmode=require&host=$folder", "clear"],
  ["sslmode=require&sslrootcert=$authority", "tls"],
  ["sslmode=require&sslrootcert=$stranger", "fails"],
  ["sslmode=verify-ca&sslrootcert=$authority", "tls"],
  ["sslmode=verify-ca&sslrootcert=$stranger", "fails"],
  ["sslmode=verify-full&sslrootcert=$authority&host=localhost", "tls"],
  ["sslmode=verify-full&sslrootcert=$authority&host=127.0.0.1", "fails"],
  ["sslmode=verify-full&sslrootcert=$stranger&host=localhost", "fails"],
  ["sslmode=verify-full&host=localhost", "fails"],
  ["sslmode=require&user=shop", "fails"],
  ["sslmode=require&user=shop&sslcert=$cert&sslkey=$key", "tls"],
])("on a server with TLS, ?%s means what it does to psql: %s", (query, outcome) =>
  expectAsPsql(urlWith(query), outcome),
);

test.each([
  ["", "clear"],
  ["sslmode=prefer", "clear"],
  ["sslmode=require", "fails"],
  ["sslmode=verify-full&sslrootcert=$authority", "fails"],
])("on a server without TLS, ?%s means what it does to psql: %s", (query, outcome) =>
  expectAsPsql(urlWith(query, inject("databaseServerUrl")), outcome),
);

// psql knows this value only from version 16.
test("sslrootcert=system takes no certificate that a public authority did not sign", async () => {
  const url = urlWith("sslrootcert=system&host=localhost");

  await expect(run(url, "select 1")).rejects.toThrow(/certificate/);
});

test("libpq's variables count where the URL is silent", async () => {
  vi.stubEnv("PGSSLMODE", "verify-ca");
  vi.stubEnv("PGSSLROOTCERT", files.stranger.cert);

  await expectAsPsql(server.url, "fails");
  await expectAsPsql(urlWith("sslrootcert=$authority"), "tls");
  await expectAsPsql(urlWith("sslmode=disable"), "clear");
});

test("sslmode=require checks against the root.crt in the home folder", async () => {
  const folder = join(process.env.HOME, ".postgresql");
  mkdirSync(folder);

  copyFileSync(files.stranger.cert, join(folder, "root.crt"));
  await expectAsPsql(urlWith("sslmode=require"), "fails");
  copyFileSync(files.authority.cert, join(folder, "root.crt"));
  await expectAsPsql(urlWith("sslmode=require"), "tls");
});

test("the other parameters reach the server", async () => {
  const url = urlWith("dbname=template1&application_name=a+b&options=-c%20work_mem%3D7MB");
  const ask = `select current_database() as database, current_setting('work_mem') as memory,
    current_setting('application_name') as name`;

  expect(await run(url, ask)).toEqual([{ database: "template1", memory: "7MB", name: "a+b" }]);
});

test("a node sells over verified TLS, and opens no connection without it", async () => {
  const databaseUrl = urlWith("sslmode=verify-full&sslrootcert=$authority&host=localhost");
  const { api } = await stackForTest({ databaseUrl });

  expect((await api.order(await api.sale(), "ann")).status).toBe(201);

  const ask = `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
    where application_name = 'rushgate'`;
  expect(await run(databaseUrl, ask)).toEqual([{ ssl: true }]);
});
