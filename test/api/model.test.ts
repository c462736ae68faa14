import fc from "fast-check";
import { afterAll, expect, onTestFailed, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { SaleModel } from "../support/sale-model.ts";
import { stackName } from "../support/stack.ts";

const seed = Number(process.env.RUSHGATE_TEST_SEED ?? 1);
const numRuns = Number(process.env.RUSHGATE_TEST_RUNS ?? 20);
const shrinkingMs = 30_000;

const { api, advance, levelGate, stop } = await startStackWithMovableTime();
afterAll(stop);

// Few shoppers, keys and references, and little stock, so that commands run into each other.
const oneOf = fc.constantFrom;
const between = (min, max) => fc.integer({ min, max });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const itemKey = oneOf("a", "b");
const price = oneOf(100, 250, 999, 0);
const limit = oneOf(null, null, 2, 3, 5);
const anItem = (key) =>
  record({ key: oneOf(key), name: oneOf(key), price, stock: between(2, 8), perUserLimit: limit });

// Waits are whole hours and holds are not, so the real time that a run takes decides nothing.
const terms = record({
  holdSeconds: oneOf(1800, 5400),
  perUserLimit: limit,
  items: fc.tuple(anItem("a"), anItem("b")),
});

const kind = (weight, type, fields = {}) => ({
  weight,
  arbitrary: record({ type: oneOf(type), ...fields }),
});
/** Picks an order, counting back from the latest. */
const back = between(0, 3);

const command = fc.oneof(
  kind(12, "order", {
    userId: oneOf("ann", "bob", "cat"),
    key: between(1, 12).map((number) => `key-${number}`),
    lines: fc.array(record({ item: itemKey, quantity: oneOf(1, 1, 2) }), {
      minLength: 1,
      maxLength: 3,
    }),
  }),
  kind(3, "repeat", { back }),
  kind(8, "confirm", { back, reference: oneOf("x", "y", "z"), offBy: oneOf(0, 0, 0, 0, 1) }),
  kind(4, "cancel", { back }),
  kind(2, "fulfil", { back }),
  kind(3, "refund", { back, restock: oneOf(true, false, undefined) }),
  kind(3, "editItem", { item: itemKey, change: record({ stock: between(0, 10) }) }),
  kind(1, "editItem", { item: itemKey, change: record({ price }) }),
  kind(1, "editItem", { item: itemKey, change: record({ perUserLimit: limit }) }),
  kind(1, "editLimit", { perUserLimit: limit }),
  kind(1, "pause"),
  kind(3, "resume"),
  kind(2, "wait", { seconds: oneOf(3600) }),
);

const send = {
  order: (id, { userId, key, lines }) => api.order(id, userId, { key, lines }),
  confirm: (_, { order, reference, amount }) => api.confirm(order, reference, amount),
  cancel: (_, { order }) => api.shopper(order.userId, "POST", `/v1/orders/${order.no}/cancel`),
  fulfil: (_, { order }) => api.admin("POST", `/orders/${order.no}/fulfil`),
  refund: (_, { order, restock }) => api.admin("POST", `/orders/${order.no}/refund`, { restock }),
  editItem: (id, { item, change }) => api.admin("PATCH", `/campaigns/${id}/items/${item}`, change),
  editLimit: (id, { perUserLimit }) => api.admin("PATCH", `/campaigns/${id}`, { perUserLimit }),
  pause: (id) => api.admin("POST", `/campaigns/${id}/pause`),
  resume: (id) => api.admin("POST", `/campaigns/${id}/publish`),
};

/** Turns a choice of order into that order. With no orders yet, there is nothing to do. */
function aim(step, { orders }) {
  if (step.back === undefined) return step;
  if (orders.length === 0) return undefined;
  const order = orders.at(-1 - (step.back % orders.length));
  if (step.type !== "repeat") return { ...step, order, amount: order.amount + (step.offBy ?? 0) };
  const lines = Object.entries(order.units).map(([item, quantity]) => ({ item, quantity }));
  return { type: "order", userId: order.userId, key: order.key, lines };
}

const essence = ({ no, userId, status, amount, lines, units }) => ({
  no,
  userId,
  status,
  amount,
  units: units ?? Object.fromEntries(lines.map(({ item, quantity }) => [item, quantity])),
});

function expectAnswer(answer, { refusals, status, order }, label) {
  expect(refusals ?? [`${status}`], label).toContain(verdict(answer));
  if (!order) return;
  // The number is the one thing that the model cannot foresee.
  order.no ??= answer.body.no;
  expect(essence(answer.body), label).toEqual(essence(order));
}

async function play(saleTerms, steps) {
  const id = await api.sale(saleTerms);
  const model = new SaleModel(saleTerms);
  const items = async () => (await api.admin("GET", `/campaigns/${id}`)).body.items;

  for (const [index, chosen] of steps.entries()) {
    const step = aim(chosen, model);
    if (!step) continue;
    const label = `step ${index}, ${JSON.stringify(chosen)}`;
    const expected = model[step.type](step);
    const counters = saleTerms.items.map(({ key }) => model.counters(key));
    if (step.type === "wait") {
      await advance(step);
      await expect.poll(items, { message: label }).toMatchObject(counters);
      await levelGate(id);
    } else {
      expectAnswer(await send[step.type](id, step), expected, label);
      expect(await items(), label).toMatchObject(counters);
    }
  }

  const stored = await api.all(`/campaigns/${id}/orders`);
  expect(stored.map(essence)).toEqual(model.orders.map(essence));
  await api.expectCleanAudit(id);
}

test("random commands get the answers and counts of an independent model", {
  timeout: 120_000 + numRuns * 5000,
}, async () => {
  onTestFailed(() =>
    console.error(
      `To replay: RUSHGATE_TEST_SEED=${seed} RUSHGATE_TEST_RUNS=${numRuns} ` +
        `npx vitest run --project ${stackName} test/api/model.test.ts`,
    ),
  );
  let shrinkUntil = Number.POSITIVE_INFINITY;
  const steps = fc.array(command, { maxLength: 100, size: "max" });

  const agrees = fc.asyncProperty(terms, steps, async (...run) => {
    // Shrinking over HTTP is slow. Once its time is up, the smallest failure so far is reported.
    if (performance.now() > shrinkUntil) return;
    await play(...run).catch((error) => {
      shrinkUntil = Math.min(shrinkUntil, performance.now() + shrinkingMs);
      throw error;
    });
  });

  await fc.assert(agrees, { seed, numRuns, unbiased: true });
});
