import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { readReference } from "../support/reference.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

test("a null note or address means none, as it does in answers", async () => {
  const id = await api.sale();

  const first = await api.order(id, "ann", { key: "same", note: null, address: null });

  expect(first.body).toMatchObject({ status: "held", note: null, address: null });
  expect((await api.order(id, "ann", { key: "same" })).body.no).toBe(first.body.no);
});

test("a price that changed after the shopper saw it is refused, and a repeat is not", async () => {
  const id = await api.sale();
  const seen = { key: "first", expectedAmount: 100 };
  const { body: order } = await api.order(id, "ann", seen);
  await api.admin("PATCH", `/campaigns/${id}/items/a`, { price: 900 });

  expect(verdict(await api.order(id, "bob", seen))).toBe("409 wrong_amount");
  expect((await api.order(id, "ann", seen)).body).toMatchObject({ no: order.no, amount: 100 });
  expect(await api.stock(id)).toMatchObject({ held: 1 });
});

test("the reference page works over plain HTTP, and allows no other host", async () => {
  const policy = (await api.send("GET", "/docs/")).headers["content-security-policy"];

  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/upgrade-insecure|https:/);
});

test("an abbreviation is not taken for a time zone, though UTC is one", async () => {
  const id = await api.draft();

  const answer = await api.admin("PATCH", `/campaigns/${id}`, { timeZone: "CST" });

  expect(answer.body.errors).toMatchObject([{ field: "timeZone" }]);
  expect(verdict(await api.admin("PATCH", `/campaigns/${id}`, { timeZone: "UTC" }))).toBe("200");
});

test("a misspelt filter is refused, rather than listing every order", async () => {
  const id = await api.sale();

  for (const list of [`/campaigns/${id}/orders`, "/orders", "/campaigns", "/log"]) {
    const { body } = await api.admin("GET", `${list}?state=confirmed`);
    expect(body.errors).toEqual([{ field: "state", message: "is not a known field" }]);
  }
});

test("a sale that nobody closed leaves the public list a day after its end", async () => {
  const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
  const old = await api.sale({ closesAt: hoursAgo(25) });
  const recent = await api.sale({ closesAt: hoursAgo(23) });
  const listed = async () => (await api.send("GET", "/v1/campaigns")).body.data.map(({ id }) => id);

  await expect.poll(listed).toContain(recent);

  expect(await listed()).not.toContain(old);
});

test("the reference offers no default that would change a field left out of an edit", async () => {
  const { paths } = await readReference(api);

  const edit = JSON.stringify(paths["/v1/admin/campaigns/{id}"].patch.requestBody);

  expect(edit).toContain("holdSeconds");
  expect(edit).not.toContain('"default"');
});

test("a shopper who floods the calls on their orders is limited, and nobody else is", async () => {
  const flood = () => crowd(1000, () => api.shopper("flooder", "GET", "/v1/orders/none"));

  await expect.poll(async () => tally(await flood())).toHaveProperty(["429 rate_limited"]);

  expect(verdict(await api.shopper("bob", "GET", "/v1/orders"))).toBe("200");
});
