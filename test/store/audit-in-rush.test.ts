import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { crowd } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";

/** A closed sale with a mismatch, whose audit is long: it stays at its first read until released. */
async function aLongAudit() {
  const tap = new SqlTap();
  const stack = await startStackWithMovableTime({ auditSeconds: "1", metricsPort: "0" }, tap.wrap);
  onTestFinished(stack.stop);
  const { api, nodes, sql } = stack;
  // Each node counts its own crowd, and has its own patience.
  for (const other of nodes.splice(1)) await other.stop();
  api.urls = [nodes[0].url];
  const id = await api.draft();
  await sql(`update items set total = total + 1, available = available + 1`);
  const connections = [];
  const holdNext = () =>
    tap.hold((statement) => {
      const isAudit = statement.purpose === "snapshot" && mentions(statement, id);
      if (isAudit) connections.push(statement.connection);
      return isAudit;
    });
  const held = holdNext();
  await api.admin("POST", `/campaigns/${id}/publish`);
  await api.admin("POST", `/campaigns/${id}/close`);
  await held.reached;
  let shoppers = 0;
  const rush = () => crowd(100, () => api.order(id, `shopper-${shoppers++}`));
  const isDropped = () => !connections.at(-1).isOpen();

  return {
    stack,
    held,
    holdNext,
    isDropped,
    alerts: () => api.all("/alerts"),
    metrics: async () => (await fetch(`${nodes[0].metricsUrl}/metrics`)).text(),
    rushUntilDropped: () => expect.poll(() => rush().then(isDropped), { interval: 1 }).toBe(true),
    async keepFor(milliseconds, work = rush) {
      for (const end = Date.now() + milliseconds; Date.now() < end; ) await work();
    },
    trickle: () => api.order(id, `shopper-${shoppers++}`).then(() => sleep(50)),
  };
}

test("a long audit is dropped in a rush, as no error, and is done afterwards", async () => {
  const audit = await aLongAudit();

  await audit.rushUntilDropped();
  audit.held.release();

  await expect.poll(audit.alerts).toMatchObject([{ problems: [expect.stringContaining("total")] }]);
  expect(await audit.metrics()).toContain("rushgate_audit_errors_total 0");
});

test("a few shoppers do not disturb it", async () => {
  const audit = await aLongAudit();

  await audit.keepFor(1000, audit.trickle);

  expect(audit.isDropped()).toBe(false);
});

test("after twelve intervals of giving way, it runs whatever the crowd", async () => {
  const audit = await aLongAudit();
  await audit.rushUntilDropped();
  await audit.stack.advance({ seconds: 12 });
  const again = audit.holdNext();
  audit.held.release();
  await again.reached;

  await audit.keepFor(2000);
  expect(audit.isDropped()).toBe(false);
  again.release();

  await expect.poll(audit.alerts).toHaveLength(1);
});
