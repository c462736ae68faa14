import { afterEach, expect, test, vi } from "vitest";
import { verdict } from "../support/api.ts";
import { statusOf } from "../support/shoppers.ts";
import { stackForTest } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();
const hourMs = 3_600_000;
afterEach(() => vi.restoreAllMocks());

/** Moves the clock of this process, and so of its nodes. The database server keeps the true time. */
function skewClock(ms) {
  const trueNow = Date.now;
  vi.spyOn(Date, "now").mockImplementation(() => trueNow() + ms);
  return trueNow;
}

test("a node whose clock is ahead expires nobody early, and opens nothing early", async () => {
  const trueNow = skewClock(hourMs);
  const { api } = await stackForTest({}, tap.wrap);
  const id = await api.sale({ holdSeconds: 300 });
  const later = await api.sale({ opensAt: new Date(trueNow() + hourMs / 2).toISOString() });

  const { body: order } = await api.order(id, "ann");
  const statements = tap.record();
  const polls = () => statements.filter(({ sql }) => /due_at. <=/.test(sql)).length;
  await expect.poll(polls).toBeGreaterThan(6);

  expect(await statusOf(api, order)).toBe("held");
  expect(Date.parse(order.holdUntil)).toBeLessThanOrEqual(trueNow() + 300_000);
  expect(verdict(await api.order(later, "ann"))).toBe("409 not_open");
  expect(Date.parse((await api.send("GET", "/v1/time")).body.now)).toBeLessThanOrEqual(trueNow());
});

test("a node whose clock is behind still opens sales and ends holds", async () => {
  const trueNow = skewClock(-hourMs);
  const { api } = await stackForTest();
  const id = await api.sale({ holdSeconds: 1, opensAt: new Date(trueNow() - 1000).toISOString() });

  const answer = await api.order(id, "ann");

  expect(verdict(answer)).toBe("201");
  await expect.poll(() => statusOf(api, answer.body)).toBe("expired");
});

test("a hold that a node wrongly finds due is checked again under the lock", async () => {
  const { api, nodes } = await stackForTest({}, tap.wrap);
  const id = await api.sale({ holdSeconds: 300 });
  const { body: order } = await api.order(id, "ann");
  const statements = tap.record();

  const { clock } = nodes[0].engine;
  vi.spyOn(clock, "now").mockReturnValue(clock.now() + hourMs);

  const attempts = () =>
    statements.filter((sent) => sent.purpose === "write" && mentions(sent, order.no)).length;
  await expect.poll(attempts).toBeGreaterThan(2);
  expect(await statusOf(api, order)).toBe("held");
});

test("an operator's command is carried out just after the database's clock has stepped forward", async () => {
  let aheadMs = 0;
  const { api } = await stackForTest({}, (dialect) => ({
    ...dialect,
    now: async (connection) => (await dialect.now(connection)) + aheadMs,
  }));
  const id = await api.sale();

  for (const stock of [11, 12, 13]) {
    aheadMs += 600_000;
    expect(verdict(await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock }))).toBe("200");
  }
});
