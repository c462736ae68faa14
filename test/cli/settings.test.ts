import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { runCli } from "../support/processes.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

test("with nothing set, a node is one of everything on loopback, and trusts no proxy", () => {
  expect(parseSettings({ databaseUrl: "" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    role: "all",
    processes: 1,
    dataDir: join(process.cwd(), "rushgate-data"),
    databaseUrl: undefined,
    redisUrl: undefined,
    trustProxy: undefined,
    adminKey: undefined,
  });
});

test.each([
  ["host", "localhost:3000", /RUSHGATE_HOST.*no port/],
  ["port", "65536", /RUSHGATE_PORT.*0 to 65535/],
  ["port", "80.5", /RUSHGATE_PORT.*whole number/],
  ["publicUrl", "shop.test", /RUSHGATE_PUBLIC_URL.*https:\/\//],
  ["databaseUrl", "oracle://ann:hunter2@db/shop", /RUSHGATE_DATABASE_URL.*postgres:\/\//],
  ["databaseUrl", "postgres://ann:hunter2@db:port/", /RUSHGATE_DATABASE_URL.*postgres:\/\//],
  ["databasePoolSize", "9999", /RUSHGATE_DATABASE_POOL_SIZE.*from \d+ to \d+/],
  ["databaseTimeoutMs", "-5", /RUSHGATE_DATABASE_TIMEOUT_MS.*from \d+ to \d+/],
  ["redisUrl", ":hunter2@cache:6379", /RUSHGATE_REDIS_URL.*redis:\/\//],
  ["redisTimeoutMs", "1s", /RUSHGATE_REDIS_TIMEOUT_MS.*from \d+ to \d+/],
  ["role", "master", /RUSHGATE_ROLE.*all, api, worker/],
  ["processes", "auto", /RUSHGATE_PROCESSES.*1 to 64/],
  ["processes", "0", /RUSHGATE_PROCESSES.*1 to 64/],
  ["jwtSecret", "s".repeat(31), /RUSHGATE_JWT_SECRET.*32.*generated/],
  ["secret", "hunter2", /RUSHGATE_SECRET.*32.*generated/],
  ["adminKey", "hunter2", /RUSHGATE_ADMIN_KEY.*32.*generated/],
  ["adminKey", "密".repeat(32), /RUSHGATE_ADMIN_KEY.*ASCII/],
  ["trustProxy", "true", /RUSHGATE_TRUST_PROXY.*addresses/],
  ["trustProxy", "10.0.0.0/33", /RUSHGATE_TRUST_PROXY.*addresses/],
  ["corsOrigins", "*", /RUSHGATE_CORS_ORIGINS.*origins/],
  ["corsOrigins", "https://*.shop.test", /RUSHGATE_CORS_ORIGINS.*origins/],
  ["corsOrigins", "https://a.test,https://b.test/page", /RUSHGATE_CORS_ORIGINS.*origins/],
  ["loginUrl", "javascript:alert(1)", /RUSHGATE_LOGIN_URL.*https:\/\//],
  ["smtpUrl", "ann:hunter2@mail.test", /RUSHGATE_SMTP_URL.*smtps:\/\//],
  ["mailFrom", "Shop <shop@mail.test>", /RUSHGATE_MAIL_FROM.*email address/],
  ["smsProvider", "pigeon", /RUSHGATE_SMS_PROVIDER.*aliyun, twilio, webhook/],
  ["smsUrl", "sms.test/?key=hunter2", /RUSHGATE_SMS_URL.*https:\/\//],
  ["phoneRegions", "CN,XX", /RUSHGATE_PHONE_REGIONS.*two-letter/],
  ["noticeChannels", "email,pigeon", /RUSHGATE_NOTICE_CHANNELS.*email, phone or none/],
  ["smsNoticeTemplates", "shipped=SMS_2", /RUSHGATE_SMS_NOTICE_TEMPLATES.*confirmed, refund/],
  ["smsNoticeTemplates", "refund=", /RUSHGATE_SMS_NOTICE_TEMPLATES.*type=template/],
  ["bulkMailPerSecond", "99999", /RUSHGATE_BULK_MAIL_PER_SECOND.*1 to 10000/],
  ["bulkSmsPerSecond", "0.5", /RUSHGATE_BULK_SMS_PER_SECOND.*whole number/],
  ["beaconUrls", "relay.test/hunter2", /RUSHGATE_BEACON_URLS.*https:\/\//],
  ["wechatAppId", "wx 123", /RUSHGATE_WECHAT_APP_ID.*AppID/],
  ["wechatApiUrl", "wechat.test", /RUSHGATE_WECHAT_API_URL.*https:\/\//],
  ["wechatOauthUrl", "wechat.test", /RUSHGATE_WECHAT_OAUTH_URL.*https:\/\//],
  ["webhookAllow", "true", /RUSHGATE_WEBHOOK_ALLOW.*IP addresses/],
  ["webhookAllow", "127.0.0.1/33", /RUSHGATE_WEBHOOK_ALLOW.*IP addresses/],
  ["maxSockets", "many", /RUSHGATE_MAX_SOCKETS.*whole number/],
  ["logLevel", "loud", /RUSHGATE_LOG_LEVEL.*debug, info/],
])("%s of %j names itself and the remedy, and is not echoed", (name, value, message) => {
  const parse = () => parseSettings({ [name]: value });

  expect(parse).toThrow(message);
  expect(parse).not.toThrow(value);
});

test.each([
  ["none,email", /RUSHGATE_NOTICE_CHANNELS.*not both/],
  ["phone", /RUSHGATE_NOTICE_CHANNELS.*set RUSHGATE_SMS_PROVIDER/],
])("the notice channels %s cannot work, and say why", (noticeChannels, message) => {
  expect(() => parseSettings({ noticeChannels })).toThrow(message);
});

test("WeChat's AppSecret names what it needs beside it, and is not echoed", () => {
  const parse = () => parseSettings({ wechatAppSecret: "hunter2" });

  expect(parse).toThrow(/WECHAT_APP_SECRET is set.*WECHAT_APP_ID and RUSHGATE_PUBLIC_URL/);
  expect(parse).not.toThrow("hunter2");
});

test.each(["api", "worker"])("the role %s says that it needs Redis", (role) => {
  expect(() => parseSettings({ role })).toThrow(/RUSHGATE_ROLE.*Set RUSHGATE_REDIS_URL/);
});

test.each([
  [{ smtpUrl: "smtp://mail.test" }, /RUSHGATE_SMTP_URL.*RUSHGATE_MAIL_FROM/],
  [{ smsProvider: "aliyun" }, /SMS_ACCOUNT.*SMS_SECRET.*SMS_FROM.*SMS_TEMPLATE/],
  [
    { smsProvider: "twilio", smsAccount: "AC1" },
    /set RUSHGATE_SMS_SECRET and RUSHGATE_SMS_FROM as/,
  ],
  [{ smsProvider: "webhook" }, /RUSHGATE_SMS_URL and RUSHGATE_SMS_SECRET/],
  [{ processes: "2" }, /RUSHGATE_PROCESSES.*Set RUSHGATE_REDIS_URL/],
])("%j names the settings that must come with it", (given, message) => {
  expect(() => parseSettings(given)).toThrow(message);
});

test("a worker has no port to share between processes", () => {
  const given = { processes: "2", role: "worker", redisUrl: "redis://cache.test" };

  expect(() => parseSettings(given)).toThrow(/RUSHGATE_PROCESSES.*role worker/);
});

test("origins are read as a browser would send them", () => {
  const { corsOrigins } = parseSettings({ corsOrigins: "https://A.test:443/, http://b.test:81" });

  expect(corsOrigins).toEqual(["https://a.test", "http://b.test:81"]);
});

describe("serve stops with one line that says what to put right, for", () => {
  async function complaint(given, args = []) {
    const options = { given: { port: "0", ...given }, cwd: scratchFolder() };
    const { code, stdout, stderr } = await runCli(["serve", ...args], options);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(/^rushgate: .+\n$/);
    expect(stderr).not.toContain("hunter2");
    return stderr;
  }

  /** A port on which something other than a database listens, and hangs up. */
  async function aTakenPort() {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    return server.address().port;
  }

  test("a bad flag, though its variable is good", async () => {
    const given = { jwtSecret: "s".repeat(32) };

    expect(await complaint(given, ["--jwt-secret", "hunter2"])).toContain("--jwt-secret");
  });

  test("a port that is taken", async () => {
    expect(await complaint({ port: `${await aTakenPort()}` })).toContain("RUSHGATE_PORT");
  });

  test.each(["postgres", "mysql"])("a %s server that does not answer", async (protocol) => {
    const databaseUrl = `${protocol}://ann:hunter2@127.0.0.1:${await aTakenPort()}/shop`;

    expect(await complaint({ databaseUrl })).toContain("RUSHGATE_DATABASE_URL");
  });

  test("a database that none of several processes could reach", async () => {
    const address = `127.0.0.1:${await aTakenPort()}`;
    const given = { databaseUrl: `postgres://${address}/shop`, redisUrl: `redis://${address}` };

    expect(await complaint(given, ["--processes", "3"])).toContain("RUSHGATE_DATABASE_URL");
  });

  test("a proxy range that covers every address", async () => {
    expect(await complaint({ trustProxy: "0.0.0.0/0" })).toContain("RUSHGATE_TRUST_PROXY");
  });

  test("a webhook secret in the wrong form", async () => {
    const smsUrl = `http://127.0.0.1:${await aTakenPort()}`;

    const said = await complaint({ smsProvider: "webhook", smsUrl, smsSecret: "hunter2" });

    expect(said).toMatch(/RUSHGATE_SMS_SECRET.*whsec_/);
  });

  test("a data folder that is a file", async () => {
    const dataDir = join(scratchFolder(), "file");
    writeFileSync(dataDir, "");

    expect(await complaint({ dataDir })).toContain("RUSHGATE_DATA_DIR");
  });

  test("a damaged secrets file", async () => {
    const dataDir = scratchFolder();
    writeFileSync(join(dataDir, "secrets.json"), '{"adminKey": hunter2');

    expect(await complaint({ dataDir })).toMatch(/secrets\.json.*restore/);
  });
});
