import { afterAll, expect, onTestFinished, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { stackForTest } from "../support/sites.ts";
import { mentions, outage, SqlTap } from "../support/sql-tap.ts";
import { aBoard } from "../support/task-boards.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const stack = await startStackWithMovableTime({
  ...allowLoopback,
  auditSeconds: "1",
  metricsPort: "0",
});
afterAll(stack.stop);
const { api, sql, nodes } = stack;

const statusOf = async (id) => (await api.admin("GET", `/campaigns/${id}`)).body.status;
const alertsOf = async (id) =>
  (await api.all("/alerts")).filter(({ campaignId }) => campaignId === id);
const metrics = async () => (await fetch(`${nodes[0].metricsUrl}/metrics`)).text();
const auditOf = async (id) => (await sql(`select * from audits where campaign_id = '${id}'`))[0];

/** Makes units out of nothing, which the constraints cannot see. */
const conjure = (id, units) =>
  sql(
    `update items set total = total + ${units}, available = available + ${units} where campaign_id = '${id}'`,
  );

async function untilAuditedAgain(id) {
  const before = Number((await auditOf(id))?.started_at ?? 0);
  await expect.poll(async () => Number((await auditOf(id))?.started_at)).toBeGreaterThan(before);
}

test("a mismatch pauses that campaign once, and alerts by webhook, metric and API until it is fixed", async () => {
  const receiver = await addReceiver(api, { events: ["audit.failed"] }, onTestFinished);
  const [id, sound] = [await api.sale({ title: "Damaged" }), await api.sale()];
  await conjure(id, 5);
  for (const each of [id, sound])
    await api.admin("PATCH", `/campaigns/${each}`, { holdSeconds: 60 });

  await expect.poll(() => alertsOf(id)).toMatchObject([{ title: "Damaged", status: "paused" }]);
  const [{ problems, since }] = await alertsOf(id);
  expect(problems).toEqual([expect.stringContaining('item "a": its counters say total 15')]);
  expect(verdict(await api.order(id, "bob"))).toBe("409 paused");
  expect(await metrics()).toContain(`rushgate_audit_mismatch{campaign="${id}"} 1`);
  await expect
    .poll(receiver.events)
    .toMatchObject([{ type: "audit.failed", data: { campaignId: id } }]);
  const { body: log } = await api.admin("GET", `/log?target=${id}`);
  expect(log.data[0]).toMatchObject({ action: "pauseOnMismatch", actor: { kind: "system" } });

  await api.admin("POST", `/campaigns/${id}/publish`);
  // The same fault reads otherwise once the sale has gone on.
  expect(verdict(await api.order(id, "cat"))).toBe("201");
  await untilAuditedAgain(id);
  await untilAuditedAgain(id);
  expect([await statusOf(id), await statusOf(sound)]).toEqual(["published", "published"]);
  expect(await alertsOf(id)).toMatchObject([{ since }]);
  expect(await receiver.log()).toHaveLength(1);

  await api.admin("POST", `/campaigns/${id}/repair`);
  await expect.poll(() => alertsOf(id)).toEqual([]);
  expect(await metrics()).not.toContain(id);
});

test("while an alert stands, a different mismatch pauses the campaign again", async () => {
  const id = await api.sale();
  await conjure(id, 5);
  await expect.poll(() => alertsOf(id)).toMatchObject([{ type: "mismatch", status: "paused" }]);
  await api.admin("POST", `/campaigns/${id}/publish`);

  await conjure(id, 2);

  await expect.poll(() => statusOf(id)).toBe("paused");
});

test("a refund that waits for an operator is no mismatch, and one in the money or a list pauses nothing", async () => {
  const [owing, damaged] = await crowd(2, () => api.sale({ rules: { shopperRefunds: true } }));
  const { body: order } = await api.confirm((await api.order(owing, "ann")).body);
  expect(verdict(await api.shopper("ann", "POST", `/v1/orders/${order.no}/refund`, {}))).toBe(
    "200",
  );
  await api.order(damaged, "ann");

  await sql(`update orders set amount = 1 where campaign_id = '${damaged}'`);
  await api.admin("GET", `/campaigns/${damaged}/audit`);

  await expect
    .poll(() => alertsOf(damaged))
    .toMatchObject([{ type: "mismatch", status: "published" }]);
  await api.expectCleanAudit(owing);

  const board = await aBoard(api);
  await sql(`delete from hall where campaign_id = '${board.id}'`);
  await expect.poll(() => alertsOf(board.id)).toMatchObject([{ type: "mismatch" }]);
  await untilAuditedAgain(board.id);
  expect(await statusOf(board.id)).toBe("published");
});

test.each([
  ["by an operator", (id) => api.admin("POST", `/campaigns/${id}/close`)],
  ["by its hours", () => stack.advance({ seconds: 100 })],
])("a campaign is audited when it is closed %s", async (_how, close) => {
  const id = await api.sale({ closesAt: stack.inSeconds(100) });
  await untilAuditedAgain(id);
  // As if it had only just been audited, so that nothing but its close makes it due.
  await sql(`update audits set started_at = started_at + 86400000 where campaign_id = '${id}'`);
  await conjure(id, 1);

  await close(id);

  await expect.poll(() => alertsOf(id)).toHaveLength(1);
});

test("damage to a campaign that nobody touches is found in the end", async () => {
  const id = await api.sale();
  await untilAuditedAgain(id);
  await conjure(id, 1);

  await stack.advance({ seconds: 300 });

  await expect.poll(() => statusOf(id)).toBe("paused");
});

