import { afterAll, expect, onTestFinished, test } from "vitest";
import { verdict } from "../support/api.ts";
import { askForCode, redeem, startMailServer } from "../support/mock-servers.ts";
import { behindProxy } from "../support/operators.ts";
import { startProviders } from "../support/paying-shop.ts";
import { ticketingSteps } from "../support/performances.ts";
import { drawSteps } from "../support/promotions.ts";
import { answersOf, rehearsalSteps } from "../support/rehearsals.ts";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const [mailServer, outside] = [await startMailServer(), await startProviders()];
const stack = await startStack({
  ...mailServer.settings,
  ...outside.settings,
  ...behindProxy,
  ...allowLoopback,
});
const { api, sql } = stack;
afterAll(async () => {
  await stack.stop();
  outside.stopProviders();
  await mailServer.stop();
});

const { copyOf, run } = rehearsalSteps(stack);
const { performance, scan } = ticketingSteps(api);
const jobsAbout = ({ no }) => sql(`select lane from outbox where subject = '${no}'`);

test("a copy is in no list and on no show's page, and has no takings, export or copy", async () => {
  const { body: show } = await api.admin("POST", "/shows", { title: "A tour" });
  const id = await performance({ showId: show.id });

  const copy = await copyOf(id);

  const lists = [
    await api.send("GET", "/v1/campaigns"),
    await api.send("GET", `/v1/shows/${show.id}`),
    await api.admin("GET", "/campaigns"),
    await api.admin("GET", "/performances"),
    await api.admin("GET", `/shows/${show.id}`),
  ];
  for (const { body } of lists) {
    expect(JSON.stringify(body)).toContain(id);
    expect(JSON.stringify(body)).not.toContain(copy.id);
  }
  for (const call of [
    "GET takings",
    "GET sales",
    "GET orders.csv",
    "POST copy",
    "POST rehearsals",
  ]) {
    const [method, path] = call.split(" ");
    expect(verdict(await api.admin(method, `/campaigns/${copy.id}/${path}`)), call).toBe(
      "404 not_found",
    );
  }
  expect(verdict(await api.admin("POST", `/campaigns/${copy.id}/cancel`))).toBe("409 wrong_state");
});

test("a real shopper who learns the id is turned away, and no door admits a copy's ticket", async () => {
  const id = await performance();
  const copy = await copyOf(id);

  expect(verdict(await api.order(copy.id, "ann"))).toBe("403 not_eligible");
  const page = `/v1/campaigns/${copy.id}`;
  expect(verdict(await api.shopper("ann", "GET", page))).toBe("404 not_found");
  expect((await api.send("GET", page, copy.as("extra"))).body.title).toBe("Rehearsal: A night");

  const { body: order } = await api.order(copy.id, "extra", copy.as("extra"));
  const [{ code }] = (await api.confirm(order)).body.tickets;
  expect(verdict(await scan(copy.id, code))).toBe("404 not_found");
  expect(verdict(await scan(id, code))).toBe("409 wrong_state");
});

test("an order that would bring a webhook, a mail and a payment brings none in a copy", async () => {
  await addReceiver(api, {}, onTestFinished);
  await askForCode(api, "ann@example.com");
  const { token } = (await redeem(api, "ann@example.com", mailServer.mails.at(-1).code)).body;
  const id = await api.sale();
  const copy = await copyOf(id);
  // Only an operator could let a real shopper in like this.
  await api.admin("PATCH", `/campaigns/${copy.id}`, { eligibility: null });
  async function buy(campaignId) {
    const headers = { authorization: `Bearer ${token}` };
    const { body: order } = await api.order(campaignId, "", { headers });
    const body = { provider: "stripe" };
    const payment = await api.send("POST", `/v1/orders/${order.no}/payments`, { token, body });
    expect(verdict(await api.confirm(order))).toBe("200");
    const lanes = (await jobsAbout(order)).map(({ lane }) => lane.split(":")[0]);
    return { payment: verdict(payment), lanes };
  }

  expect(await buy(copy.id)).toEqual({ payment: "409 wrong_state", lanes: [] });
  expect(await buy(id)).toEqual({
    payment: "201",
    lanes: expect.arrayContaining(["webhook", "notice"]),
  });
});

test("a draw's seed and codes, and a task's private details, stay with the original", async () => {
  const draw = await drawSteps(api).lotteryOfCodes(["SECRET-1"]);
  const items = [{ key: "a", name: "A", price: 1, privateDetails: "Door code 4711" }];
  const board = await api.sale({ kind: "tasks", items });
  const stored = async (id) =>
    JSON.stringify([
      await sql(`select details from campaigns where id = '${id}'`),
      await sql(`select details from items where campaign_id = '${id}'`),
    ]);
  const [{ lot }] = await sql("select lot from prize_codes");
  const [, seed] = /seed\W+(\w{64})/.exec(await stored(draw));
  expect(await stored(draw)).toContain(lot);
  expect(await stored(board)).toContain("4711");

  const copies = (await stored((await copyOf(draw)).id)) + (await stored((await copyOf(board)).id));

  expect(copies).toMatch(/seed\W+\w{64}/);
  for (const secret of [seed, lot, "Door code"]) expect(copies).not.toContain(secret);
});

test("limits on addresses and the challenge are lifted, and those on people and devices kept", async () => {
  const rule = (subject) => ({ action: "order", subject, count: 4, seconds: 60 });
  const id = await api.sale({
    stock: 12,
    rateLimits: { userPerSecond: 7, ipPerSecond: 1 },
    rateRules: [rule("address"), rule("user")],
    caps: { perAddress: 1, perDevice: 1 },
    challenge: { when: "always" },
    eligibility: { minLevel: 9 },
  });

  expect((await api.admin("GET", `/campaigns/${(await copyOf(id)).id}`)).body).toMatchObject({
    rateLimits: { userPerSecond: 7 },
    rateRules: [rule("user")],
    caps: { perDevice: 1 },
    perUserLimit: 1,
  });
  const findings = await run(id);
  expect(answersOf(findings, "action")[201]).toBe(12);
  expect(findings.changes.join()).toMatch(/one address.*Rate rules.*cap.*challenge/);
});

test("an empty board cannot be rehearsed", async () => {
  const id = await api.sale({ kind: "tasks", items: [] });

  expect(verdict(await api.admin("POST", `/campaigns/${id}/rehearsals`))).toBe("409 wrong_state");
});
