import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { sweepOutbox } from "../../src/engine/outbox/sweep.ts";
import { newRecordId } from "../../src/store/record-id.ts";
import { crowd, tally, verdict } from "../support/api.ts";
import { startStripe } from "../support/providers/index.ts";
import { freezeStatistics, testHotQueries, wastefulSteps } from "../support/query-plans.ts";
import { placeDirectly, untilGatesRefuse } from "../support/shoppers.ts";
import { dialectOf, patient, restart } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";
import { payAtStripe, refundAtStripe } from "../support/stripe-orders.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const tap = new SqlTap();
const stripe = await startStripe();
const settings = {
  ...patient,
  ...stripe.settings,
  ...allowLoopback,
  publicUrl: "http://127.0.0.1",
};
const stack = await startStack(settings, tap.wrap);
const webhook = await addReceiver(stack.api, { events: ["refund.succeeded"] });
afterAll(() => stack.stop().then(stripe.stop).then(webhook.stop));

const { api, nodes, sql } = stack;
const dialect = dialectOf(stack).name;
const tables =
  "campaigns items orders ledger confirmations payments refunds outbox standings".split(" ");
/** These hold one row, twenty at most, or only the last minute's, and are read whole. */
const tinyTables = /installation|data_key|webhooks|call_bookings/;
const named = (count, prefix) => Array.from({ length: count }, (_, index) => prefix + index);

async function aBigSale() {
  const id = await api.sale({ stock: 10_000, perUserLimit: 2 });
  await placeDirectly(nodes[0], id, named(2000, "regular-"));
  return id;
}

beforeAll(async () => {
  await freezeStatistics(stack, tables);
  const id = await aBigSale();
  const [campaign] = await sql(`select * from campaigns where id = '${id}'`);
  const [item] = await sql(`select * from items where campaign_id = '${id}'`);
  await runPayment(id);
  const [payment] = await sql("select * from payments");
  const [refund] = await sql("select * from refunds");
  const [job] = await sql(`select * from outbox where lane like '%${webhook.id}'`);
  const past = named(2000, "past-");
  await nodes[0].engine.store.transaction(async (session) => {
    const insert = (table, rowOf) => session.insert(table, past.map(rowOf));
    await insert("campaigns", (id, at) => ({
      ...campaign,
      id,
      status: "closed",
      created_at: at,
      opens_at: at,
    }));
    await insert("items", (id) => ({ ...item, campaign_id: id }));
    await insert("confirmations", (no) => ({ order_no: no, reference: no, amount: 1, at: 0 }));
    const of = (no) => ({ id: newRecordId(Date.now()), campaign_id: no, order_no: no });
    // A batch looks up 600 orders' payments at once, for which a small table is rightly read whole.
    for (const round of named(10, "-")) {
      await insert("payments", (no) => ({
        ...payment,
        ...of(no + round),
        transaction_id: no + round,
        pays_for: no + round,
      }));
      await insert("standings", (no) => ({
        campaign_id: no,
        name: `unpaid:${round}`,
        value: "{}",
      }));
    }
    await insert("refunds", (no) => ({ ...refund, ...of(no) }));
    // A long log, and a backlog that is not due.
    await insert("outbox", (no) => ({ ...job, id: of(no).id }));
    const waiting = { status: "pending", due_at: Date.now() + 86_400_000 };
    await insert("outbox", (no) => ({ ...job, id: of(no).id, ...waiting }));
  });
});

/** A payment, its refund and the webhook for that, and the lists that show them. */
async function runPayment(id) {
  const { body: order } = await api.order(id, "payer");
  await payAtStripe(api, stripe, order);
  const { paymentId } = await refundAtStripe(api, stripe, order, "succeeded");
  const deliveries = `${webhook.path}/deliveries`;
  await vi.waitUntil(async () => {
    const [newest] = (await api.admin("GET", `${deliveries}?limit=1`)).body.data;
    return newest?.subject === order.no && newest.status === "done";
  }, 30_000);
  const filters = [`campaignId=${id}`, `orderNo=${order.no}`, `cursor=${paymentId}`];
  for (const path of [
    ...[...filters, "status=open", `search=${paymentId}`].map((query) => `/payments?${query}`),
    ...[...filters, "status=failed"].map((query) => `/refunds?${query}`),
    `${deliveries}?status=failed`,
    `/campaigns/${id}/takings`,
  ]) {
    expect(verdict(await api.admin("GET", path)), path).toBe("200");
  }
  await sweepOutbox(nodes[0].engine.store, Date.now());
}

/** Everything that a sale does often, on nodes that must first rebuild their gates. */
async function runSale(id) {
  await restart(stack, tap.wrap, settings);
  await runPayment(id);
  const some = await crowd(30, (index) => api.order(id, `new-${index}`, { key: "first" }));
  expect(tally(some)).toEqual({ 201: 30 });
  // A full batch makes the longest lists, which planners treat differently.
  await placeDirectly(nodes[0], id, named(600, "rush-"));
  const orders = some.map(({ body }) => body);
  const [{ no, userId }] = orders;
  const answers = [
    await api.order(id, userId, { key: "first" }),
    await api.order(id, "regular-7"),
    await api.confirm(orders[1]),
    ...(await crowd(10, (index) => api.confirm(orders[10 + index]))),
    await api.shopper(userId, "POST", `/v1/orders/${no}/cancel`),
    await api.shopper(userId, "GET", `/v1/orders/${no}`),
    await api.shopper(userId, "GET", "/v1/orders"),
    await api.shopper(userId, "GET", `/v1/orders?cursor=${no}`),
    await api.admin("GET", `/campaigns/${id}/orders?userId=${userId}`),
    await api.send("GET", "/v1/campaigns"),
    await api.send("GET", `/v1/campaigns/${id}`),
    await api.send("GET", `/v1/campaigns/${id}/items`),
  ];
  expect(answers.map(verdict).filter((told) => !/^20[01]$/.test(told))).toEqual([]);

  const { available } = await api.stock(id);
  await sql(
    `update orders set due_at = 1, hold_ends_at = 1 where campaign_id = '${id}' and user_id like 'rush-%'`,
  );
  await expect.poll(() => api.stock(id)).toMatchObject({ available: available + 600 });
  await api.admin("POST", `/campaigns/${id}/close`);
  await untilGatesRefuse(api, tap, id);
}

testHotQueries("a sale", {
  stack,
  tap,
  tables,
  build: aBigSale,
  run: runSale,
  isHot: ({ purpose, sql }) =>
    purpose !== "migrate" &&
    /^(select.* from|update|delete from) ["`]/s.test(sql) &&
    !tinyTables.test(sql),
  expected: [
    /request_key/,
    /due_at. <=/,
    /position. >/,
    /^update .orders/,
    /from .payments/,
    /from .refunds/,
    /^select .lane. from .outbox/,
    /^update .outbox/,
    /from .outbox. where .id. >/,
  ],
});

test.each([
  ["a scan", (orders) => orders.where("note", "=", "rare")],
  [
    "a walk over a campaign's orders",
    (orders, id) =>
      orders.where("campaign_id", "=", id).where("position", ">", 0).where("note", "=", "rare"),
  ],
])("the check notices %s", async (_, narrow) => {
  const [{ id }] = await sql("select min(campaign_id) as id from orders");

  const steps = await nodes[0].engine.store.read((session) => {
    const query = narrow(session.db.selectFrom("orders").selectAll(), id).compile();
    return wastefulSteps(dialect, { ...query, connection: session });
  });

  expect(steps).not.toEqual([]);
});
