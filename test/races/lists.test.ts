import { afterAll, expect, test } from "vitest";
import { basicRules } from "../../src/core/rules/basic-rules.ts";
import { crowd, tally, verdict } from "../support/api.ts";
import { listSteps } from "../support/lists.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { stream } from "../support/shoppers.ts";
import { done } from "../support/task-boards.ts";

const { api, nodes, advance, stop } = await startStackWithMovableTime();
afterAll(stop);

const { enter, join, withdraw } = listSteps(api);
const waitlist = { offerSeconds: 3600 };
const entriesOf = async (id) => (await api.all(`/campaigns/${id}/entries`)).reverse();
const statusesOf = async (id) => (await entriesOf(id)).map(({ status }) => status);

test("a script that orders flat out wins none of 100 returned units while people wait who fit", async () => {
  const id = await api.sale({ stock: 100, waitlist });
  const orders = await crowd(100, (index) => done(api.order(id, `owner-${index}`)));
  await Promise.all(orders.slice(0, 50).map((order) => done(api.confirm(order))));
  await crowd(110, (index) => join(id, `waiter-${index}`));
  const answers = [];
  let [isOver, sent] = [false, 0];
  const script = crowd(8, async () => {
    while (!isOver) answers.push(await api.order(id, `script-${sent++}`));
  });

  try {
    await stream(50, 5, (index) => done(api.refund(orders[index])));
    await stream(25, 5, (index) =>
      done(api.admin("POST", `/orders/${orders[50 + index].no}/cancel`)),
    );
    await advance({ seconds: 301 });
    await expect
      .poll(() => statusesOf(id))
      .toEqual([...Array(100).fill("offered"), ...Array(10).fill("waiting")]);
  } finally {
    isOver = true;
    await script;
  }

  expect(answers.length).toBeGreaterThan(20);
  expect(answers.map(verdict).filter((each) => !/^410|^503/.test(each))).toEqual([]);
  expect(await api.stock(id)).toEqual({ total: 100, available: 0, held: 100, sold: 0 });
  await api.expectCleanAudit(id);
});

test("a lapse that races a payment gives the unit to the payer or to the next, never to both", async () => {
  const id = await api.sale({ stock: 0, waitlist: { offerSeconds: 600 } });
  await crowd(60, (index) => join(id, `waiter-${index}`));
  await done(api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 30 }));
  const offers = await api.all(`/campaigns/${id}/orders`);
  // The timer's own command is sent beside each payment, so that they do meet.
  const lapse = ({ no }) => nodes.at(-1).engine.settle(id, basicRules.wakeOrder, { no }, {});

  const payments = await stream(30, 3, async (index) => {
    if (index === 10) await advance({ seconds: 601 });
    return (await Promise.all([api.confirm(offers[index]), lapse(offers[index])]))[0];
  });

  const paid = payments.filter(({ status }) => status === 200).length;
  expect([paid > 0, paid < 30]).toEqual([true, true]);
  const statuses = await statusesOf(id);
  const countOf = (status) => statuses.filter((each) => each === status).length;
  expect(["bought", "lapsed", "offered", "waiting"].map(countOf)).toEqual([
    paid,
    30 - paid,
    30 - paid,
    paid,
  ]);
  expect(await api.stock(id)).toEqual({ total: 30, available: 0, held: 30 - paid, sold: paid });
  await api.expectCleanAudit(id);
});

test("a withdrawal that races an offer passes the unit on once", async () => {
  const id = await api.sale({ stock: 30, waitlist });
  const orders = await crowd(30, (index) => done(api.order(id, `owner-${index}`)));
  await crowd(30, (index) => join(id, `leaver-${index}`));
  const leavers = await entriesOf(id);
  await crowd(35, (index) => join(id, `stayer-${index}`));

  const answers = await stream(30, 3, async (index) => {
    const calls = [
      () => api.admin("POST", `/orders/${orders[index].no}/cancel`),
      () => withdraw(leavers[index]),
      () => withdraw(leavers[index]),
    ];
    return Promise.all((index % 2 ? calls : calls.reverse()).map((call) => call()));
  });

  expect(tally(answers.flat())).toEqual({ 200: 90 });
  expect(await statusesOf(id)).toEqual([
    ...Array(30).fill("withdrawn"),
    ...Array(30).fill("offered"),
    ...Array(5).fill("waiting"),
  ]);
  expect(await api.stock(id)).toEqual({ total: 30, available: 0, held: 30, sold: 0 });
  await api.expectCleanAudit(id);
});

test("one person who enters many times at once has one entry", async () => {
  const id = await api.sale({ stock: 0, waitlist });

  const others = await crowd(20, () => enter(id, "ann"));
  const repeats = await crowd(20, () => enter(id, "bob", { key: "same" }));

  expect(tally(others)).toEqual({ 201: 1, "409 limit_reached": 19 });
  expect(tally(repeats)).toEqual({ 201: 20 });
  expect(await entriesOf(id)).toHaveLength(2);
});
