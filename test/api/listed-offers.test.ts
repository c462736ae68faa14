import { afterAll, expect, test } from "vitest";
import { buy, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const entryOf = ({ body }, id) => body.data.find((campaign) => campaign.id === id);

test("both lists give a campaign's lowest price, and its stock over all items", async () => {
  const items = ["a", "b", "c"].map((key, index) =>
    item(key, { price: 1_000_000_000_000 - (index % 2), stock: 1_000_000_000 }),
  );
  const [id] = [await api.sale({ items, perUserLimit: null }), await api.sale()];
  await api.order(id, "ann", buy(["a", 2], ["b", 1]));
  await api.confirm((await api.order(id, "bob", buy(["c", 4]))).body);

  const offer = {
    priceFrom: 999_999_999_999,
    stock: { total: 3_000_000_000, available: 2_999_999_993, held: 3, sold: 4 },
  };
  expect(entryOf(await api.admin("GET", "/campaigns"), id)).toMatchObject(offer);
  await expect
    .poll(async () => entryOf(await api.send("GET", "/v1/campaigns"), id))
    .toMatchObject(offer);
});

test("a draft with no items is listed with no stock", async () => {
  const id = await api.draft();

  await api.admin("DELETE", `/campaigns/${id}/items/a`);

  expect(entryOf(await api.admin("GET", "/campaigns"), id)).toMatchObject({
    priceFrom: 0,
    stock: { total: 0, available: 0, held: 0, sold: 0 },
  });
});
