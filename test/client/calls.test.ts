import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { secrets, tokenFor } from "../support/api.ts";
import { aClient, codeOf, loseAnswer, loseRequest, refuseWith } from "../support/clients.ts";
import { pictureFiles } from "../support/pictures.ts";
import { buy, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const [node] = nodes;
const anOperator = (options) => aClient(node, { token: secrets.adminKey, ...options });

test("each verb carries its path, query and body", async () => {
  const { client } = anOperator({ baseUrl: `${node.url}/` });
  const [sale, id] = [await api.sale(), await api.draft()];
  const { body: order } = await api.order(sale, "a&b=c 张/+");

  const query = { person: order.userId, status: undefined };
  const found = await client.get("/v1/admin/orders", { query });
  const edited = await client.patch("/v1/admin/campaigns/{id}", {
    path: { id },
    body: { title: "新" },
  });
  const copied = await client.post("/v1/admin/campaigns/{id}/copy", { path: { id } });
  const emptied = await client.delete("/v1/admin/campaigns/{id}/items/{key}", {
    path: { id, key: "a" },
  });

  expect(found).toEqual({ ok: true, data: { data: [order], nextCursor: null } });
  expect([edited, copied]).toMatchObject(Array(2).fill({ ok: true, data: { title: "新" } }));
  expect(emptied).toMatchObject({ ok: true, data: { items: [] } });
});

describe("a list", () => {
  const route = "/v1/admin/campaigns/{id}/items";
  async function aList() {
    const { client, wire } = anOperator({ retries: 0 });
    const id = await api.sale({ items: [..."abcde"].map((key) => item(key)) });
    return { wire, list: client.list(route, { path: { id }, query: { limit: 2 } }) };
  }

  test("gives every entry once, and reads a page only when it is needed", async () => {
    const { wire, list } = await aList();

    const seen = [];
    for await (const { data } of list) seen.push(`${data.key}${wire.requests.length}`);

    expect(seen).toEqual(["e1", "d1", "c2", "b2", "a3"]);
  });

  test("ends with the problem of a page that cannot be read", async () => {
    const { wire, list } = await aList();
    wire.next((send) => send(), loseRequest);

    const codes = [];
    for await (const result of list) codes.push(codeOf(result));

    expect(codes).toEqual(["ok", "ok", "unreachable"]);
  });
});

test("a picture is uploaded, and served at the address that the client gives", async () => {
  const { client } = anOperator();
  const png = pictureFiles["image/png"];

  const { data } = await client.uploadPicture(new Uint8Array(png).buffer);

  const served = await fetch(client.urlOf("/v1/pictures/{id}", data));
  expect(Buffer.from(await served.arrayBuffer())).toEqual(png);
});

test("a refusal is a value with its code, item and fields, and is not tried again", async () => {
  const id = await api.sale({ stock: 1 });
  await api.order(id, "bob");
  const { client, wire } = aClient(node, { token: tokenFor("ann") });

  const results = [
    await client.placeOrder(id, buy(["a", 1])),
    await client.placeOrder(id, buy(["a", 0])),
    await client.get("/v1/orders/{no}", { path: { no: "../me" } }),
  ];

  expect(results).toMatchObject([
    { ok: false, problem: { status: 410, code: "all_held", item: "a" } },
    { ok: false, problem: { code: "invalid_request", errors: [{ field: "lines[0].quantity" }] } },
    { ok: false, problem: { code: "not_found" } },
  ]);
  expect(wire.requests).toHaveLength(3);
});

test.each([
  [200, "<html>Sign in to the Wi-Fi</html>", "unreachable"],
  [502, '{"message":"Bad gateway"}', "unreachable"],
  [429, "Slow down", "rate_limited"],
])("a proxy's %i is not taken for Rushgate's answer", async (status, body, code) => {
  const { client, wire } = aClient(node, { retries: 0 });
  wire.next(async () => ({ status, headers: {}, body }));

  expect(codeOf(await client.get("/v1/shop"))).toBe(code);
});

test("a server that never answers is unreachable after the timeout", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => silent.close().closeAllConnections());
  await once(silent, "listening");
  const url = `http://127.0.0.1:${silent.address().port}`;

  const { client } = aClient({ url }, { timeoutMs: 50, retries: 0 });

  expect(codeOf(await client.get("/v1/shop"))).toBe("unreachable");
});

describe("retries", () => {
  test("carry a read through three passing failures", async () => {
    const { client, wire } = aClient(node);
    wire.next(loseRequest, refuseWith(503, "busy"), refuseWith(500, "internal_error"));

    expect(codeOf(await client.get("/v1/shop"))).toBe("ok");

    expect(wire.requests).toHaveLength(4);
  });

  test("end at the number given", async () => {
    const { client, wire } = aClient(node, { retries: 1 });
    wire.next(loseRequest, loseRequest);

    expect(codeOf(await client.get("/v1/shop"))).toBe("unreachable");
    expect(wire.requests).toHaveLength(2);
  });

  test("never come before Retry-After", async () => {
    const { client, wire } = aClient(node);
    wire.next(refuseWith(429, "rate_limited", 1));

    expect(codeOf(await client.get("/v1/shop"))).toBe("ok");

    expect(wire.requests[1].at - wire.requests[0].at).toBeGreaterThan(990);
  });

  test("leave a wait of over ten seconds to the caller", async () => {
    const { client, wire } = aClient(node);
    wire.next(refuseWith(429, "rate_limited", 11));

    const { problem } = await client.get("/v1/shop");

    expect(problem).toMatchObject({ code: "rate_limited", retryAfterMs: 11_000 });
    expect(wire.requests).toHaveLength(1);
  });

  test("repeat a confirm, but not a call that could take effect twice", async () => {
    const id = await api.sale();
    const { no, amount } = (await api.order(id, "ann")).body;
    const { client, wire } = anOperator();

    wire.next(loseAnswer, loseAnswer);
    const rehearsed = await client.post("/v1/admin/campaigns/{id}/rehearsals", { path: { id } });
    const body = { reference: "payment", amount };
    const confirmed = await client.post("/v1/admin/orders/{no}/confirm", { path: { no }, body });

    expect(codeOf(rehearsed)).toBe("unreachable");
    expect(confirmed.data.status).toBe("confirmed");
    expect(wire.requests).toHaveLength(3);
  });
});

test("the documented transport for uni-app carries orders, refusals and Retry-After", async () => {
  const page = readFileSync(new URL("../../docs/sdk.md", import.meta.url), "utf8");
  const [, source] = /```js\n(const transport = .*?)```/s.exec(page);
  const canned = [
    {
      statusCode: 429,
      header: { "Retry-After": "60" },
      data: '{"code":"rate_limited","detail":""}',
    },
  ];
  const uni = {
    async request({ url, method, header, data, dataType, success }) {
      if (canned.length > 0) return success(canned.pop());
      const response = await fetch(url, { method, headers: header, body: data });
      success({
        statusCode: response.status,
        header: Object.fromEntries(response.headers),
        data: await (dataType === "text" ? response.text() : response.json()),
      });
    },
  };
  const transport = new Function("uni", `${source}; return transport;`)(uni);
  const { client } = aClient(node, { token: tokenFor("ann"), transport });
  const id = await api.sale();
  const place = () => client.placeOrder(id, buy(["a", 1]));

  expect([await place(), await place(), await place()]).toMatchObject([
    { problem: { code: "rate_limited", retryAfterMs: 60_000 } },
    { data: { status: "held" } },
    { problem: { code: "limit_reached" } },
  ]);
});
