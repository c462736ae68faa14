import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { announceBody } from "../support/announced-body.ts";
import { secrets, tokenFor, verdict } from "../support/api.ts";
import { bargainSteps, drawSteps } from "../support/promotions.ts";
import { anAddress, buy, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const id = await api.sale({ perUserLimit: null });
const { body: order } = await api.order(id, "ann");
const everything = async () => [
  await api.all("/campaigns"),
  await api.all(`/campaigns/${id}/orders`),
  (await api.admin("GET", `/campaigns/${id}`)).body,
];
beforeEach(async () => {
  const before = await everything();
  return async () => expect(await everything(), "a refusal changed something").toEqual(before);
});

const naming = (field) => ({
  status: 400,
  body: { code: "invalid_request", detail: expect.stringContaining(field), errors: [{ field }] },
});

const post = (options) =>
  api.send("POST", `/v1/campaigns/${id}/orders`, {
    token: tokenFor("bob"),
    headers: { "idempotency-key": "key" },
    ...options,
  });

describe("an order", () => {
  test.each([0, -1, 1.5, 10_001, 2 ** 53, 1e308, "1", null, true])(
    "with a quantity of %j is refused",
    async (quantity) => {
      const answer = await api.order(id, "bob", buy(["a", 1], ["a", quantity]));

      expect(answer).toMatchObject(naming("lines[1].quantity"));
    },
  );

  test.each([
    ["an unknown item", "lines[1].item", buy(["a", 1], ["b", 1])],
    ["an item that is not text", "lines[0].item", buy([1, 1])],
    ["NUL in an item", "lines[0].item", buy(["a\0", 1])],
    ["no lines", "lines", buy()],
    ["over 100 lines", "lines", buy(...Array(101).fill(["a", 1]))],
    ["a price", "lines[0].unitPrice", { lines: [{ item: "a", quantity: 1, unitPrice: 1 }] }],
    ["another shopper's id", "userId", { userId: "ann" }],
    ["NUL in the note", "note", { note: "a\0b" }],
    ["a lone surrogate in the note", "note", { note: "a\ud83d" }],
    ["a note of 501 characters", "note", { note: "n".repeat(501) }],
    ["an address as one string", "address", { address: "1 Kirkgate" }],
    ["no street", "address.street", { address: { ...anAddress, street: undefined } }],
    ["NUL in the address", "address.street", { address: { ...anAddress, street: "\0" } }],
    ["an empty key", "idempotency-key", { key: "" }],
    ["a key of 65 characters", "idempotency-key", { key: "k".repeat(65) }],
    ["a space in its key", "idempotency-key", { key: "a b" }],
    ["a key that is not ASCII", "idempotency-key", { key: "é" }],
  ])("with %s is refused, naming %s", async (_, field, options) => {
    expect(await api.order(id, "bob", options)).toMatchObject(naming(field));
  });

  test("with no key is refused", async () => {
    const answer = await post({ headers: {}, body: buy(["a", 1]) });

    expect(answer).toMatchObject(naming("idempotency-key"));
  });

  test.each([
    ["broken JSON", "body", '{"lines": ['],
    ["bytes that are not UTF-8", "body", Buffer.from('{"note":"\xff"}', "latin1")],
    ["an array", "body", "[]"],
    ["arrays nested very deep", "body", "[".repeat(30_000) + "]".repeat(30_000)],
    ["nothing", "lines", ""],
    ["an infinite quantity", "lines[0].quantity", '{"lines":[{"item":"a","quantity":1e999}]}'],
    ["a prototype", "__proto__", '{"lines":[{"item":"a","quantity":1}],"__proto__":{"note":"x"}}'],
  ])("whose body is %s is refused, naming %s", async (_, field, rawBody) => {
    expect(await post({ rawBody })).toMatchObject(naming(field));
  });
});

describe("a campaign", () => {
  const terms = { kind: "sale", title: "Drop", currency: "CNY", timeZone: "UTC" };
  const create = (change) =>
    api.admin("POST", "/campaigns", { ...terms, items: [item("a")], ...change });
  const withItem = (change) => ({ items: [item("a", change)] });
  const noon = "2097-01-01T12:00:00Z";

  test.each([
    ["an unknown kind", "kind", { kind: "auction" }],
    ["an empty title", "title", { title: "" }],
    ["NUL in the title", "title", { title: "a\0" }],
    ["a lone surrogate in the title", "title", { title: "\udc00" }],
    ["an unknown currency", "currency", { currency: "yuan" }],
    ["an unknown time zone", "timeZone", { timeZone: "Mars/Olympus" }],
    ["a time without an offset", "opensAt", { opensAt: "2097-01-01T10:00:00" }],
    ["a date without a time", "opensAt", { opensAt: "2097-01-01" }],
    ["the 30th of February", "closesAt", { closesAt: "2097-02-30T10:00:00Z" }],
    ["a time as a number", "closesAt", { closesAt: 4_000_000_000_000 }],
    ["a time that falls in year 10000", "closesAt", { closesAt: "9999-12-31T23:59:59-08:00" }],
    ["no time between opening and closing", "closesAt", { opensAt: noon, closesAt: noon }],
    ["a hold of no time", "holdSeconds", { holdSeconds: 0 }],
    ["a limit of 0", "perUserLimit", { perUserLimit: 0 }],
    ["a rate of 0", "rateLimits.userPerSecond", { rateLimits: { userPerSecond: 0 } }],
    ["too high a rate", "rateLimits.ipPerSecond", { rateLimits: { ipPerSecond: 10_000_001 } }],
    ["a misspelt field", "perUserLimt", { perUserLimt: 2 }],
    ["no items", "items", { items: [] }],
    ["1,001 items", "items", { items: Array.from({ length: 1001 }, (_, at) => item(`${at}`)) }],
    ["one key twice", "items[1].key", { items: [item("a"), item("a")] }],
    ["a key of 65 characters", "items[0].key", withItem({ key: "k".repeat(65) })],
    ["a key long in accents", "items[0].key", withItem({ key: `e${"\u0301".repeat(300)}` })],
    ["a negative price", "items[0].price", withItem({ price: -1 })],
    ["a fractional price", "items[0].price", withItem({ price: 9.99 })],
    ["negative stock", "items[0].stock", withItem({ stock: -1 })],
    ["huge stock", "items[0].stock", withItem({ stock: 2 ** 53 })],
  ])("with %s is refused, naming %s", async (_, field, change) => {
    expect(await create(change)).toMatchObject(naming(field));
  });

  test("with several faults is told of each", async () => {
    const { body } = await create({ title: undefined, holdSeconds: 0, ...withItem({ price: -1 }) });

    const fields = body.errors.map(({ field }) => field);
    expect(fields.sort()).toEqual(["holdSeconds", "items[0].price", "title"]);
  });

  test("with a time without an offset is told that it needs one", async () => {
    expect((await create({ opensAt: "2097-01-01T10:00:00" })).body.detail).toContain("offset");
  });
});

describe("an operator's command", () => {
  const paths = {
    edit: ["PATCH", `/campaigns/${id}`],
    restock: ["PATCH", `/campaigns/${id}/items/a`],
    pause: ["POST", `/campaigns/${id}/pause`],
    copy: ["POST", `/campaigns/${id}/copy`],
    confirm: ["POST", `/orders/${order.no}/confirm`],
    refund: ["POST", `/orders/${order.no}/refund`],
  };

  test.each([
    ["edit", { title: null }, "title"],
    ["edit", { status: "closed" }, "status"],
    ["restock", { stock: -1 }, "stock"],
    ["restock", { stock: 1.5 }, "stock"],
    ["restock", { stock: null }, "stock"],
    ["restock", { sold: 0 }, "sold"],
    ["pause", { until: "later" }, "until"],
    ["copy", { opensAt: "tomorrow" }, "opensAt"],
    ["confirm", { amount: 100 }, "reference"],
    ["confirm", { reference: "r\0", amount: 100 }, "reference"],
    ["confirm", { reference: "r" }, "amount"],
    ["confirm", { reference: "r", amount: "100" }, "amount"],
    ["confirm", { reference: "r", amount: -100 }, "amount"],
    ["refund", { restock: "false" }, "restock"],
  ])("to %s with %j is refused, naming %s", async (action, body, field) => {
    expect(await api.admin(...paths[action], body)).toMatchObject(naming(field));
  });

  test("to confirm with a reference long in accents is refused", async () => {
    const answer = await api.confirm(order, `e${"\u0301".repeat(3000)}`);

    expect(answer).toMatchObject(naming("reference"));
  });
});

describe("size", () => {
  test("an order over 64 KiB is too_large, and is told the limit", async () => {
    const answer = await post({ body: { ...buy(["a", 1]), note: "n".repeat(65_536) } });

    expect(verdict(answer)).toBe("413 too_large");
    expect(answer.body.detail).toContain("65536");
  });

  test.each([
    ["a campaign", "/campaigns"],
    ["a list of items", `/campaigns/${id}/items`],
  ])("%s is read up to 16 MiB, and is too_large beyond", async (_, path) => {
    const limit = 16 * 1024 * 1024;
    const request = { token: secrets.adminKey, rawBody: "{}".padEnd(limit) };

    expect(verdict(await api.send("POST", `/v1/admin${path}`, request))).toBe(
      "400 invalid_request",
    );
    expect(await announceBody(api, "POST", path, limit + 1)).toMatch(/^HTTP\/1.1 413.*too_large/s);
  });

  test("an edit over 1 MiB is too_large", async () => {
    const answer = await api.admin("PATCH", `/campaigns/${id}`, { title: "t".repeat(1024 * 1024) });

    expect(verdict(answer)).toBe("413 too_large");
  });

  test("headers over 16 KiB are refused with a problem document", async () => {
    const answer = await api.send("GET", "/v1/orders", { token: "t".repeat(20_000) });

    expect(answer.body).toMatchObject({ status: answer.status, code: "too_large" });
  });
});

describe("a path", () => {
  const strange = ["unknown", id.toUpperCase(), `${id}%20`, "%00", "%F0%9F%98%80", "x".repeat(999)];

  test("that names no campaign or order is not_found", async () => {
    for (const name of [...strange, order.no.toLowerCase(), `${order.no}%20`]) {
      const answers = [
        await api.send("GET", `/v1/campaigns/${name}`),
        await api.order(name, "bob"),
        await api.shopper("ann", "GET", `/v1/orders/${name}`),
        await api.admin("GET", `/campaigns/${name}/orders.csv`),
        await api.admin("POST", `/campaigns/${name}/close`),
        await api.confirm({ ...order, no: name }),
        await api.send("GET", `/v1/bargains/${name}`),
        await api.send("GET", `/v1/campaigns/${name}/odds`),
        await bargainSteps(api).start(name, "bob"),
        await bargainSteps(api).help({ id: name }, "bob"),
        await bargainSteps(api).buy({ id: name }, "bob"),
        await drawSteps(api).draw(name, "bob"),
        await drawSteps(api).grant(name, "bob", 1),
        await drawSteps(api).codeOf({ userId: "ann", orderNo: name }),
      ];
      expect(answers.map(verdict), name).toEqual(answers.map(() => "404 not_found"));
    }
  });

  test.each(["%", "%ED%A0%80", "%00"])("with %s for an item is invalid", async (key) => {
    const answer = await api.admin("PATCH", `/campaigns/${id}/items/${key}`, { stock: 1 });

    expect(verdict(answer)).toBe("400 invalid_request");
  });

  test("that is no route answers an RFC 9457 problem document", async () => {
    const answer = await api.send("DELETE", "/v1/orders", { token: secrets.adminKey });

    expect(answer.headers["content-type"]).toMatch(/^application\/problem\+json/);
    expect(answer.body).toEqual({
      type: expect.any(String),
      title: expect.any(String),
      status: 404,
      code: "not_found",
      detail: expect.any(String),
    });
  });
});
