import { afterAll, expect, test } from "vitest";
import { startStack } from "../support/stack.ts";

const { api, nodes, sql, stop } = await startStack();
afterAll(stop);

const { store } = nodes[0].engine;
const write = (statement) => store.transaction((session) => session.query(statement));

test.each([
  ["available = -1, held = 11", "stock_is_not_negative"],
  ["available = 11, held = -1", "stock_is_not_negative"],
  ["available = 11, sold = -1", "stock_is_not_negative"],
  ["available = 9", "stock_adds_up"],
  ["sold = 1", "stock_adds_up"],
  ["total = 11", "stock_adds_up"],
  ["held = null", "held"],
])("the database refuses %s for a stock of 10", async (assignments, cause) => {
  const id = await api.sale({ stock: 10 });

  await expect(
    write(`update items set ${assignments} where campaign_id = '${id}'`),
  ).rejects.toMatchObject({ fault: "rejected", message: expect.stringContaining(cause) });

  expect(await api.stock(id)).toEqual({ total: 10, available: 10, held: 0, sold: 0 });
});

test.each([
  ["order under one shopper's key", "orders", { no: "ANOTHER", position: 99 }],
  ["ledger entry with one number", "ledger", {}],
])("the database refuses a second %s", async (_, table, changes) => {
  const id = await api.sale();
  await api.order(id, "ann");
  const [row] = await sql(`select * from ${table} where campaign_id = '${id}'`);

  const copying = store.transaction((session) => session.insert(table, [{ ...row, ...changes }]));

  await expect(copying).rejects.toMatchObject({ fault: "rejected" });
});

test("a transaction that breaks a constraint keeps none of its earlier writes", async () => {
  const id = await api.sale();

  const writing = store.transaction(async (session) => {
    await session.query(`update campaigns set title = 'Changed' where id = '${id}'`);
    await session.query(`update items set available = -1 where campaign_id = '${id}'`);
  });

  await expect(writing).rejects.toMatchObject({ fault: "rejected" });
  expect((await api.admin("GET", `/campaigns/${id}`)).body.title).toBe("A sale");
});
