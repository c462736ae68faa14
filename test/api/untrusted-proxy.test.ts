import { expect, test, vi } from "vitest";
import { Api, crowd } from "../support/api.ts";
import { behindProxy } from "../support/operators.ts";
import { stackForTest } from "../support/sites.ts";

async function afterRequestsWith(headers, settings) {
  const { nodes } = await stackForTest(settings);
  const warn = vi.spyOn(nodes[0].log, "warn");
  await crowd(3, () => new Api(nodes[0].url).send("GET", "/v1/shop", { headers }));
  return { logged: warn.mock.calls, warnings: () => new Api(nodes.at(-1).url).all("/warnings") };
}

test.each([
  [{ "x-forwarded-for": "203.0.113.7" }, {}],
  [{ "x-real-ip": "203.0.113.7" }, {}],
  [{ forwarded: "for=203.0.113.7" }, { trustProxy: "192.0.2.1" }],
])("%j from a peer that is not trusted is logged once, and any node warns", async (...given) => {
  const { logged, warnings } = await afterRequestsWith(...given);

  expect(logged).toEqual([
    [{ peer: "127.0.0.1" }, expect.stringContaining("RUSHGATE_TRUST_PROXY")],
  ]);
  await expect.poll(warnings).toEqual([{ type: "proxy_not_trusted", address: "127.0.0.1" }]);
});

test.each([
  ["a trusted proxy", { "x-forwarded-for": "203.0.113.7" }, behindProxy],
  ["no proxy", {}, {}],
])("with %s there is no warning", async (_, headers, settings) => {
  const { logged, warnings } = await afterRequestsWith(headers, settings);

  expect([logged, await warnings()]).toEqual([[], []]);
});
