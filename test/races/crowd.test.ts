import { afterAll, expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

test("5,000 shoppers race for 100, and exactly 100 win", async () => {
  const id = await api.sale({ stock: 100 });

  const answers = await crowd(5000, (index) => api.order(id, `shopper-${index}`));

  expect(tally(answers)).toEqual({ 201: 100, "410 all_held": 4900 });
  const told = answers.filter(({ status }) => status === 201).map(({ body }) => body.no);
  const stored = (await api.all(`/campaigns/${id}/orders`)).map(({ no }) => no);
  expect(stored.sort()).toEqual(told.sort());
  expect(await api.stock(id)).toEqual({ total: 100, available: 0, held: 100, sold: 0 });
  await api.expectCleanAudit(id);
});

test("when there is one for everybody, nobody is turned away", async () => {
  const id = await api.sale({ stock: 3000 });

  const answers = await crowd(3000, (index) => api.order(id, `shopper-${index}`));

  expect(tally(answers)).toEqual({ 201: 3000 });
  await api.expectCleanAudit(id);
});

test("nobody is turned away for requests that are queued ahead of them and then fail", async () => {
  const id = await api.sale({ stock: 10 });

  const answers = await crowd(40, (index) =>
    api.order(id, `shopper-${index}`, { expectedAmount: index < 30 ? 90 : 100 }),
  );

  expect(tally(answers.slice(30))).toEqual({ 201: 10 });
  expect(await api.stock(id)).toMatchObject({ available: 0, held: 10 });
});
