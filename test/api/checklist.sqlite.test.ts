import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTlsServer, globalAgent } from "node:https";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { startNode } from "../../src/start-node.ts";
import { Api, verdict } from "../support/api.ts";
import { startMailServer, startProvider, webhookSecret } from "../support/mock-servers.ts";
import { behindProxy } from "../support/operators.ts";
import { startAlipay, startStripe, startWechatPay } from "../support/providers/index.ts";
import { certificateOf, keysOf } from "../support/providers/keys.ts";
import { createSite, startStack } from "../support/stack.ts";

const [stripe, alipay, wechat] = [await startStripe(), await startAlipay(), await startWechatPay()];
const [mail, sms, front] = [await startMailServer(), await startProvider(), await startProvider()];
const site = await createSite();
afterAll(async () => {
  await site.stop();
  await Promise.all(
    [stripe, alipay, wechat, mail, sms, front].map((mockServer) => mockServer.stop()),
  );
});

const bySms = { smsProvider: "webhook", smsUrl: sms.url, smsSecret: webhookSecret };
const nodeWith = async (settings) => new Api([(await site.startNode(settings)).url]);

async function checksOf(api, headers) {
  const token = site.given.adminKey;
  const { status, body } = await api.send("GET", "/v1/admin/checklist", { token, headers });
  expect(status).toBe(200);
  return Object.fromEntries(body.data.map(({ check, ...result }) => [check, result]));
}

const checksWith = async (settings) => checksOf(await nodeWith(settings));
const failed = (finding, variable) => ({
  status: "failed",
  finding,
  variables: expect.arrayContaining([variable]),
});

/** Gives the port of a server that lasts as long as the test. */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** Keeps its port, so that nothing else can answer there, and drops every connection. */
const aDeadPort = () => listen(createServer().on("connection", (socket) => socket.destroy()));

test("a new installation is told what is not set up, and by which variable", async () => {
  const unset = (variable) => ({
    status: "not_set_up",
    variables: expect.arrayContaining([variable]),
  });

  expect(await checksWith({})).toMatchObject({
    address: unset("RUSHGATE_PUBLIC_URL"),
    proxy: { status: "untested" },
    demo: { status: "passed" },
    signIn: unset("RUSHGATE_LOGIN_URL"),
    database: { status: "passed" },
    redis: unset("RUSHGATE_REDIS_URL"),
    mail: unset("RUSHGATE_SMTP_URL"),
    sms: unset("RUSHGATE_SMS_PROVIDER"),
    wechat: unset("RUSHGATE_WECHAT_MERCHANT_ID"),
    alipay: unset("RUSHGATE_ALIPAY_APP_ID"),
    stripe: unset("RUSHGATE_STRIPE_SECRET_KEY"),
  });
});

test("the demo fails", async () => {
  const demo = await startNode({ ...parseSettings(site.given), isDemo: true });
  onTestFinished(() => demo.stop());

  expect((await checksOf(new Api([demo.url]))).demo).toMatchObject({ status: "failed" });
});

describe("the public address", () => {
  const addressAt = async (publicUrl) => (await checksWith({ publicUrl })).address;
  const wrong = (finding) => failed(finding, "RUSHGATE_PUBLIC_URL");

  test("passes over HTTPS to any node of this installation, once its certificate is trusted", async () => {
    const { url } = await site.startNode();
    const cert = certificateOf("localhost", "01");
    const proxy = createTlsServer(
      { cert, key: keysOf("localhost").privatePem },
      async (request, response) => response.end(await (await fetch(url + request.url)).text()),
    );
    const api = await nodeWith({ publicUrl: `https://localhost:${await listen(proxy)}` });

    expect((await checksOf(api)).address).toMatchObject({
      ...wrong("unreachable"),
      detail: "DEPTH_ZERO_SELF_SIGNED_CERT",
    });

    globalAgent.options.ca = cert;
    onTestFinished(() => delete globalAgent.options.ca);
    expect((await checksOf(api)).address).toMatchObject({ status: "passed" });
  });

  test("fails without HTTPS", async () => {
    expect(await addressAt((await site.startNode()).url)).toMatchObject(wrong("not_https"));
  });

  test("fails at another installation, though it has the same secrets", async () => {
    const other = await startStack();
    onTestFinished(other.stop);

    expect(await addressAt(other.nodes[0].url)).toMatchObject(wrong("other_site"));
  });

  test("fails at a cache that repeats an old answer", async () => {
    const { url } = await site.startNode();
    let kept = null;
    const cache = createServer(async (request, response) => {
      kept ??= await (await fetch(url + request.url)).text();
      response.end(kept);
    });
    const api = await nodeWith({ publicUrl: `http://127.0.0.1:${await listen(cache)}` });

    expect((await checksOf(api)).address.finding).toBe("not_https");
    expect((await checksOf(api)).address.finding).toBe("other_site");
  });

  test("is sent no credential, and its redirect is not followed", async () => {
    front.requests.length = 0;
    front.reply = () => [302, {}, { location: `${front.url}/elsewhere` }];

    expect(await addressAt(front.url)).toMatchObject(wrong("redirected"));
    expect(front.requests).toHaveLength(1);
    expect(Object.keys(front.requests[0].headers).sort()).toEqual([
      "connection",
      "host",
      "user-agent",
    ]);
  });

  test("is not read to the end of an endless answer", async () => {
    const endless = createServer((_request, response) => response.write("x".repeat(100_000)));

    expect(await addressAt(`http://127.0.0.1:${await listen(endless)}`)).toMatchObject(
      wrong("other_site"),
    );
  });

  test("is given up on if it never answers", async () => {
    expect(await addressAt(`http://127.0.0.1:${await listen(createServer())}`)).toMatchObject({
      ...wrong("unreachable"),
      detail: "ETIMEDOUT",
    });
  });
});

