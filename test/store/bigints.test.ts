import { afterAll, expect, test } from "vitest";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const { store } = nodes[0].engine;

const readAmount = (no) =>
  store.read(({ db }) =>
    db.selectFrom("confirmations").select("amount").where("order_no", "=", no).execute(),
  );

test.each([0, -1, 2 ** 31, 2 ** 32 + 1, 2 ** 53 - 1, 1 - 2 ** 53])(
  "%i is read back as the same number",
  async (amount) => {
    const row = { order_no: `${amount}`, reference: "r", amount, at: 0, refusal: null };

    await store.transaction((session) => session.insert("confirmations", [row]));

    expect(await readAmount(row.order_no)).toEqual([{ amount }]);
  },
);

test("a stored number too large to be exact is an error, and is never rounded", async () => {
  await store.transaction((session) =>
    session.query(`insert into confirmations (order_no, reference, amount, at)
      values ('huge', 'r', 9007199254740993, 0)`),
  );

  await expect(readAmount("huge")).rejects.toThrow("too large");
});

test("an order worth more than 32 bits keeps its amount to the last unit", async () => {
  const items = [{ key: "a", name: "A yacht", price: 9_999_999_999, stock: 900_000_000 }];
  const id = await api.sale({ items, perUserLimit: null });

  const { body: order } = await api.order(id, "ann", { lines: [{ item: "a", quantity: 9999 }] });

  expect((await api.confirm(order)).body).toMatchObject({ amount: 99_989_999_990_001 });
  expect(await api.stock(id)).toMatchObject({ available: 899_990_001, sold: 9999 });
  await api.expectCleanAudit(id);
});
