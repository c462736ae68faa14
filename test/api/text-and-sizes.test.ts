import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { anAddress, buy, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

describe("ids that a database might take for the same are different:", () => {
  const twins = ["e", "E", "e ", "é", "e\u0301", "😀", "😁", "1", "1.0"];

  test("user ids", async () => {
    const id = await api.sale();

    for (const userId of twins) {
      const answer = await api.order(id, userId, { key: "same" });
      expect(answer).toMatchObject({ status: 201, body: { userId } });
    }

    for (const userId of twins) {
      const own = await api.shopper(userId, "GET", "/v1/orders");
      const query = new URLSearchParams({ userId });
      const found = await api.admin("GET", `/campaigns/${id}/orders?${query}`);
      expect(own.body.data).toMatchObject([{ userId }]);
      expect(found.body.data).toEqual(own.body.data);
    }
    await api.expectCleanAudit(id);
  });

  test("item keys", async () => {
    const id = await api.sale({ items: twins.map((key) => item(key)), perUserLimit: null });

    for (const [index, key] of twins.entries()) await api.order(id, "ann", buy([key, index + 1]));

    const { items } = (await api.admin("GET", `/campaigns/${id}`)).body;
    expect(items).toMatchObject(twins.map((key, index) => ({ key, held: index + 1 })));
    await api.expectCleanAudit(id);
  });

  // HTTP itself drops a header's trailing space, so these can differ only in case.
  test("idempotency keys", async () => {
    const id = await api.sale({ perUserLimit: null });

    for (const key of ["key", "KEY", "Key"]) await api.order(id, "ann", { key });

    expect(await api.stock(id)).toMatchObject({ held: 3 });
  });

  test("references", async () => {
    const { body: order } = await api.order(await api.sale(), "ann");
    const [first, ...rest] = twins;
    await api.confirm(order, first);

    for (const reference of rest) {
      expect(verdict(await api.confirm(order, reference)), reference).toBe("409 wrong_state");
    }
    expect(verdict(await api.confirm(order, first))).toBe("200");
  });
});

test.each([
  "👩‍👩‍👧 秒杀 مرحبا",
  `it's "quoted" \`thrice\``,
  "back\\slash \\u0000 \\",
  "what? $1 ?? :name %s",
  "a/b#c%2F&d=e+f",
  '{a,"b"} [1] NULL',
  "NULL",
  "tab\tline\nreturn\r\u001a\u007f\u2028\uffff",
  " padded ",
  "__proto__",
  "constructor",
])("the text %j survives wherever text is taken", async (text) => {
  const items = [item(text, { name: text, description: text, stock: 1, perUserLimit: 1 })];
  const id = await api.sale({ title: text, description: text, items, perUserLimit: null });
  const address = { ...anAddress, street: text };
  const request = { key: "key", ...buy([text, 1]), address, note: text };
  const { body: order } = await api.order(id, text, request);

  expect((await api.order(id, "bob", buy([text, 1]))).body).toMatchObject({ item: text });
  await api.confirm(order, text);
  await api.admin("POST", `/orders/${order.no}/fulfil`, { trackingNumber: text });
  expect(verdict(await api.confirm(order, text))).toBe("200");
  expect((await api.order(id, text, request)).body).toMatchObject({
    no: order.no,
    userId: text,
    lines: [{ item: text, name: text }],
    address,
    note: text,
    trackingNumber: text,
  });

  await api.admin("PATCH", `/campaigns/${id}/items/${encodeURIComponent(text)}`, { stock: 2 });
  expect(verdict(await api.order(id, text, buy([text, 1])))).toBe("409 limit_reached");
  expect((await api.send("GET", `/v1/campaigns/${id}`)).body).toMatchObject({
    title: text,
    description: text,
    items: [{ key: text, name: text, description: text, total: 2, sold: 1 }],
  });
  await api.expectCleanAudit(id);
});

describe("at the stated limits", () => {
  const wide = (length) => "😀".repeat(length);

  test("text of four bytes a character is stored whole", async () => {
    const [key, userId, reference] = [wide(64), wide(128), wide(128)];
    const terms = { title: wide(200), description: wide(10_000) };
    const texts = { name: wide(200), description: wide(2000) };
    const id = await api.sale({ ...terms, items: [item(key, texts)] });

    const { body: order } = await api.order(id, userId, { ...buy([key, 1]), note: wide(500) });
    await api.confirm(order, reference);

    const again = await api.confirm(order, reference);
    expect(again.body).toMatchObject({ userId, note: wide(500), status: "confirmed" });
    const path = `/campaigns/${id}/items/${encodeURIComponent(key)}`;
    expect((await api.admin("PATCH", path, { stock: 5 })).body).toMatchObject({ key, ...texts });
    expect((await api.admin("GET", `/campaigns/${id}`)).body).toMatchObject(terms);
  });

  test("a campaign has 1,000 items and no more, and an order names 100 of them", async () => {
    const items = Array.from({ length: 1000 }, (_, at) => item(`${at}`, { name: wide(200) }));
    const id = await api.sale({ items, perUserLimit: null });

    const extra = await api.admin("POST", `/campaigns/${id}/items`, { items: [item("more")] });
    const hundred = buy(...items.slice(-100).map(({ key }) => [key, 1]));
    const { body: order } = await api.order(id, "ann", hundred);

    expect(verdict(extra)).toBe("400 invalid_request");
    expect((await api.confirm(order)).body).toMatchObject({ amount: 10_000, lines: order.lines });
    await api.expectCleanAudit(id);
  });

  test("an amount too large to be exact is refused", async () => {
    const items = [item("a", { price: 1_000_000_000_000, stock: 10_000 })];
    const id = await api.sale({ items, perUserLimit: null });

    expect(verdict(await api.order(id, "ann", buy(["a", 10_000])))).toBe("400 invalid_request");
    expect(verdict(await api.order(id, "bob", buy(["a", 9000])))).toBe("201");
  });
});
