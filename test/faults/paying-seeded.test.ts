import fc from "fast-check";
import { afterAll, expect, onTestFailed, test } from "vitest";
import { killAt } from "../support/kill-points.ts";
import { createKillableShop } from "../support/killable-shop.ts";
import { providerNames } from "../support/paying-shop.ts";
import { stream } from "../support/shoppers.ts";
import { buy, item } from "../support/shorthand.ts";
import { stackName } from "../support/stack.ts";

const seed = Number(process.env.RUSHGATE_TEST_SEED ?? 1);
const orderCount = 1000;
const prices = { a: 199, b: 1050 };

/** A kill falls on a provider's `latest` such call at most, which is about half of what it gets. */
const kills = [
  // Alipay's link is signed here, with no call.
  { operation: "start", among: ["stripe", "wechat"], times: 1, latest: 200 },
  { operation: "query", among: providerNames, times: 2, latest: 12 },
  { operation: "refund", among: providerNames, times: 2, latest: 45 },
  { operation: "close", among: providerNames, times: 1, latest: 45 },
];

const shop = await createKillableShop();
const { api, advance, providers, own } = shop;
afterAll(shop.stop);

const oneOf = fc.constantFrom;
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true });
const rarely = (...values) => oneOf(...Array(values.length * 9).fill(undefined), ...values);

function inTurn(values) {
  let turn = 0;
  return () => values[turn++ % values.length];
}

/** Tries as a shopper or a provider does, until the faults let it through. */
async function untilAnswered(status, call) {
  for (let attempt = 1; ; attempt++) {
    const answer = await call();
    if (answer.status === status) return answer;
    expect([202, 503], JSON.stringify(answer.body)).toContain(answer.status);
    expect(attempt, JSON.stringify(answer.body)).toBeLessThan(20);
  }
}

async function begin({ order }, name) {
  const start = () => own(order, "POST", "/payments", { provider: name });
  const { body } = await untilAnswered(201, start);
  await providers[name].open(body);
  return body;
}

const at = (payment) => providers[payment.provider];
const tell = (payment) => untilAnswered(200, () => at(payment).notify(payment));
const refund = (order, part) =>
  untilAnswered(200, () => shop.refund(order, { ...part, reference: "the only one" }));

async function pay(payment, options) {
  await at(payment).pay(payment, options);
  await tell(payment);
}

const payingAtClose = new Map();
const paidSilently = new Set();

function paySilently(payment) {
  paidSilently.add(payment.id);
  return at(payment).pay(payment);
}

function chooseKillPoints() {
  const choices = kills.map(({ operation, among, times, latest }) =>
    fc.uniqueArray(
      fc.record({
        operation: fc.constant(operation),
        provider: oneOf(...among),
        nth: fc.integer({ min: 1, max: latest }),
      }),
      { minLength: times, maxLength: times, selector: ({ provider }) => provider },
    ),
  );
  return sample(fc.tuple(...choices), 1)[0].flat();
}

/** What happens during the hold, and whether the order must stand, must not, or may. */
const stories = {
  paid: { stands: true, play: ({ payment }) => pay(payment) },
  neverNotified: { stands: true, play: ({ payment }) => paySilently(payment) },
  paidAtClose: { play: ({ payment }) => payingAtClose.set(payment.id, payment) },
  late: { play() {} },
  unpaid: { stands: false, play() {} },
  outOfOrderAndTwice: {
    stands: true,
    async play({ payment }) {
      const older = at(payment).notification(payment);
      await at(payment).pay(payment);
      await Promise.all([tell(payment), tell(payment)]);
      await at(payment).deliver(older);
    },
  },
  forged: {
    stands: false,
    async play({ payment }) {
      const trade = at(payment).trade(payment);
      trade.status = "paid";
      const lies = [{ forged: true }, { amount: 1 }].map((changes) =>
        at(payment).notification(payment, changes),
      );
      trade.status = "open";
      for (const lie of lies) expect((await at(payment).deliver(lie)).status).not.toBe(200);
    },
  },
  wrongAmount: { stands: false, play: ({ payment }) => pay(payment, { amount: 77 }) },
  paidTwice: {
    stands: true,
    async play(plan) {
      const second = await begin(
        plan,
        providerNames.find((name) => name !== plan.provider),
      );
      await paySilently(second);
      await pay(plan.payment);
    },
  },
  partlyRefunded: {
    stands: true,
    async play({ order, payment }) {
      await pay(payment);
      await refund(order, buy(["a", 1]));
    },
  },
  refunded: {
    stands: false,
    async play({ order, payment }) {
      await pay(payment);
      await refund(order);
    },
  },
};

