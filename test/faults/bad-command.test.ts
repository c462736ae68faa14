import { expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { expectStoredAsTold, statusOf } from "../support/shoppers.ts";
import { patient, stackForTest } from "../support/sites.ts";
import { beginsWrite, mentions, SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();

/** Sends Ann's order and 20 others so that they are decided in one batch. */
async function annInABatch(api, id, annsKey) {
  const statements = tap.record();
  const store = tap.hold(beginsWrite);
  const first = api.order(id, "first");
  await store.reached;
  const users = Array.from({ length: 21 }, (_, index) => (index === 7 ? "ann" : `other-${index}`));
  const keyOf = (user) => (user === "ann" ? annsKey : user);
  // A 202 shows that a request is in the lane.
  const queued = await Promise.all(
    users.map((user) => api.orderOnce(id, user, { key: keyOf(user) })),
  );
  expect(tally(queued)).toEqual({ 202: 21 });
  const resends = Promise.all(users.map((user) => api.order(id, user, { key: keyOf(user) })));
  store.release();
  const answers = await resends;
  expect(statements.some((sent) => users.every((user) => mentions(sent, user)))).toBe(true);
  return { ann: answers[7], others: [await first, ...answers.toSpliced(7, 1)] };
}

test("a command that breaks a constraint fails alone", async () => {
  const { api, sql } = await stackForTest(patient, tap.wrap);
  await sql("create unique index a_rule_unknown_to_the_node on orders (request_key)");
  const id = await api.sale({ stock: 23 });
  const earlier = await api.order(id, "bob", { key: "taken" });

  const { ann, others } = await annInABatch(api, id, "taken");

  expect(ann.status).toBe(500);
  expect(tally(others)).toEqual({ 201: 21 });
  const last = await api.order(id, "cat");
  expect(last.status, "the failure consumed nothing").toBe(201);
  await expectStoredAsTold(api, id, [earlier, ...others, last]);
});

test("a command that throws fails alone", async () => {
  const { api, sql } = await stackForTest(patient, tap.wrap);
  const id = await api.sale({ stock: 100, perUserLimit: 2 });
  await api.order(id, "ann");
  await sql("update orders set order_lines = 'not JSON'");

  const { ann, others } = await annInABatch(api, id, "second");

  expect(ann.status).toBe(500);
  expect(tally(others)).toEqual({ 201: 21 });
  expect(await api.stock(id)).toEqual({ total: 100, available: 78, held: 22, sold: 0 });
});

test("an order that cannot be expired keeps no other hold from ending", async () => {
  const { api, sql } = await stackForTest();
  const id = await api.sale({ stock: 21 });
  await api.order(id, "ann");
  const [{ body: other }] = await crowd(20, (index) => api.order(id, `other-${index}`));
  await sql("update orders set order_lines = 'not JSON' where user_id = 'ann'");

  await sql("update orders set due_at = 1, hold_ends_at = 1");

  await expect.poll(() => api.stock(id)).toMatchObject({ available: 20, held: 1 });
  expect(await statusOf(api, other)).toBe("expired");
});