test("a proxy passes only if its forwarded address is believed", async () => {
  const proxyWith = async (settings) =>
    (await checksOf(await nodeWith(settings), { "x-forwarded-for": "203.0.113.7" })).proxy;
  const untrusted = { ...failed("proxy_not_trusted", "RUSHGATE_TRUST_PROXY"), detail: "127.0.0.1" };

  expect(await proxyWith(behindProxy)).toMatchObject({ status: "passed", detail: "203.0.113.7" });
  expect(await proxyWith({})).toMatchObject(untrusted);
  expect(await proxyWith({ trustProxy: "192.0.2.1" })).toMatchObject(untrusted);
});

describe("payment keys", () => {
  const mockServers = { stripe, alipay, wechat };
  const right = {
    publicUrl: front.url,
    ...stripe.settings,
    ...alipay.settings,
    ...wechat.settings,
    stripeSecretKey: stripe.liveKey,
  };
  const forger = keysOf("forger");

  test("pass when they are right, and start no payment", async () => {
    const passed = { status: "passed" };

    expect(await checksWith(right)).toMatchObject({
      stripe: passed,
      alipay: passed,
      wechat: passed,
    });
    const calls = Object.values(mockServers).flatMap(({ calls }) => calls);
    expect(new Set(calls.map(({ operation }) => operation))).toEqual(
      new Set(["checkKeys", "query"]),
    );
  });

  test.each([
    ["stripe", "refused", "STRIPE_SECRET_KEY", { stripeSecretKey: "sk_live_mistyped" }],
    ["stripe", "refused", "STRIPE_SECRET_KEY", { stripeSecretKey: stripe.barredKey }],
    [
      "stripe",
      "test_keys",
      "STRIPE_SECRET_KEY",
      { stripeSecretKey: stripe.settings.stripeSecretKey },
    ],
    ["alipay", "refused", "ALIPAY_APP_ID", { alipayAppId: "2021000000000002" }],
    ["alipay", "refused", "ALIPAY_PRIVATE_KEY", { alipayPrivateKey: forger.privatePem }],
    ["alipay", "unverified", "ALIPAY_PUBLIC_KEY", { alipayPublicKey: forger.publicPem }],
    ["wechat", "refused", "WECHAT_MERCHANT_ID", { wechatMerchantId: "1900000002" }],
    ["wechat", "refused", "WECHAT_MERCHANT_SERIAL", { wechatMerchantSerial: "ABCDEF" }],
    ["wechat", "refused", "WECHAT_MERCHANT_KEY", { wechatMerchantKey: forger.privatePem }],
    ["wechat", "unverified", "WECHAT_PAY_KEY_ID", { wechatPayKeyId: "PUB_KEY_ID_02" }],
    ["wechat", "unverified", "WECHAT_PAY_PUBLIC_KEY", { wechatPayPublicKey: forger.publicPem }],
  ])("%s finds %s and names %s, without its value", async (name, finding, variable, wrong) => {
    const checks = await checksWith({ ...right, ...wrong });

    expect(checks[name]).toMatchObject(failed(finding, `RUSHGATE_${variable}`));
    expect(JSON.stringify(checks)).not.toContain(
      JSON.stringify(Object.values(wrong)[0]).slice(1, -1),
    );
  });

  test.each(["down", "drop"])("are not blamed for a provider's fault: %s", async (fault) => {
    for (const mockServer of Object.values(mockServers)) {
      mockServer.fail("all", fault);
      onTestFinished(mockServer.recover);
    }

    expect(await checksWith(right)).toMatchObject({
      stripe: failed("unreachable", "RUSHGATE_STRIPE_URL"),
      alipay: failed("unreachable", "RUSHGATE_ALIPAY_URL"),
      wechat: failed("unreachable", "RUSHGATE_WECHAT_PAY_URL"),
    });
  });
});