async function settleEverything(id) {
  const list = async (what, status) =>
    (await api.admin("GET", `/${what}?campaignId=${id}&status=${status}&limit=1000`)).body.data;
  let lastCount = 0;
  async function countUnsettled() {
    const unsettled = [
      ...(await list("payments", "open")),
      ...(await list("payments", "abandoned")),
      ...(await list("refunds", "pending")),
    ];
    const failed = await list("refunds", "failed");
    await Promise.all(failed.map((refund) => api.admin("POST", `/refunds/${refund.id}/retry`)));
    const count = unsettled.length + failed.length;
    // What is left may be waiting for its next poll, which can be an hour away.
    if (count > 0 && count === lastCount) await advance({ seconds: 3600 });
    lastCount = count;
    return count;
  }
  await advance({ seconds: 3600 });
  await expect.poll(countUnsettled, { interval: 500, timeout: 90_000 }).toBe(0);
}

test("after 1,000 orders with mixed faults and kills, the money kept is the value of the orders that stand", {
  timeout: 300_000,
}, async () => {
  onTestFailed(() =>
    console.error(
      `To replay: RUSHGATE_TEST_SEED=${seed} ` +
        `npx vitest run --project ${stackName} test/faults/paying-seeded.test.ts`,
    ),
  );
  await shop.start();
  const plans = sample(
    fc.record({
      story: oneOf(...Object.keys(stories)),
      provider: oneOf(...providerNames),
      units: oneOf(1, 2, 3),
    }),
    orderCount,
  );
  const items = Object.entries(prices).map(([key, price]) => item(key, { price, stock: 3000 }));
  const id = await api.sale({ items, holdSeconds: 900, perUserLimit: null });
  for (const provider of Object.values(providers)) {
    const nextOutcome = inTurn(sample(rarely("failed", "refused"), 101));
    provider.refundOutcome = () => nextOutcome() ?? "succeeded";
    const nextFault = inTurn(sample(rarely("down", "drop"), 997));
    // A dead node's last requests are lost, or one kill could use up the calls that the next needs.
    provider.fail("all", () => (shop.isDown() ? "down" : nextFault()));
    provider.before("close", ({ paymentId }) => {
      if (payingAtClose.has(paymentId)) return provider.pay(payingAtClose.get(paymentId));
    });
  }
  const killPoints = chooseKillPoints();
  const killedAt = killAt(shop, killPoints, (paymentId) => !paidSilently.has(paymentId));

  await stream(orderCount, 64, async (index) => {
    const plan = plans[index];
    const userId = `shopper-${index}`;
    const request = { key: "the-only-one", ...buy(["a", plan.units], ["b", 1]) };
    const { body } = await untilAnswered(201, () => api.order(id, userId, request));
    plan.order = { ...body, userId };
    plan.payment = await begin(plan, plan.provider);
    await stories[plan.story].play(plan);
  });
  await advance({ seconds: 901 });
  await expect.poll(() => api.stock(id), { timeout: 60_000 }).toMatchObject({ held: 0 });
  await settleEverything(id);

  // Only half of the late money can find stock.
  const late = plans.filter(({ story }) => story === "late");
  const stock = (await api.stock(id, "b")).sold + Math.floor(late.length / 2);
  expect((await api.admin("PATCH", `/campaigns/${id}/items/b`, { stock })).status).toBe(200);
  await stream(late.length, 32, (index) => pay(late[index].payment, { evenIfClosed: true }));
  await settleEverything(id);

  expect(new Set(killedAt)).toEqual(new Set(killPoints));
  const orders = await api.all(`/campaigns/${id}/orders`);
  const standing = new Set(orders.filter((o) => o.status === "confirmed").map(({ no }) => no));
  const stands = ({ order }) => standing.has(order.no);
  const value = plans
    .filter(stands)
    .map(({ story, units }) => (units - (story === "partlyRefunded" ? 1 : 0)) * prices.a + prices.b)
    .reduce((sum, worth) => sum + worth);
  const kept = Object.values(providers).map((books) => books.captured() - books.refunded());
  expect(kept.reduce((sum, amount) => sum + amount)).toBe(value);
  // One sum could hide a double refund behind a missed one.
  const keptFor = new Map();
  for (const payment of await api.all("/payments")) {
    const books = providers[payment.provider];
    const left = books.captured(payment) - books.refunded(payment);
    keptFor.set(payment.orderNo, (keptFor.get(payment.orderNo) ?? 0) + left);
  }
  const worthOf = ({ status, amount, refunded }) =>
    status === "confirmed" ? amount - refunded : 0;
  expect(orders.filter((order) => (keptFor.get(order.no) ?? 0) !== worthOf(order))).toEqual([]);
  expect(plans.filter((plan) => stories[plan.story].stands === !stands(plan))).toEqual([]);
  expect(late.filter(stands)).toHaveLength(Math.floor(late.length / 2));
  await api.expectCleanAudit(id);
});
