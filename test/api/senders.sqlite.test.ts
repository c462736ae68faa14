import { createHmac } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startAliyun } from "../support/aliyun.ts";
import { verdict } from "../support/api.ts";
import {
  askForCode,
  redeem,
  startMailServer,
  startProvider,
  webhookSecret,
} from "../support/mock-servers.ts";
import { stackForTest } from "../support/sites.ts";

const phone = "+8613800138000";
const formOf = ({ body }) => Object.fromEntries(new URLSearchParams(body));

const accounts = {
  aliyun: {
    smsAccount: "key-id",
    smsSecret: "aliyun-secret",
    smsFrom: "秒杀 (Shop)*",
    smsTemplate: "SMS_1",
  },
  twilio: { smsAccount: "AC123", smsSecret: "twilio-secret", smsFrom: "+15005550006" },
  webhook: { smsSecret: webhookSecret },
};

async function aShop(settings) {
  const { api, nodes } = await stackForTest(settings);
  const spies = ["debug", "info", "warn", "error"].map((level) => vi.spyOn(nodes[0].log, level));
  return { api, logged: () => JSON.stringify(spies.flatMap(({ mock }) => mock.calls)) };
}

async function aShopSendingBy(smsProvider, settings = {}) {
  const provider = await (smsProvider === "aliyun" ? startAliyun() : startProvider());
  onTestFinished(provider.stop);
  const smsUrl = provider.url + (smsProvider === "webhook" ? "/sms?key=in-the-url" : "");
  const shop = await aShop({ smsProvider, smsUrl, ...accounts[smsProvider], ...settings });
  return { ...shop, provider };
}

async function aShopSendingMail(changeUrl = (url) => url) {
  const server = await startMailServer();
  onTestFinished(server.stop);
  const smtpUrl = changeUrl(server.settings.smtpUrl);
  return { ...(await aShop({ ...server.settings, smtpUrl })), server };
}

