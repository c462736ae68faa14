import { expect, test } from "vitest";
import { readMysqlUrl } from "./mysql-url.ts";
import { readPostgresUrl } from "./postgres-url.ts";
import { TlsNegotiation } from "./tls.ts";

test.each([
  ["ssl-mode=REQUIRED", "parameter ssl-mode"],
  ["sslMode=require", "parameter sslMode"],
  ["ssl=true", "parameter ssl,"],
  ["sslmode=require&channel_binding=require", "parameter channel_binding"],
  ["sslmode=verify-full&sslcrl=revoked.pem", "parameter sslcrl"],
  ["target_session_attrs=read-write", "parameter target_session_attrs"],
  ["sslmode=allow", "sslmode must be one of"],
  ["sslmode=no-verify", "sslmode must be one of"],
  ["sslmode=", "give sslmode once"],
  ["sslmode=require&sslmode=disable", "give sslmode once"],
  ["sslrootcert=ca.pem", "sslrootcert needs sslmode"],
  ["sslmode=require&sslrootcert=system", "sslrootcert=system needs"],
  ["sslmode=verify-ca", "verify-ca needs sslrootcert"],
  ["sslmode=verify-ca&sslrootcert=missing.pem", "sslrootcert cannot be read"],
  ["sslmode=verify-ca&sslrootcert=package.json", "sslrootcert is not a PEM file"],
  ["sslmode=require&sslcert=shop.crt", "sslcert and sslkey"],
  ["port=one", "port must be a number"],
])("PostgreSQL: ?%s is refused by name", (query, complaint) => {
  expect(() => readPostgresUrl(`postgres://db/shop?${query}`)).toThrow(complaint);
});

test.each([
  ["sslmode=require", "parameter sslmode"],
  ["useSSL=true", "parameter useSSL"],
  ['ssl={"rejectUnauthorized":true}', "parameter ssl,"],
  ["ssl-verify-server-cert", "parameter ssl-verify-server-cert"],
  ["multipleStatements=true", "parameter multipleStatements"],
  ["ssl-mode=REQUIRE", "ssl-mode must be one of"],
  ["ssl-mode=REQUIRED&SSL-MODE=DISABLED", "give ssl-mode once"],
  ["ssl-mode=REQUIRED&ssl-ca=ca.pem", "ssl-ca needs ssl-mode"],
  ["ssl-mode=VERIFY_CA", "VERIFY_CA needs ssl-ca"],
  ["ssl-mode=VERIFY_IDENTITY", "VERIFY_IDENTITY needs a host name"],
  ["ssl-cert=shop.crt&ssl-key=shop.key", "ssl-cert needs ssl-mode"],
  ["ssl-mode=REQUIRED&ssl-key=shop.key", "ssl-cert and ssl-key"],
  ["get-server-public-key=yes", "get-server-public-key must be"],
])("MySQL: ?%s is refused by name", (query, complaint) => {
  expect(() => readMysqlUrl(`mysql://[::1]/shop?${query}`)).toThrow(complaint);
});

test.each([readPostgresUrl, readMysqlUrl])("the parts of a URL are decoded", (read) => {
  expect(read("any://a%40b:p%2Fs+s@[::1]:7000/my%20shop").config).toMatchObject({
    user: "a@b",
    password: "p/s+s",
    host: "::1",
    port: 7000,
    database: "my shop",
  });
});

test("a refusal does not show a password that was taken for a parameter", () => {
  expect(() => readPostgresUrl("postgres://shop:123?secret@db/shop")).toThrow("parameter …@db");
});

test("a server that declined TLS is not asked again until it refuses clear text", async () => {
  const negotiation = new TlsNegotiation((error) => error === "declined");
  const tries = [];
  const connectTo = (hasTls) =>
    negotiation.open("preferred", async (isTls) => {
      tries.push(isTls);
      if (isTls !== hasTls) throw isTls ? "declined" : "TLS only";
    });

  await connectTo(false);
  await connectTo(false);
  await expect(connectTo(true)).rejects.toBe("TLS only");
  await connectTo(true);

  expect(tries).toEqual([true, false, false, false, true]);
});
