import { afterAll, expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { numbersWon, statusOf, untilGatesRefuse } from "../support/shoppers.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, stop } = await startStack({}, tap.wrap);
afterAll(stop);

const act = (action) => (_id, order) => api.admin("POST", `/orders/${order.no}/${action}`);

test.each([
  ["a cancel", act("cancel")],
  ["a refund", (id, order) => api.confirm(order).then(() => act("refund")(id, order))],
  ["a restock", (id) => api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 2 })],
])("the unit freed by %s goes to one of the next crowd", async (_, release) => {
  const id = await api.sale({ stock: 1 });
  const { body: order } = await api.order(id, "ann");
  await untilGatesRefuse(api, tap, id);

  expect((await release(id, order)).status).toBe(200);
  const answers = await crowd(100, (index) => api.order(id, `shopper-${index}`));

  expect(tally(answers)).toEqual({ 201: 1, "410 all_held": 99 });
  await api.expectCleanAudit(id);
});

test("the unit freed by an expired hold is on sale again", async () => {
  const id = await api.sale({ stock: 1, holdSeconds: 1 });
  const { body: order } = await api.order(id, "ann");

  const bobsOrder = () => api.order(id, "bob", { key: "once" });
  await expect.poll(async () => (await bobsOrder()).status).toBe(201);

  const next = await bobsOrder();
  expect(Date.parse(next.body.createdAt)).toBeGreaterThanOrEqual(Date.parse(order.holdUntil));
  expect(await statusOf(api, order)).toBe("expired");
});

test("stock that is taken and given back over and over is all there at the end", async () => {
  const id = await api.sale({ stock: 10 });

  await crowd(40, async (shopper) => {
    for (let round = 0; round < 15; round++) {
      const { status, body } = await api.order(id, `fickle-${shopper}-${round % 5}`);
      if (status === 201) expect((await act("cancel")(id, body)).status).toBe(200);
    }
  });
  const last = await crowd(50, (index) => api.order(id, `shopper-${index}`));

  expect(numbersWon(last)).toHaveLength(10);
  await api.expectCleanAudit(id);
});
