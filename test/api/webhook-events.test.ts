import { afterAll, expect, onTestFinished, test } from "vitest";
import { crowd } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { startStripe } from "../support/providers/index.ts";
import { anAddress, buy, item } from "../support/shorthand.ts";
import { latch } from "../support/sql-tap.ts";
import { payAtStripe, refundAtStripe } from "../support/stripe-orders.ts";
import { addReceiver, allowLoopback, isSignedWith } from "../support/webhooks.ts";

const stripe = await startStripe();
const { api, sql, advance, stop } = await startStackWithMovableTime({
  ...stripe.settings,
  ...allowLoopback,
  publicUrl: "http://127.0.0.1",
});
afterAll(() => stop().then(stripe.stop));

const aReceiver = (...events) =>
  addReceiver(api, events.length > 0 ? { events } : {}, onTestFinished);
const place = async (id, userId, options) => (await api.order(id, userId, options)).body;
const act = async ({ no }, action, body) =>
  (await api.admin("POST", `/orders/${no}/${action}`, body)).body;

test("nothing is queued when nobody subscribes", async () => {
  await aReceiver("refund.failed");
  await addReceiver(api, { disabled: true }, onTestFinished);
  const before = await sql("select id from outbox order by id");

  const { status } = await api.confirm(await place(await api.sale({ stock: 1 }), "ann"));

  expect(status).toBe(200);
  expect(await sql("select id from outbox order by id")).toEqual(before);
});

test("each transition is sent once, signed, with the order as it was then", async () => {
  const receiver = await aReceiver();
  const id = await api.sale({ holdSeconds: 60 });
  const options = { key: "once", address: anAddress };
  const held = [await place(id, "ann", options), await place(id, "bob"), await place(id, "cat")];
  const [ann, bob, cat] = held;
  await place(id, "ann", options);
  const { body: confirmed } = await api.confirm(ann, "once");
  await api.confirm(ann, "once");
  const later = [await act(ann, "fulfil"), await act(ann, "refund"), await act(bob, "cancel")];
  // Moving the time past the lease of a delivery in progress would have it sent again.
  await receiver.drained();
  await advance({ seconds: 61 });
  await expect.poll(receiver.types).toContain("order.expired");
  await receiver.drained();

  const { body: expired } = await api.shopper("cat", "GET", `/v1/orders/${cat.no}`);
  const events = receiver.events().filter(({ type }) => type.startsWith("order."));
  expect(events).toHaveLength(8);
  for (const order of [...held, confirmed, ...later, expired]) {
    const timestamp = order.history.at(-1)?.at ?? order.createdAt;
    expect(events).toContainEqual({ type: `order.${order.status}`, timestamp, data: order });
  }
  expect(new Set(receiver.ids()).size).toBe(receiver.requests.length);
  for (const request of receiver.requests) {
    expect(request).toMatchObject({
      method: "POST",
      url: "/events?key=in-the-url",
      headers: { "content-type": "application/json" },
    });
    expect(isSignedWith(receiver.secret, request)).toBe(true);
    expect(isSignedWith(receiver.secret, { ...request, body: `${request.body} ` })).toBe(false);
  }
});

test("a free order is confirmed without having been held", async () => {
  const receiver = await aReceiver();

  await place(await api.sale({ items: [item("a", { price: 0 })] }), "ann");

  await receiver.drained();
  expect(receiver.types()).toEqual(["order.confirmed"]);
});

test("a refund of a part is announced, and the order makes no transition", async () => {
  const order = await place(await api.sale({ perUserLimit: 3 }), "ann", buy(["a", 3]));
  await api.confirm(order);
  const receiver = await aReceiver();

  await api.refund(order, buy(["a", 2]));

  await receiver.drained();
  expect(receiver.events()).toMatchObject([
    { type: "refund.created", data: { orderNo: order.no, amount: 200, status: "manual" } },
  ]);
});

test.each(["succeeded", "failed"])("a refund that has %s is announced", async (outcome) => {
  const order = await place(await api.sale(), "ann");
  await payAtStripe(api, stripe, order);
  const receiver = await aReceiver();

  const refund = await refundAtStripe(api, stripe, order, outcome);

  await receiver.drained();
  expect(receiver.types()).toEqual(["order.refunded", "refund.created", `refund.${outcome}`]);
  expect(receiver.events().map(({ data }) => data)).toContainEqual(refund);
});

test("a failed refund that is settled by hand is announced", async () => {
  const order = await place(await api.sale(), "ann");
  await payAtStripe(api, stripe, order);
  const { id } = await refundAtStripe(api, stripe, order, "failed");
  const receiver = await aReceiver();

  await api.admin("POST", `/refunds/${id}/settle`);

  await receiver.drained();
  expect(receiver.events()).toMatchObject([
    { type: "refund.updated", data: { id, status: "manual" } },
  ]);
});

test("an item sells out with its last sale, and a campaign with its last item", async () => {
  const receiver = await aReceiver("item.sold_out", "campaign.sold_out");
  const id = await api.sale({ items: [item("a", { stock: 5 }), item("b", { stock: 1 })] });
  const orders = await crowd(5, (index) => place(id, `user-${index}`));
  await crowd(4, (index) => api.confirm(orders[index]));
  expect(await receiver.log()).toEqual([]);

  await api.confirm(orders[4]);
  await receiver.drained();
  expect(receiver.events()).toMatchObject([
    { type: "item.sold_out", data: { campaignId: id, item: { key: "a" } } },
  ]);

  await api.confirm(await place(id, "ann", buy(["b", 1])));
  await receiver.drained();
  expect(receiver.types()).toEqual(["campaign.sold_out", "item.sold_out", "item.sold_out"]);

  await act(orders[0], "refund", { restock: true });
  await api.confirm(await place(id, "bob"));
  await receiver.drained();
  expect(receiver.types().filter((type) => type === "campaign.sold_out")).toHaveLength(2);
});

test("each endpoint gets the types that it asks for, under its own secret", async () => {
  const [all, some] = [await aReceiver(), await aReceiver("order.confirmed")];
  const id = await api.sale();
  await api.confirm(await place(id, "ann"));
  await api.admin("PATCH", some.path, { events: ["order.cancelled"] });
  await api.confirm(await place(id, "bob"));
  await act(await place(id, "cat"), "cancel");

  await Promise.all([all.drained(), some.drained()]);

  expect(all.requests).toHaveLength(6);
  expect(some.types()).toEqual(["order.cancelled", "order.confirmed"]);
  expect(isSignedWith(all.secret, some.requests[0])).toBe(false);
});

test("a crowd's events go out once each, however many nodes send them", async () => {
  const receiver = await aReceiver("order.held");
  const id = await api.sale({ stock: 150 });

  const orders = await crowd(150, (index) => place(id, `user-${index}`));

  await receiver.drained();
  const numbers = (list) => list.map(({ no }) => no).sort();
  expect(numbers(receiver.events().map(({ data }) => data))).toEqual(numbers(orders));
});

test("a slow endpoint delays no other, and no order", async () => {
  const [slow, quick] = [await aReceiver("order.held"), await aReceiver("order.held")];
  const answer = latch();
  slow.reply = () => answer.opened.then(() => [204]);
  const id = await api.sale({ stock: 50 });

  await crowd(50, (index) => place(id, `user-${index}`));

  await quick.drained();
  expect(quick.requests).toHaveLength(50);
  expect((await slow.log()).flatMap(({ attempts }) => attempts)).toEqual([]);
  expect(slow.requests.length).toBeLessThanOrEqual(16 * api.urls.length);
  answer.open();
  await slow.drained();
  expect(slow.requests).toHaveLength(50);
});
