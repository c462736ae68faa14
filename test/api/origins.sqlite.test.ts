import { afterAll, expect, test } from "vitest";
import { tokenFor, verdict } from "../support/api.ts";
import { stackForTest } from "../support/sites.ts";
import { tryToConnect } from "../support/sockets.ts";
import { startStack } from "../support/stack.ts";

const [allowed, publicUrl] = ["https://www.example.com", "https://shop.example.com"];
const { api, nodes, stop } = await startStack({ corsOrigins: allowed, publicUrl });
afterAll(stop);

const strangers = [
  "https://other.example",
  "https://www.example.com.other.example",
  "http://www.example.com",
  "https://www.example.com:8443",
  "null",
];

const preflight = (node, path, origin) =>
  node.send("OPTIONS", path, { headers: { origin, "access-control-request-method": "POST" } });

test("a configured origin may order, and read a refusal and its Retry-After", async () => {
  const path = `/v1/campaigns/${await api.sale()}/orders`;

  const asked = await preflight(api, path, allowed);
  const refused = await api.send("POST", path, { headers: { origin: allowed } });

  expect(asked).toMatchObject({ status: 204, headers: { "access-control-allow-origin": allowed } });
  expect(asked.headers["access-control-allow-headers"].split(", ")).toEqual(
    expect.arrayContaining(["authorization", "content-type", "idempotency-key", "rushgate-device"]),
  );
  expect(refused.status).toBe(401);
  expect(refused.headers["access-control-allow-origin"]).toBe(allowed);
  expect(refused.headers["access-control-expose-headers"]).toContain("retry-after");
});

test("not even a configured origin may use the console's cookie", async () => {
  const answers = [
    await preflight(api, "/v1/console/session", allowed),
    await preflight(api, "/v1/admin/campaigns", allowed),
    await api.send("GET", "/v1/console/session", { headers: { origin: allowed } }),
  ];

  for (const { headers } of answers) {
    expect(headers).not.toHaveProperty("access-control-allow-credentials");
  }
});

test.each(strangers)("%s may neither read answers nor open a socket", async (origin) => {
  const answers = [
    await preflight(api, "/v1/orders", origin),
    await api.send("GET", "/v1/orders", { token: tokenFor("ann"), headers: { origin } }),
  ];

  for (const { headers } of answers) {
    expect(headers).not.toHaveProperty("access-control-allow-origin");
  }
  expect(verdict(await tryToConnect(nodes[0], { origin }))).toBe("403 forbidden");
});

test("a cacheable answer varies by origin, even when none was sent", async () => {
  expect((await api.send("GET", "/v1/campaigns")).headers.vary).toMatch(/origin/i);
});

test("a socket opens for the node's own pages, a configured origin, and a program", async () => {
  for (const origin of [nodes[0].url, publicUrl, allowed, undefined]) {
    expect(verdict(await tryToConnect(nodes[0], { origin })), origin).toBe("101");
  }
});

test("with none configured, no other origin is allowed", async () => {
  const plain = await stackForTest();

  const answers = [
    await preflight(plain.api, "/v1/orders", allowed),
    await plain.api.send("GET", "/v1/campaigns", { headers: { origin: allowed } }),
  ];

  for (const { headers } of answers) {
    expect(headers).not.toHaveProperty("access-control-allow-origin");
  }
  expect(verdict(await tryToConnect(plain.nodes[0], { origin: allowed }))).toBe("403 forbidden");
});
