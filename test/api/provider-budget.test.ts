import { afterAll, beforeEach, expect, test } from "vitest";
import { Api, crowd, tally } from "../support/api.ts";
import { payingSteps } from "../support/paying-shop.ts";
import { startStripe, startWechatPay } from "../support/providers/index.ts";
import { buy } from "../support/shorthand.ts";
import { createSite } from "../support/stack.ts";

const [stripe, wechat] = await Promise.all(
  [startStripe, startWechatPay].map((start) => start({ callsPerSecond: null })),
);
// Three nodes that each kept this to themselves would pass Stripe's 25. Together they leave room
// for a busy machine to bunch their calls.
const settings = {
  ...stripe.settings,
  ...wechat.settings,
  stripeCallsPerSecond: "16",
  publicUrl: "https://shop.example",
};
const site = await createSite();
const nodes = [];
let aheadMs = 0;
while (nodes.length < 3) {
  nodes.push(
    await site.startNode(settings, (dialect) => ({
      ...dialect,
      now: async (connection) => (await dialect.now(connection)) + aheadMs,
    })),
  );
}
const api = new Api(nodes.map(({ url }) => url));
const shop = payingSteps(api, { stripe, wechat });
wechat.notifyUrl = `${nodes[0].url}/v1/hooks/wechat`;
beforeEach(() => void [stripe.recover(), wechat.recover()]);
afterAll(() => site.stop().then(stripe.stop).then(wechat.stop));

async function advance(seconds) {
  wechat.advance({ seconds });
  aheadMs += seconds * 1000;
  await Promise.all(nodes.map(({ engine }) => engine.clock.synchronise()));
}

const callsAbout = (provider, { id }, wanted) =>
  provider.calls.filter(({ operation, paymentId }) => operation === wanted && paymentId === id);

test("a low balance slows refunds down, and one action retries them all", async () => {
  const id = await api.sale({ stock: 10 });
  await crowd(10, async (index) =>
    shop.pay(await shop.begin(await shop.hold(id, `${index}`), "wechat")),
  );
  const other = await shop.purchase("wechat");
  const countOnceTimePasses = (status) => async () => {
    await advance(1);
    return (await api.admin("GET", `/refunds?status=${status}`)).body.data.length;
  };
  wechat.refundOutcome = "refused";

  await api.admin("POST", `/campaigns/${id}/cancel`, {});
  await shop.refund(other.order);

  await expect.poll(countOnceTimePasses("failed"), { interval: 200 }).toBe(11);
  expect(wechat.limited).toEqual([]);

  wechat.refundOutcome = "succeeded";
  const retry = async (body) => (await api.admin("POST", "/refunds/retry", body)).body;
  expect(await retry({ campaignId: "none" })).toMatchObject({ code: "not_found" });
  expect(await retry({ campaignId: other.id })).toEqual({ retried: 1, toReturnByHand: 0 });
  expect(await retry({})).toEqual({ retried: 10, toReturnByHand: 0 });
  expect(await retry({})).toEqual({ retried: 0, toReturnByHand: 0 });
  await expect.poll(countOnceTimePasses("succeeded")).toBe(11);
  expect(wechat.refunded()).toBe(1100);
});

test("two refunds of one WeChat payment are sent a minute apart", async () => {
  const { order, payment } = await shop.purchase("wechat", {}, buy(["a", 3]));
  const refundOne = (reference) => shop.refund(order, { ...buy(["a", 1]), reference });
  await refundOne("first");
  await shop.untilRefunds(order, { status: "succeeded" });

  await refundOne("second");

  const putOff = `select id from outbox where subject = '${order.no}' and lane = 'refund:wechat'
    and due_at > ${Date.now() + aheadMs + 40_000}`;
  await expect.poll(() => site.sql(putOff)).toHaveLength(1);
  await advance(66);
  await shop.untilRefunds(order, { status: "succeeded" }, { status: "succeeded" });
  expect(callsAbout(wechat, payment, "refund")).toHaveLength(2);
});

test("pages that ask every node about a payment cause one call", async () => {
  const { order, payment } = await shop.checkout("wechat");
  await site.sql(`delete from outbox where subject = '${order.no}'`);

  const answers = await crowd(12, () => shop.own(order, "POST", "/payments/check"));

  expect(tally(answers)).toEqual({ 200: 12 });
  expect(callsAbout(wechat, payment, "query")).toHaveLength(1);
});

test("a crowd that starts to pay on all nodes stays within Stripe's limit", async () => {
  const id = await api.sale({ stock: 36 });
  const orders = await crowd(36, (index) => shop.hold(id, `${index}`));

  const answers = await crowd(36, (index) =>
    shop.own(orders[index], "POST", "/payments", { provider: "stripe" }),
  );

  expect(tally(answers)).toEqual({ 201: 36 });
  expect(stripe.limited).toEqual([]);
});

test("a start with no turn in sight is told to come back, and its repeats use no attempts", async () => {
  const order = await shop.hold(await api.sale());
  await site.sql("delete from call_bookings where name = 'stripe start'");
  await site.sql(
    `insert into call_bookings values ('stripe start', ${Date.now() + aheadMs + 14_000}, null)`,
  );
  const start = () =>
    payingSteps(new Api(nodes[0].url), {}).own(order, "POST", "/payments", { provider: "stripe" });

  for (const answer of [await start(), await start(), await start()]) {
    expect(answer).toMatchObject({
      status: 503,
      headers: { "retry-after": "3" },
      body: { code: "busy", cause: "too_many_payers" },
    });
  }
  await advance(15);

  expect((await start()).status).toBe(201);
  await shop.untilPayments(order, "closed", "open");
});