test("Aliyun gets a SendSms call with a right RPC signature", async () => {
  const { api, provider } = await aShopSendingBy("aliyun");
  const escaped = (text) =>
    encodeURIComponent(text).replace(
      /[!'()*]/g,
      (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
    );

  expect(verdict(await askForCode(api, phone))).toBe("201");

  const [request] = provider.requests;
  const { Signature, ...form } = formOf(request);
  const pairs = Object.keys(form)
    .sort()
    .map((name) => `${escaped(name)}=${escaped(form[name])}`);
  const signed = `${request.method}&%2F&${escaped(pairs.join("&"))}`;
  expect(Signature).toBe(createHmac("sha1", "aliyun-secret&").update(signed).digest("base64"));
  expect(form).toMatchObject({
    Action: "SendSms",
    Version: "2017-05-25",
    AccessKeyId: "key-id",
    SignatureMethod: "HMAC-SHA1",
    PhoneNumbers: "8613800138000",
    SignName: "秒杀 (Shop)*",
    TemplateCode: "SMS_1",
  });
  expect(verdict(await redeem(api, phone, JSON.parse(form.TemplateParam).code))).toBe("201");
});

test.each([
  ["From", "+15005550006"],
  ["MessagingServiceSid", `MG${"0a".repeat(16)}`],
])("Twilio gets a form with %s, under Basic authentication", async (field, smsFrom) => {
  const { api, provider } = await aShopSendingBy("twilio", { smsFrom });
  provider.reply = () => [201, { sid: "SM1" }];

  expect(verdict(await askForCode(api, "138 0013 8000"))).toBe("201");

  expect(provider.requests).toMatchObject([
    {
      method: "POST",
      url: "/2010-04-01/Accounts/AC123/Messages.json",
      headers: {
        authorization: `Basic ${btoa("AC123:twilio-secret")}`,
        "content-type": expect.stringMatching(/^application\/x-www-form-urlencoded/),
      },
    },
  ]);
  const { Body, ...form } = formOf(provider.requests[0]);
  expect(form).toEqual({ To: phone, [field]: smsFrom });
  expect(verdict(await redeem(api, phone, /\d{6}/.exec(Body)[0]))).toBe("201");
});

test("the webhook is signed in the Standard Webhooks format", async () => {
  const { api, provider } = await aShopSendingBy("webhook");

  await askForCode(api, phone, { language: "zh-CN" });

  const [{ url, headers, body }] = provider.requests;
  const signature = createHmac("sha256", Buffer.from(webhookSecret.slice(6), "base64"))
    .update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`)
    .digest("base64");
  expect(url).toBe("/sms?key=in-the-url");
  expect(headers["webhook-signature"]).toBe(`v1,${signature}`);
  expect(Math.abs(headers["webhook-timestamp"] - Date.now() / 1000)).toBeLessThan(300);
  const { code } = JSON.parse(body).data;
  expect(JSON.parse(body)).toEqual({
    type: "sign_in.code",
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    data: { to: phone, code, language: "zh-CN", text: expect.stringMatching(`验证码.*${code}`) },
  });
});

test("a channel that is not set up is neither offered nor accepted", async () => {
  const { api } = await aShopSendingBy("webhook");

  const answer = await askForCode(api, "ann@example.com");

  expect(answer.body.errors).toMatchObject([{ field: "to" }]);
  expect((await api.send("GET", "/v1/shop")).body.signIn).toMatchObject({
    email: false,
    phone: true,
  });
});

const quoting = (request) => ({ Code: "isv.REFUSED", Message: JSON.stringify(request) });

test.each([
  ["aliyun", "refuses under status 200", (request) => [200, quoting(request)]],
  ["aliyun", "answers with no verdict", () => [200, {}]],
  ["aliyun", "answers null", () => [200, null]],
  ["aliyun", "hangs up", () => undefined],
  ["twilio", "refuses", (request) => [401, quoting(request)]],
  ["twilio", "hangs up", () => undefined],
  ["webhook", "fails", (request) => [500, quoting(request)]],
  ["webhook", "redirects", () => [307, {}, { location: "/elsewhere" }]],
  ["webhook", "hangs up", () => undefined],
])("when %s %s, nothing leaks, and the shopper can try again", async (name, _, reply) => {
  const { api, provider, logged } = await aShopSendingBy(name);
  provider.reply = reply;

  const answer = await askForCode(api, phone);

  expect(verdict(answer)).toBe("503 busy");
  expect(provider.requests).toHaveLength(1);
  expect(logged()).toContain("could not be sent");
  const [, code] = /(?:"code":"|Body=)(\d{6})/.exec(decodeURIComponent(provider.requests[0].body));
  for (const secret of [code, accounts[name].smsSecret, "in-the-url", "13800138000"]) {
    expect(logged() + JSON.stringify(answer.body)).not.toContain(secret);
  }
  provider.reply = () => [200, { Code: "OK" }];
  expect(verdict(await askForCode(api, phone))).toBe("201");
});

test("a provider's outage uses up none of a person's codes", async () => {
  const { api, provider } = await aShopSendingBy("webhook");
  provider.reply = () => [500, {}];
  for (let tap = 0; tap < 12; tap++) expect(verdict(await askForCode(api, phone))).toBe("503 busy");

  provider.reply = () => [200, {}];

  expect(verdict(await askForCode(api, phone))).toBe("201");
});

test("a code whose provider never answers may still arrive, so it works and it counts", async () => {
  async function signInThrough(name) {
    const { api, provider } = await aShopSendingBy(name);
    provider.reply = () => new Promise(() => {});

    expect(verdict(await askForCode(api, phone))).toBe("201");

    const [, code] = /(?:"code":"|Body=)(\d{6})/.exec(
      decodeURIComponent(provider.requests[0].body),
    );
    expect(verdict(await askForCode(api, phone))).toBe("429 rate_limited");
    expect(verdict(await redeem(api, phone, code))).toBe("201");
  }
  await Promise.all(["aliyun", "twilio"].map(signInThrough));
});

test("a slow provider is not waited for, and a failure after the answer costs no try", async () => {
  const { api, provider } = await aShopSendingBy("webhook");
  const patience = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout");
  onTestFinished(() => timeout.mockRestore());
  const never = new AbortController().signal;
  // Only a wait that is shorter than the SDK's ten seconds ever ends.
  timeout.mockImplementation((ms) => (ms < 10_000 ? patience.signal : never));
  let reply = () => {};
  provider.reply = () => {
    patience.abort();
    return new Promise((resolve) => {
      reply = resolve;
    });
  };

  expect(await askForCode(api, phone)).toMatchObject({ status: 201, body: { delayed: true } });

  provider.reply = () => [200, {}];
  timeout.mockRestore();
  reply([500, {}]);
  await expect.poll(async () => verdict(await askForCode(api, phone))).toBe("201");
});

describe("mail", () => {
  test.each([
    ["en", /is your sign-in code for Corner Shop/],
    ["zh-CN", /Corner Shop 登录验证码/],
  ])("in %s comes from the shop, with a code that works", async (language, wording) => {
    const { api, server } = await aShopSendingMail();
    await api.admin("PATCH", "/shop", { name: "Corner Shop" });

    await askForCode(api, "Ann@Example.com", { language });

    const [{ from, to, head, text, code }] = server.mails;
    expect({ from, to }).toEqual({ from: "shop@example.com", to: ["ann@example.com"] });
    expect(head).toMatch(/^From: "?Corner Shop"? <shop@example.com>/m);
    expect(text).toMatch(wording);
    expect(verdict(await redeem(api, "ann@example.com", code))).toBe("201");
  });

  test("takes no header from the shop's name", async () => {
    const { api, server } = await aShopSendingMail();
    await api.admin("PATCH", "/shop", { name: "Shop\r\nBcc: bob@example.com" });

    await askForCode(api, "ann@example.com");

    expect(server.mails).toMatchObject([
      { to: ["ann@example.com"], head: expect.not.stringMatching(/^Bcc/im) },
    ]);
  });

  test("that is refused leaks neither code nor recipient, though the server quotes both", async () => {
    const { api, server, logged } = await aShopSendingMail();
    server.refusal = ({ to, text }) => `Spam for ${to}: ${text}`;

    expect(verdict(await askForCode(api, "ann@example.com"))).toBe("503 busy");

    expect(logged()).toContain("550");
    expect(logged()).not.toContain("ann@example.com");
    expect(logged()).not.toContain(server.mails[0].code);
  });

  test.each([
    ["the password is wrong", (url) => url.replace("mail%20", "old-")],
    ["TLS is required and not offered", (url) => `${url}?requireTLS=true`],
  ])("is not sent if %s, and the password is not logged", async (_, changeUrl) => {
    const { api, server, logged } = await aShopSendingMail(changeUrl);

    expect(verdict(await askForCode(api, "ann@example.com"))).toBe("503 busy");

    expect(server.mails).toEqual([]);
    expect(logged()).toContain("could not be sent");
    expect(logged()).not.toMatch(/p(@|%40)ssword/);
  });
});
