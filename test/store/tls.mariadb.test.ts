import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { mysqlDialect } from "../../src/store/dialects/mysql.ts";
import { makeCertificates } from "../support/certificates.ts";
import { createDatabase, startMariaDb, supervise } from "../support/services.ts";
import { stackForTest } from "../support/sites.ts";

let [server, files] = [null, null];

async function run(dialect, statement) {
  const connection = await dialect.connect("read");
  return (await connection.query(statement).finally(() => connection.close())).rows;
}
const at = (url) => mysqlDialect(url, 10_000);

async function transportOf(dialect) {
  const [{ Value }] = await run(dialect, "show session status like 'Ssl_cipher'");
  return Value ? "tls" : "clear";
}

beforeAll(async () => {
  server = await startMariaDb({ flushes: false });
  const { url, folder, process: first } = server;
  files = makeCertificates(folder);
  await run(at(url), "create user shop@localhost require x509");
  await run(at(url), "grant all on *.* to shop@localhost");
  await server.crash();
  const [program, ...args] = first.spawnargs;
  const { authority, server: own } = files;
  args.push(`--ssl-ca=${authority.cert}`, `--ssl-cert=${own.cert}`, `--ssl-key=${own.key}`);
  const probe = () => run(at(url), "select 1");
  server = await supervise(url, folder, [program, args, {}], "SIGKILL", probe);
});
afterAll(() => server?.stop());

/** `$name` stands for a file of the server's. */
function urlWith(query, parts = {}, base = server.url) {
  const paths = {
    authority: files.authority.cert,
    stranger: files.stranger.cert,
    socket: `${server.folder}/socket`,
    ...files.client,
  };
  const search = query.replace(/\$(\w+)/g, (_, name) => paths[name]);
  return Object.assign(new URL(base), { search, ...parts }).href;
}

const [byName, asShop] = [{ hostname: "localhost" }, { username: "shop" }];

test.each([
  ["", "tls"],
  ["ssl-mode=DISABLED", "clear"],
  ["ssl-mode=PREFERRED", "tls"],
  ["ssl-mode=REQUIRED", "tls"],
  ["SSL-Mode=required", "tls"],
  ["socket=$socket", "clear"],
  ["ssl-ca=$authority", "tls"],
  ["ssl-mode=VERIFY_CA&ssl-ca=$authority", "tls"],
  ["ssl-mode=VERIFY_IDENTITY&ssl-ca=$authority", "tls", byName],
  ["ssl-mode=REQUIRED&ssl-cert=$cert&ssl-key=$key", "tls", asShop],
])("on a server with TLS, ?%s connects: %s", async (query, transport, parts) => {
  expect(await transportOf(at(urlWith(query, parts)))).toBe(transport);
});

test.each([
  ["ssl-ca=$stranger", /certificate/],
  ["ssl-mode=VERIFY_CA&ssl-ca=$stranger", /certificate/],
  ["ssl-mode=VERIFY_IDENTITY&ssl-ca=$stranger", /certificate/, byName],
  ["ssl-mode=VERIFY_IDENTITY", /certificate/, byName],
  [
    "ssl-mode=VERIFY_IDENTITY&ssl-ca=$authority&socket=$socket",
    /altnames/,
    { hostname: "db.test" },
  ],
  ["ssl-mode=REQUIRED", /Access denied/, asShop],
])("on a server with TLS, ?%s fails: %s", async (query, reason, parts) => {
  await expect(transportOf(at(urlWith(query, parts)))).rejects.toThrow(reason);
});

test("a server without TLS is used only where TLS was not demanded", async () => {
  const plain = (query) => transportOf(at(urlWith(query, {}, inject("databaseServerUrl"))));

  expect([await plain(""), await plain("ssl-mode=PREFERRED")]).toEqual(["clear", "clear"]);
  for (const query of ["ssl-mode=REQUIRED", "ssl-ca=$authority"])
    await expect(plain(query)).rejects.toThrow("does not support secure connection");
});

test("a node sells as a user who is let in only with a certificate", async () => {
  const query = "ssl-mode=VERIFY_IDENTITY&ssl-ca=$authority&ssl-cert=$cert&ssl-key=$key";
  const databaseUrl = urlWith(query, { ...byName, ...asShop }, await createDatabase(server.url));
  const { api } = await stackForTest({ databaseUrl });

  expect((await api.order(await api.sale(), "ann")).status).toBe(201);
});
