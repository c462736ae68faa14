import { afterAll, describe, expect, test } from "vitest";
import { readReference } from "../support/reference.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack({ publicUrl: "https://shop.example.com" });
afterAll(stop);

const { body: served } = await api.send("GET", "/openapi.json");
const document = await readReference(api);
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ method, path, ...operation })),
);

describe("the OpenAPI document", () => {
  test("has the routes that integrations are written against", () => {
    const campaign = "/v1/admin/campaigns/{id}";

    expect(document.openapi).toMatch(/^3\./);
    expect(operations.map(({ method, path }) => `${method} ${path}`)).toEqual(
      expect.arrayContaining([
        "get /healthz",
        "get /readyz",
        "get /v1/time",
        "get /v1/campaigns",
        "get /v1/campaigns/{id}",
        "get /v1/campaigns/{id}/items",
        "post /v1/campaigns/{id}/orders",
        "get /v1/orders",
        "get /v1/orders/{no}",
        "post /v1/orders/{no}/cancel",
        "post /v1/campaigns/{id}/bargains",
        "get /v1/bargains/{id}",
        "post /v1/bargains/{id}/helps",
        "post /v1/campaigns/{id}/draws",
        "get /v1/campaigns/{id}/odds",
        `post ${campaign}/chances`,
        "post /v1/admin/campaigns",
        `get ${campaign}`,
        ...["publish", "pause", "close"].map((action) => `post ${campaign}/${action}`),
        ...["orders", "orders.csv", "ledger", "audit"].map((part) => `get ${campaign}/${part}`),
        `patch ${campaign}/items/{key}`,
        "post /v1/admin/orders/{no}/confirm",
        "post /v1/admin/orders/{no}/refund",
      ]),
    );
  });

  test("gives each operation a name of its own, a summary, its success and its refusals", () => {
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
    for (const { operationId, summary, responses, path } of operations) {
      expect([operationId, summary], path).toEqual([expect.any(String), expect.any(String)]);
      if (operationId === "startWechatSignIn") expect(responses).toHaveProperty("302");
      else expect((responses[200] ?? responses[201]).content, path).toBeDefined();
      expect(responses.default.content, path).toHaveProperty(["application/problem+json"]);
    }
  });

  test("says which credentials each route takes", () => {
    for (const { operationId, method, path, security } of operations) {
      const needsTwo = [
        "cancelCampaign",
        "exportAttendeeDocuments",
        "withdrawTask",
        "startRehearsal",
      ].includes(operationId);
      const needs = Array(needsTwo ? 2 : 1).fill(expect.stringMatching(/^\w+:\w+$/));
      const operator = [{ apiKey: needs }, { consoleSession: needs }];
      const isShoppers =
        /\/orders|\/(me|sign-out|bids|earnings|bargains|buy|draws|chances|reminder)$/.test(path) ||
        path.includes("{id}/entries") ||
        ["acceptTransfer", "listReceivedTickets"].includes(operationId) ||
        (method === "post" &&
          /\{id\}\/(helps|queue|challenges|quotes|promo-codes\/check)$/.test(path));
      if (path.startsWith("/v1/admin/")) expect(security, path).toEqual(operator);
      else if (isShoppers) expect(security, path).toEqual([{ shopperToken: [] }]);
      else expect(security, path).toBeUndefined();
    }
  });

  test("states an order's key, size limits and 202", () => {
    const { parameters, requestBody, responses } = document.paths["/v1/campaigns/{id}/orders"].post;

    expect(parameters).toContainEqual(
      expect.objectContaining({ in: "header", name: "idempotency-key", required: true }),
    );
    expect(requestBody.required).toBe(true);
    expect(requestBody.content["application/json"].schema.properties.lines).toMatchObject({
      maxItems: 100,
      items: { properties: { quantity: { type: "integer", minimum: 1, maximum: 10_000 } } },
    });
    expect(responses).toHaveProperty("202");
  });

  test("names its schemas, and describes each of them once", () => {
    const { Order, Campaign, Item } = served.components.schemas;
    const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
    const { content } = served.paths["/v1/orders/{no}"].get.responses[200];

    expect(content["application/json"].schema).toEqual(ref("Order"));
    expect(Campaign.properties.items.items).toEqual(ref("Item"));
    expect(Item.properties.task).toEqual(ref("Task"));
    expect(Order.properties.address).toEqual({ anyOf: [ref("Address"), { type: "null" }] });
    expect(JSON.stringify(served).match(/"postalCode":/g)).toHaveLength(1);
  });

  // The receivers of test/support/webhooks.ts check the deliveries that they get against these.
  test("describes each webhook that can be asked for", () => {
    const { events } = document.components.schemas.NewWebhook.properties;

    expect(Object.keys(document.webhooks).sort()).toEqual([...events.items.enum, "test"].sort());
  });

  test("asks for no body where no field is needed", () => {
    expect(document.paths["/v1/orders/{no}/cancel"].post.requestBody.required).toBe(false);
  });

  test("takes its server from the public URL, never from Host", async () => {
    const headers = { host: "other.example.com" };

    const { body } = await api.send("GET", "/openapi.json", { headers });

    expect(body.servers).toEqual([{ url: "https://shop.example.com" }]);
  });
});

test("the reference page is served whole by the node, and needs no other host", async () => {
  const page = await api.send("GET", "/docs");
  const links = Array.from(page.body.matchAll(/(?:src|href)="([^"]+)"/g), ([, link]) => link);

  expect(page.headers["content-type"]).toMatch(/^text\/html/);
  expect(links.length).toBeGreaterThan(2);
  const assets = [];
  for (const link of links) {
    const { origin, pathname } = new URL(link, "http://node/docs");
    expect(origin).toBe("http://node");
    assets.push({ pathname, ...(await api.send("GET", pathname)) });
  }
  expect(assets).toMatchObject(links.map(() => ({ status: 200 })));
  // Left to itself, Swagger UI sends the document's address to an online validator.
  const setUp = assets.find(({ pathname }) => pathname.endsWith("swagger-initializer.js"));
  expect(setUp.body).toMatch(/validatorUrl"?: null/);
  expect((await api.send("GET", "/docs/json")).body.paths).toEqual(served.paths);
});

test.each(["/healthz", "/readyz"])("%s answers without credentials", async (path) => {
  expect(await api.send("GET", path)).toMatchObject({ status: 200, body: { ok: true } });
});