/** Keeps the schedule off the campaign, once no audit of it is running. */
async function holdOff(id) {
  const farOff = Date.now() + 86_400_000;
  await expect
    .poll(async () => {
      await sql(`update audits set taken_until = ${farOff}
        where campaign_id = '${id}' and taken_until < started_at + 100000`);
      return Number((await auditOf(id)).taken_until);
    })
    .toBe(farOff);
}

test("an operator's own audit brings the scheduled one forward", async () => {
  const id = await api.sale();
  await untilAuditedAgain(id);
  await conjure(id, 1);

  expect((await api.admin("GET", `/campaigns/${id}/audit`)).body.ok).toBe(false);

  await expect.poll(() => alertsOf(id)).toMatchObject([{ status: "paused" }]);
});

test("after a repair the pause still shows its reason, until a resume puts all the stock on sale again", async () => {
  const id = await api.sale({ stock: 5 });
  await api.order(id, "ann");
  await untilAuditedAgain(id);
  await holdOff(id);
  await conjure(id, -3);
  expect(verdict(await api.order(id, "bob"))).toBe("201");
  await sql(`update audits set taken_until = 0, started_at = 0 where campaign_id = '${id}'`);
  await expect
    .poll(() => alertsOf(id))
    .toMatchObject([
      { problems: expect.arrayContaining([expect.stringContaining("entry 3 does not follow")]) },
    ]);
  await holdOff(id);

  await api.admin("POST", `/campaigns/${id}/repair`);

  const problems = [
    expect.stringContaining("its counters say"),
    expect.stringContaining("entry 3"),
  ];
  const pauseOf = async () => (await api.admin("GET", `/campaigns/${id}`)).body.pause;
  expect(await alertsOf(id)).toMatchObject([{ type: "paused", status: "paused", problems }]);
  expect(await pauseOf()).toMatchObject({ cause: "mismatch", problems });
  expect(await metrics()).toContain(`rushgate_audit_paused{campaign="${id}"} 1`);
  await api.admin("POST", `/campaigns/${id}/pause`);
  expect(await pauseOf()).toMatchObject({ cause: "mismatch" });
  await api.admin("POST", `/campaigns/${id}/publish`);
  expect([await alertsOf(id), await pauseOf()]).toEqual([[], null]);
  const answers = await crowd(5, (index) => api.order(id, `shopper-${index}`));
  expect(tally(answers)).toEqual({ 201: 3, "410 all_held": 2 });
  await api.admin("POST", `/campaigns/${id}/pause`);
  expect(await pauseOf()).toMatchObject({ cause: "operator", by: "RUSHGATE_ADMIN_KEY" });
});

test("a campaign that cannot be audited is counted, and keeps no other from its audit", async () => {
  const tap = new SqlTap();
  const own = await stackForTest({ auditSeconds: "1", metricsPort: "0" }, tap.wrap);
  const ids = await crowd(4, () => own.api.draft());
  const unreadable = ids.slice(0, 3);
  tap.intercept((statement, send) => {
    const isStuck =
      statement.purpose === "snapshot" && unreadable.some((id) => mentions(statement, id));
    return isStuck ? Promise.reject(outage()) : send();
  });
  for (const id of ids) await own.api.admin("POST", `/campaigns/${id}/publish`);

  await expect
    .poll(() => own.sql("select campaign_id from audits where started_at > 0"))
    .toEqual([{ campaign_id: ids[3] }]);
  const scrape = async ({ metricsUrl }) => (await fetch(`${metricsUrl}/metrics`)).text();
  await expect
    .poll(async () => `${await Promise.all(own.nodes.map(scrape))}`)
    .toMatch(/rushgate_audit_errors_total [1-9]/);
});

test("an error in reading alerts, pauses nothing, and is tried again until it has passed", async () => {
  const tap = new SqlTap();
  const own = await stackForTest({ ...allowLoopback, auditSeconds: "1" }, tap.wrap);
  const receiver = await addReceiver(own.api, { events: ["audit.failed"] }, onTestFinished);
  let attempts = 0;
  const allow = tap.intercept(({ purpose, sql, connection }, send) => {
    if (purpose !== "snapshot" || !/from .ledger./.test(sql)) return send();
    attempts += 1;
    return connection.query("select * from a_table_that_cannot_be_read");
  });
  const id = await own.api.sale();

  await expect.poll(() => attempts).toBeGreaterThan(1);

  expect(await own.api.all("/alerts")).toMatchObject([
    {
      type: "unfinished",
      status: "published",
      problems: [expect.stringContaining("a_table_that")],
    },
  ]);
  expect(verdict(await own.api.order(id, "ann"))).toBe("201");
  allow();
  await expect.poll(() => own.api.all("/alerts")).toEqual([]);
  await expect
    .poll(receiver.events)
    .toMatchObject([{ data: { campaignId: id, type: "unfinished" } }]);
});

test("an audit that loses its connection once is begun again, and alerts nobody", async () => {
  const tap = new SqlTap();
  const own = await stackForTest({ auditSeconds: "1" }, tap.wrap);
  let [attempts, errors] = [0, 0];
  for (const { engine } of own.nodes) engine.measures.on("auditError", () => errors++);
  tap.intercept(({ purpose, sql }, send) => {
    if (purpose !== "snapshot" || !/from .ledger./.test(sql) || ++attempts > 1) return send();
    throw outage();
  });
  await own.api.sale();

  await expect.poll(() => attempts).toBeGreaterThan(1);

  expect(errors).toBe(0);
  expect(await own.api.all("/alerts")).toEqual([]);
});
