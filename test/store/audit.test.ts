import { afterAll, expect, test } from "vitest";
import { startStack } from "../support/stack.ts";

const { api, sql, stop } = await startStack();
afterAll(stop);

/** Ledger entries: 1 stock, 2 to 4 the orders of Ann, Bob and Cat, 5 Bob pays, 6 Cat cancels. */
async function aSaleWithHistory() {
  const id = await api.sale({ stock: 10 });
  await api.order(id, "ann");
  const [bobs, cats] = [await api.order(id, "bob"), await api.order(id, "cat")];
  await api.confirm(bobs.body);
  await api.admin("POST", `/orders/${cats.body.no}/cancel`);
  await api.expectCleanAudit(id);
  return id;
}

test.each([
  ["a unit moved between counters", "update items set available = 9, sold = 0", "true"],
  ["stock added behind the ledger", "update items set available = 9, total = 11", "true"],
  ["a deleted item", "delete from items", "true"],
  ["a held order marked as paid", "update orders set status = 'confirmed'", "user_id = 'ann'"],
  ["a cancelled order revived", "update orders set status = 'confirmed'", "user_id = 'cat'"],
  ["a status that does not exist", "update orders set status = 'lost'", "user_id = 'cat'"],
  [
    "two orders whose statuses were swapped",
    "update orders set status = case user_id when 'bob' then 'cancelled' else 'confirmed' end",
    "user_id <> 'ann'",
  ],
  ["a changed amount", "update orders set amount = 1", "user_id = 'bob'"],
  ["a hold that never ends", "update orders set hold_ends_at = null", "user_id = 'ann'"],
  ["a hold that never falls due", "update orders set due_at = null", "user_id = 'ann'"],
  ["an order that cannot be read", "update orders set order_lines = '{'", "user_id = 'bob'"],
  ["a deleted held order", "delete from orders", "user_id = 'ann'"],
  ["a deleted paid order", "delete from orders", "user_id = 'bob'"],
  ["a deleted cancelled order", "delete from orders", "user_id = 'cat'"],
  ["a deleted first ledger entry", "delete from ledger", "seq = 1"],
  ["a deleted ledger entry", "delete from ledger", "seq = 3"],
  ["a deleted last ledger entry", "delete from ledger", "seq = 6"],
  ["deleted ledger entries that cancel out", "delete from ledger", "seq in (4, 6)"],
  ["an altered change in the ledger", "update ledger set held_change = 2", "seq = 2"],
  ["an altered count in the ledger", "update ledger set available = 5", "seq = 3"],
  ["a ledger entry given to another order", "update ledger set order_no = 'OTHER'", "seq = 2"],
])("the audit finds %s", async (_, tampering, rows) => {
  const [id, untouched] = [await aSaleWithHistory(), await api.sale()];

  await sql(`${tampering} where campaign_id = '${id}' and ${rows}`);

  const { body } = await api.admin("GET", `/campaigns/${id}/audit`);
  expect(body).toEqual({ ok: false, problems: expect.arrayContaining([expect.any(String)]) });
  await api.expectCleanAudit(untouched);
});
