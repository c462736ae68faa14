import { afterAll, describe, expect, test } from "vitest";
import { crowd, secrets, tokenFor } from "../support/api.ts";
import { item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

// Six of everything. What is made at once may share a millisecond, which a cursor must survive.
const items = [..."fedcba"].map((key) => item(key));
const [id, ...others] = await crowd(6, () => api.sale({ items, perUserLimit: null }));
await crowd(6, () => api.order(id, "ann"));
const admin = secrets.adminKey;

async function pagesOf(path, token, query) {
  const pages = [];
  let cursor = null;
  do {
    const search = new URLSearchParams({ ...query, ...(cursor && { cursor }) });
    const { status, body } = await api.send("GET", `${path}?${search}`, { token });
    expect(status).toBe(200);
    pages.push(body.data);
    cursor = body.nextCursor;
  } while (cursor !== null && pages.length < 20);
  return pages;
}

describe.each([
  ["the public campaigns", "/v1/campaigns", undefined, 6],
  ["a campaign's items", `/v1/campaigns/${id}/items`, undefined, 6],
  ["a shopper's orders", "/v1/orders", tokenFor("ann"), 6],
  ["the operator's campaigns", "/v1/admin/campaigns", admin, 6],
  ["a campaign's orders", `/v1/admin/campaigns/${id}/orders`, admin, 6],
  ["the ledger", `/v1/admin/campaigns/${id}/ledger`, admin, 12],
])("the list of %s", (_, path, token, count) => {
  test.each([1, 3, 5])("is the same in pages of %i, and ends with no empty one", async (limit) => {
    const [whole] = await pagesOf(path, token, { limit: 1000 });

    const pages = await pagesOf(path, token, { limit });

    expect(whole).toHaveLength(count);
    expect(pages.flat()).toEqual(whole);
    expect(pages).toHaveLength(Math.ceil(count / limit));
  });

  test("names a limit or a cursor that it cannot use", async () => {
    const limits = ["0", "-1", "1.5", "1001", "ten", "", "1&limit=2"];
    const cursors = ["nonsense", "-1", "%00", "1&cursor=2"];

    for (const query of [
      ...limits.map((limit) => `limit=${limit}`),
      ...cursors.map((cursor) => `cursor=${cursor}`),
    ]) {
      expect(await api.send("GET", `${path}?${query}`, { token }), query).toMatchObject({
        status: 400,
        body: { errors: [{ field: query.split("=")[0] }] },
      });
    }
  });
});

test("a shopper's list has their own orders from every campaign, newest first", async () => {
  const placed = [];
  for (const campaignId of others) placed.push((await api.order(campaignId, "bob")).body);
  await api.order(others[0], "cat");

  const listed = (await pagesOf("/v1/orders", tokenFor("bob"), { limit: 2 })).flat();

  expect(listed.map(({ no }) => no).sort()).toEqual(placed.map(({ no }) => no).sort());
  const times = listed.map(({ createdAt }) => createdAt);
  expect(times).toEqual(times.toSorted().reverse());
});

test("a campaign's orders can be narrowed by status and by shopper", async () => {
  const campaignId = others[1];
  const numbers = [];
  for (const userId of ["dan", "eve", "dan", "dan"]) {
    numbers.push((await api.order(campaignId, userId)).body.no);
  }
  for (const no of numbers.slice(0, 3)) await api.admin("POST", `/orders/${no}/cancel`);
  const find = async (query) =>
    (await pagesOf(`/v1/admin/campaigns/${campaignId}/orders`, admin, { ...query, limit: 1 }))
      .flat()
      .map(({ no }) => numbers.indexOf(no));

  expect(await find({ status: "cancelled" })).toEqual([0, 1, 2]);
  expect(await find({ userId: "dan" })).toEqual([0, 2, 3]);
  expect(await find({ userId: "dan", status: "held" })).toEqual([3]);
  expect(await find({ status: "refunded" })).toEqual([]);
});

test("the operator's campaigns can be narrowed by status", async () => {
  await api.admin("POST", `/campaigns/${others[2]}/pause`);

  expect(await pagesOf("/v1/admin/campaigns", admin, { status: "paused" })).toMatchObject([
    [{ id: others[2] }],
  ]);
});
