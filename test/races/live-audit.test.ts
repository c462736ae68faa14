import { afterAll, expect, test } from "vitest";
import { tally } from "../support/api.ts";
import { stream } from "../support/shoppers.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, stop } = await startStack({}, tap.wrap);
afterAll(stop);

test("audits during a sale with orders, confirms, cancels and expiries are clean", async () => {
  const id = await api.sale({ stock: 2000, holdSeconds: 1 });
  const reports = [];

  const answers = await stream(1200, 40, async (index) => {
    const answer = await api.order(id, `shopper-${index}`);
    if (index % 5 === 0) await api.confirm(answer.body);
    if (index % 5 === 1) await api.admin("POST", `/orders/${answer.body.no}/cancel`);
    if (index % 150 === 75) reports.push((await api.admin("GET", `/campaigns/${id}/audit`)).body);
    return answer;
  });

  expect(tally(answers)).toEqual({ 201: 1200 });
  expect(reports).toEqual(Array(8).fill({ ok: true, problems: [] }));
});

test("an audit holds up no order, and sees none that commits while it reads", async () => {
  const id = await api.sale();
  const { body: order } = await api.order(id, "ann");
  const ledgerRead = tap.hold(({ purpose, sql }) => purpose === "snapshot" && /ledger/.test(sql));
  const auditing = api.admin("GET", `/campaigns/${id}/audit`);
  await ledgerRead.reached;

  expect((await api.order(id, "bob")).status).toBe(201);
  expect((await api.confirm(order)).status).toBe(200);
  ledgerRead.release();

  expect((await auditing).body).toEqual({ ok: true, problems: [] });
});
