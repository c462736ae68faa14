import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { askForCode, signInByCode, startCouriers } from "../support/mock-servers.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";

const couriers = await startCouriers();
const { api, nodes, sql, advance, stop } = await startStackWithMovableTime({
  ...behindProxy,
  ...couriers.settings,
  noticeChannels: "phone",
  smsDailyBudget: "5",
});
afterAll(() => Promise.all([stop(), couriers.stop()]));

const { provider } = couriers;
let people = 0;
const aNumber = () => `+86138${`${++people}`.padStart(8, "0")}`;
const sentTypes = () => provider.requests.map(({ body }) => JSON.parse(body).type);
const sendTest = () =>
  api.admin("POST", "/checklist/messages", { channel: "phone", to: aNumber() });

async function confirmAnOrder({ token }) {
  const headers = { authorization: `Bearer ${token}` };
  await api.confirm((await api.order(await api.sale(), "", { headers })).body);
}

test("codes, notices and tests on all nodes share one budget, which is new the next day", async () => {
  const warnings = nodes.map(({ log }) => vi.spyOn(log, "warn"));
  const ann = await signInByCode(api, couriers, aNumber());
  await confirmAnOrder(ann);
  await expect.poll(sentTypes).toContain("notice.confirmed");
  await sendTest();
  expect(await api.all("/warnings")).toEqual([]);

  const answers = await crowd(6, () => askForCode(api, aNumber()));

  expect(tally(answers)).toEqual({ 201: 2, "503 busy": 4 });
  const { body, headers } = answers.find(({ status }) => status === 503);
  expect([body.unsent, Math.round(headers["retry-after"] / 3600)]).toEqual(["sms_budget", 24]);
  expect(verdict(await sendTest())).toBe("503 busy");
  expect(verdict(await askForCode(api, "ann@example.com"))).toBe("201");
  await confirmAnOrder(ann);
  await expect
    .poll(async () => JSON.stringify(await sql("select log from outbox")))
    .toContain("text messages for the day");
  expect(provider.requests).toHaveLength(5);
  expect(JSON.stringify(warnings.map(({ mock }) => mock.calls))).toContain("SMS_DAILY_BUDGET");
  expect(await api.all("/warnings")).toEqual([
    { type: "sms_budget_spent", until: expect.any(String) },
  ]);

  await advance({ seconds: 86_400 });

  // A node remembers a refusal for a second, so the notice may wait once more.
  const sentLater = () => advance({ seconds: 1800 }).then(() => sentTypes().slice(5));
  await expect.poll(sentLater, { interval: 250 }).toContain("notice.confirmed");
  expect(await api.all("/warnings")).toEqual([]);
});

test("a message that the provider refuses uses none of it", async () => {
  const { reply } = provider;
  onTestFinished(() => Object.assign(provider, { reply }));
  provider.reply = () => [500, {}];

  for (let time = 0; time < 6; time++)
    await expect.poll(async () => (await askForCode(api, aNumber())).body.unsent).toBe("provider");

  provider.reply = reply;
  expect(verdict(await askForCode(api, aNumber()))).toBe("201");
});
