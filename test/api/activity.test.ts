import { afterAll, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { patient } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, nodes, stop } = await startStack(patient, tap.wrap);
afterAll(stop);

const activityOf = async (id, node = api) =>
  (await node.admin("GET", `/campaigns/${id}/activity`)).body;

function totalsOf({ seconds }) {
  const totals = {};
  for (const { orders, refusals } of seconds) {
    for (const [name, count] of Object.entries({ orders, ...refusals })) {
      totals[name] = (totals[name] ?? 0) + count;
    }
  }
  return totals;
}

test("every node shows the orders and refusals of all nodes, for that campaign alone", async () => {
  const [id, quiet] = [await api.sale({ stock: 4 }), await api.sale()];
  await api.order(id, "ann", { key: "same" });
  await api.order(id, "ann", { key: "same" });
  await api.order(id, "ann");

  const answers = await crowd(10, (index) => api.order(id, `user-${index}`));

  expect(tally(answers)).toEqual({ 201: 3, "410 all_held": 7 });
  for (const { url } of nodes) {
    await expect
      .poll(async () => totalsOf(await activityOf(id, new Api(url))))
      .toEqual({ orders: 4, limit_reached: 1, all_held: 7 });
  }
  expect(totalsOf(await activityOf(quiet))).toEqual({ orders: 0 });
});

test("there is an entry for each second of two minutes, oldest first", async () => {
  const { seconds } = await activityOf(await api.draft());

  const times = seconds.map(({ at }) => Date.parse(at));

  expect(times).toEqual(Array.from({ length: 120 }, (_, index) => times[0] + index * 1000));
  expect(Math.abs(Date.now() - times.at(-1))).toBeLessThan(30_000);
});

test("the queue's depth is the orders that wait for the database", async () => {
  const id = await api.sale();
  const stall = tap.hold((statement) => mentions(statement, "waiting-"));

  const answers = crowd(5, (index) => api.order(id, `waiting-${index}`));

  await expect.poll(() => activityOf(id)).toMatchObject({ queueDepth: 5 });
  stall.release();
  expect(tally(await answers)).toEqual({ 201: 5 });
  await expect.poll(() => activityOf(id)).toMatchObject({ queueDepth: 0 });
});

test("a campaign that does not exist has none", async () => {
  expect(verdict(await api.admin("GET", "/campaigns/absent/activity"))).toBe("404 not_found");
});
