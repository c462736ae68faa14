import { afterAll, expect, test } from "vitest";
import { startPayingShop } from "../support/paying-shop.ts";
import { runCli } from "../support/processes.ts";
import { buy } from "../support/shorthand.ts";

const shop = await startPayingShop();
const { api, nodes } = shop;
afterAll(shop.stop);

const { store } = nodes[0].engine;
const write = (statement) => store.transaction((session) => session.query(statement));

/** Ann paid 300 and had 100 back. Bob paid 100. Cat's hold has a payment that was declined. */
async function aSaleWithMoney() {
  const { id, order, payment } = await shop.purchase("stripe", {}, buy(["a", 3]));
  await shop.refund(order, buy(["a", 1]));
  const bobs = await shop.begin(await shop.hold(id, "bob"), "stripe");
  await shop.pay(bobs);
  const cats = await shop.begin(await shop.hold(id, "cat"), "stripe");
  await shop.providers.stripe.decline(cats);
  await shop.providers.stripe.notify(cats);
  await shop.untilRefunds(order, { status: "succeeded" });
  await api.expectCleanAudit(id);
  const rows = Object.entries({ ann: payment, bob: bobs, cat: cats }).map(([name, { orderNo }]) => [
    name,
    `order_no = '${orderNo}'`,
  ]);
  return { id, order, rows: Object.fromEntries(rows) };
}

test.each([
  ["a changed capture", "update payments set captured = 150", "bob"],
  ["money kept that bought nothing", "update payments set pays_for = null", "bob"],
  ["money in another currency", "update payments set captured_currency = 'JPY'", "bob"],
  ["a deleted payment", "delete from payments", "bob"],
  ["a deleted payment that has a refund", "delete from payments", "ann"],
  ["a paid payment with no money", "update payments set status = 'paid'", "cat"],
  ["a changed sum of refunds", "update payments set refunded = 0", "ann"],
  ["a changed refund", "update refunds set amount = 99", "ann"],
  ["a deleted refund", "delete from refunds", "ann"],
])("the audit finds %s", async (_, tampering, whose) => {
  const { id, rows } = await aSaleWithMoney();

  await write(`${tampering} where ${rows[whose]}`);

  const { body } = await api.admin("GET", `/campaigns/${id}/audit`);
  expect(body).toEqual({ ok: false, problems: expect.arrayContaining([expect.any(String)]) });
});

test("the database refuses refunds beyond the capture, and two payments for one order", async () => {
  const { id, order, rows } = await aSaleWithMoney();

  for (const change of ["refunded = 101", "refunded = -1", `pays_for = '${order.no}'`]) {
    await expect(write(`update payments set ${change} where ${rows.bob}`)).rejects.toMatchObject({
      fault: "rejected",
    });
  }

  await api.expectCleanAudit(id);
});

test("`rushgate audit` prints the money, and a refund that is still owed is no mismatch", async () => {
  const [sound, owing] = [await aSaleWithMoney(), await aSaleWithMoney()];
  await write(`update refunds set status = 'failed' where ${owing.rows.ann}`);
  const { dataDir, databaseUrl } = shop.given;

  const { code, stdout } = await runCli(["audit", sound.id, owing.id], {
    given: databaseUrl ? { databaseUrl } : { dataDir },
  });

  expect(code).toBe(0);
  expect(stdout).toMatch(/captured \D+4\.00, refunded \D+1\.00, still to refund \D+0\.00/);
  expect(stdout).toMatch(/captured \D+4\.00, refunded \D+0\.00, still to refund \D+1\.00/);
});
