import { describe, expect, onTestFinished, test } from "vitest";
import { parseSettings } from "../../src/runtime/config/settings.ts";
import { startAliyun } from "../support/aliyun.ts";
import {
  askForCode,
  redeem,
  signInByCode,
  startCouriers,
  startProvider,
  webhookSecret,
} from "../support/mock-servers.ts";
import { stackForTest } from "../support/sites.ts";
import { isSignedWith } from "../support/webhooks.ts";

const phone = "+8613800138000";
const formOf = ({ body }) => Object.fromEntries(new URLSearchParams(body));

const accounts = {
  aliyun: { smsAccount: "key-id", smsSecret: "secret", smsFrom: "秒杀", smsTemplate: "SMS_1" },
  twilio: { smsAccount: "AC123", smsSecret: "secret", smsFrom: "+15005550006" },
  webhook: { smsSecret: webhookSecret },
};
const codeIn = {
  aliyun: (request) => JSON.parse(formOf(request).TemplateParam).code,
  twilio: (request) => /\d{6}/.exec(formOf(request).Body)[0],
  webhook: ({ body }) => JSON.parse(body).data.code,
};

async function aConfirmedOrder(api, { token }) {
  const headers = { authorization: `Bearer ${token}` };
  return (await api.confirm((await api.order(await api.sale(), "", { headers })).body)).body;
}

/** What a provider is sent for an order that is confirmed and then refunded. */
async function textsBy(smsProvider, language, settings = {}, to = phone) {
  const provider = await (smsProvider === "aliyun" ? startAliyun() : startProvider());
  onTestFinished(provider.stop);
  const { api, sql } = await stackForTest({
    smsProvider,
    smsUrl: provider.url,
    noticeChannels: "phone",
    ...accounts[smsProvider],
    ...settings,
  });
  const allSent = () =>
    expect.poll(() => sql("select id from outbox where status <> 'done'")).toEqual([]);
  await askForCode(api, to, { language });
  const { body: shopper } = await redeem(api, to, codeIn[smsProvider](provider.requests[0]));
  const { no } = await aConfirmedOrder(api, shopper);
  await allSent();
  await api.admin("POST", `/orders/${no}/refund`);
  await allSent();
  return { no, requests: provider.requests.slice(1), delivered: provider.delivered };
}

test("an SMS webhook gets each notice, signed, with its variables and its text", async () => {
  const { no, requests } = await textsBy("webhook", "zh-CN");

  const data = { to: phone, no, amount: "¥1.00", language: "zh-CN" };
  expect(requests.map(({ body }) => JSON.parse(body))).toMatchObject([
    { type: "notice.confirmed", data: { ...data, text: expect.stringContaining("已确认") } },
    { type: "notice.refund", data: { ...data, text: expect.stringContaining("正在退款 ¥1.00") } },
  ]);
  expect(requests.every((request) => isSignedWith(webhookSecret, request))).toBe(true);
});

test("Twilio gets the text, with no link", async () => {
  const { no, requests } = await textsBy("twilio", "en", { publicUrl: "https://shop.test" });

  expect(requests.map(formOf)).toMatchObject([
    { To: phone, Body: `Your order ${no} for A sale is confirmed.` },
    { To: phone, Body: expect.stringContaining(`1.00 is being refunded on order ${no}`) },
  ]);
});

test("Aliyun gets only the notices that have a template", async () => {
  const { no, requests } = await textsBy("aliyun", "zh-CN", { smsNoticeTemplates: "refund=SMS_2" });

  expect(requests.map(formOf)).toMatchObject([
    { PhoneNumbers: "8613800138000", TemplateCode: "SMS_2" },
  ]);
  expect(JSON.parse(formOf(requests[0]).TemplateParam)).toMatchObject({
    no,
    amount: "1.00",
    currency: "CNY",
  });
});

describe("Aliyun's templates", () => {
  const hongKong = "+85251234567";
  const abroad = { smsInternationalTemplate: "SMS_ABROAD_1" };
  const mixed = { phoneRegions: "CN,HK", smsNoticeTemplates: "refund=SMS_2", ...abroad };
  const both = { ...mixed, smsInternationalNoticeTemplates: "refund=SMS_ABROAD_2" };
  const onlyAbroad = {
    phoneRegions: "HK",
    smsTemplate: "SMS_ABROAD_1",
    smsNoticeTemplates: "refund=SMS_ABROAD_2",
  };

  test.each([
    [phone, both, ["SMS_1", "SMS_2"]],
    [hongKong, both, ["SMS_ABROAD_1", "SMS_ABROAD_2"]],
    [hongKong, mixed, ["SMS_ABROAD_1"]],
    [hongKong, onlyAbroad, ["SMS_ABROAD_1", "SMS_ABROAD_2"]],
  ])("for %s are those of its side of the border (%#)", async (to, settings, expected) => {
    const { delivered } = await textsBy("aliyun", "zh-CN", settings, to);

    expect(delivered.map(({ template }) => template)).toEqual(expected);
  });

  test.each([
    [{ phoneRegions: "CN,HK" }, /RUSHGATE_PHONE_REGIONS.*RUSHGATE_SMS_INTERNATIONAL_TEMPLATE/],
    [{ smsNoticeTemplates: "refund=SMS_2,prize=SMS_3" }, /SMS_NOTICE_TEMPLATES.*forbids.*prize/],
    [{ smsNoticeTemplates: "awarded=SMS_3" }, /forbids.*awarded/],
    [{ smsInternationalNoticeTemplates: "sent_back=SMS_3" }, /INTERNATIONAL_NOTICE.*sent_back/],
  ])("that could never work are refused at start: %j", (settings, complaint) => {
    const given = { smsProvider: "aliyun", ...accounts.aliyun, ...settings };

    expect(() => parseSettings(given)).toThrow(complaint);
  });
});

test.each([
  [undefined, ["ann@example.com"]],
  ["phone", [phone]],
  ["email,phone", ["ann@example.com", phone]],
  ["none", []],
])("with the channels %s, notices go to %j", async (noticeChannels, expected) => {
  const couriers = await startCouriers();
  onTestFinished(couriers.stop);
  const { api, sql } = await stackForTest({ ...couriers.settings, noticeChannels });
  const contacts = ["ann@example.com", phone];

  for (const to of contacts) await aConfirmedOrder(api, await signInByCode(api, couriers, to));

  await expect
    .poll(() => sql("select status from outbox"))
    .toEqual(expected.map(() => ({ status: "done" })));
  // The first message to each was the code.
  expect(contacts.filter((to) => couriers.codesTo(to).length === 2)).toEqual(expected);
});