describe("mail and SMS", () => {
  const send = (api, channel, to, more) =>
    api.admin("POST", "/checklist/messages", { channel, to, ...more });

  test("the checklist itself sends nothing", async () => {
    const before = [mail.mails.length, sms.requests.length];

    expect(await checksWith({ ...mail.settings, ...bySms })).toMatchObject({
      mail: { status: "passed" },
      sms: { status: "untested" },
      signIn: { status: "passed" },
    });
    expect([mail.mails.length, sms.requests.length]).toEqual(before);
  });

  test("a wrong password is told from a server that is down, and is not shown", async () => {
    const mailAt = async (smtpUrl) => (await checksWith({ ...mail.settings, smtpUrl })).mail;

    expect(await mailAt(mail.settings.smtpUrl.replace("mail%20", "wrong"))).toEqual({
      ...failed("refused", "RUSHGATE_SMTP_URL"),
      detail: "EAUTH 535",
    });
    expect(await mailAt(`smtp://127.0.0.1:${await aDeadPort()}`)).toMatchObject(
      failed("unreachable", "RUSHGATE_SMTP_URL"),
    );
  });

  test("a test mail arrives in the operator's language, or its refusal is told", async () => {
    const api = await nodeWith(mail.settings);

    const sent = await send(api, "email", " Olga@Example.com ", { language: "zh-CN" });
    expect(sent.body).toMatchObject({ check: "mail", status: "passed" });
    expect(mail.mails.at(-1)).toMatchObject({
      to: ["olga@example.com"],
      text: expect.stringContaining("测试消息"),
    });

    mail.refusal = () => "Not your sender";
    onTestFinished(() => Object.assign(mail, { refusal: () => undefined }));
    expect((await send(api, "email", "olga@example.com")).body).toMatchObject(
      failed("not_sent", "RUSHGATE_MAIL_FROM"),
    );
  });

  test("a test SMS uses the sign-in template, and a refusal gives the provider's code", async () => {
    const aliyun = await startProvider();
    onTestFinished(aliyun.stop);
    const account = {
      smsAccount: "id",
      smsSecret: "hidden",
      smsFrom: "Shop",
      smsTemplate: "SMS_1",
    };
    const api = await nodeWith({ smsProvider: "aliyun", smsUrl: aliyun.url, ...account });

    expect((await send(api, "phone", "138 0013 8000")).body.status).toBe("passed");
    expect(Object.fromEntries(new URLSearchParams(aliyun.requests[0].body))).toMatchObject({
      PhoneNumbers: "8613800138000",
      TemplateCode: "SMS_1",
      TemplateParam: '{"code":"000000"}',
    });

    aliyun.reply = () => [400, { Code: "SignatureDoesNotMatch", Message: "hidden" }];
    expect((await send(api, "phone", "13800138000")).body).toMatchObject({
      ...failed("not_sent", "RUSHGATE_SMS_SECRET"),
      detail: "Aliyun did not accept the message: SignatureDoesNotMatch",
    });
  });

  test("only ten go out in an hour, each logged, and a mistyped one is not counted", async () => {
    const { api, stop } = await startStack(bySms);
    onTestFinished(stop);
    sms.requests.length = 0;

    for (const to of ["138", "olga@example.com", "+14155552671"]) {
      expect(verdict(await send(api, "phone", to))).toBe("400 invalid_request");
    }
    expect(verdict(await send(api, "email", "olga@example.com"))).toBe("409 wrong_state");
    const answers = [];
    for (let n = 0; n < 11; n++) answers.push(verdict(await send(api, "phone", "13800138000")));

    expect(answers).toEqual([...Array(10).fill("200"), "429 rate_limited"]);
    expect(sms.requests).toHaveLength(10);
    expect(await api.all("/log")).toMatchObject(
      Array(10).fill({ action: "sendTestMessage", details: { to: "+8613800138000" } }),
    );
  });
});
