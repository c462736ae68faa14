import { expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { stream, untilGatesRefuse } from "../support/shoppers.ts";
import { restart, stackForTest } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();
const inMs = (ms) => new Date(Date.now() + ms).toISOString();

test("nodes load a sale that opens soon before anyone asks for it", async () => {
  const stack = await stackForTest();
  const { api, nodes } = stack;
  const id = await api.sale({ opensAt: inMs(50_000) });
  const statements = tap.record();
  const sent = (pattern) =>
    statements.filter((statement) => pattern.test(statement.sql) && mentions(statement, id));

  await restart(stack, tap.wrap);

  await expect.poll(() => nodes.every(({ engine }) => engine.catalogue.lastSeen(id))).toBe(true);
  await expect.poll(() => sent(/from .orders./).length).toBeGreaterThan(0);
  const checks = () => sent(/^select .id., .version./).length;
  const checksSoFar = checks();
  await expect.poll(checks).toBeGreaterThan(checksSoFar + nodes.length);

  // The very first requests are answered with no way to load the campaign, or to decide them.
  tap.hold(({ purpose, sql }) => purpose === "write" || /^select \* from .campaigns./.test(sql));
  const answers = await crowd(2, (index) => api.orderOnce(id, `shopper-${index}`));
  expect(tally(answers)).toEqual({ "409 not_open": 2 });
});

test("a crowd that leans on the door gets in at the opening, and not before", async () => {
  const { api } = await stackForTest();
  const opensAt = inMs(1000);
  const id = await api.sale({ stock: 10, opensAt });

  const answers = await crowd(20, async (index) => {
    for (;;) {
      const sentAt = Date.now();
      const answer = await api.order(id, `shopper-${index}`);
      if (verdict(answer) !== "409 not_open" || sentAt > Date.parse(opensAt)) return answer;
    }
  });

  expect(tally(answers)).toEqual({ 201: 10, "410 all_held": 10 });
  for (const { createdAt } of await api.all(`/campaigns/${id}/orders`)) {
    expect(Date.parse(createdAt)).toBeGreaterThanOrEqual(Date.parse(opensAt));
  }
});

test("refusals after sell-out cost no SQL of their own", async () => {
  const { api } = await stackForTest({}, tap.wrap);
  const id = await api.sale({ stock: 1 });
  await api.confirm((await api.order(id, "ann")).body);
  await untilGatesRefuse(api, tap, id);
  const statements = tap.record();
  const startedAt = performance.now();

  const answers = await stream(2000, 10, (index) => api.order(id, `refused-${index}`));

  expect(tally(answers)).toEqual({ "410 sold_out": 2000 });
  // A machine that stalls leaves the gate stale for a moment, and then a few do get through.
  expect(statements.filter((statement) => mentions(statement, "refused-")).length).toBeLessThan(50);
  // What remains is each node's timers, whose pace has nothing to do with the crowd's.
  const seconds = Math.ceil((performance.now() - startedAt) / 1000);
  expect(statements.length).toBeLessThan(200 + seconds * 30 * api.urls.length);
});
