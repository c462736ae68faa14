import { expect, test } from "vitest";
import { Api, crowd, secrets, tally, tokenFor } from "../support/api.ts";
import { spawnNode } from "../support/processes.ts";
import { announceIdleWorker, siteForTest } from "../support/sites.ts";

const linesOf = ({ output }) =>
  output.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a request's id follows it from an api node, through a worker's log, into the ledger", async () => {
  const site = await siteForTest();
  const given = { ...site.given, redisTimeoutMs: "10000" };
  const worker = await spawnNode({ ...given, role: "worker" });
  const front = await spawnNode({ ...given, role: "api" });
  const api = new Api(front.url);
  await announceIdleWorker(site);
  const id = await api.sale({ stock: 1 });
  const address = {
    recipient: "Ann Example",
    phone: "+8613800138000",
    city: "Xiamen",
    street: "12 Harbour Road",
  };

  const ordered = await api.order(id, "ann@example.com", { address, note: "Ring twice" });
  const refused = await crowd(300, (index) => api.order(id, `shopper-${index}`, { address }));
  const cancelled = await api.shopper(
    "ann@example.com",
    "POST",
    `/v1/orders/${ordered.body.no}/cancel`,
  );
  const restocked = await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 2 });

  expect(tally(refused)).toEqual({ "410 all_held": 300 });
  const ids = [ordered, cancelled, restocked].map(({ headers }) => headers["x-request-id"]);
  const ledger = await api.all(`/campaigns/${id}/ledger`);
  expect(ledger.slice(1).map(({ requestId }) => requestId)).toEqual(ids);
  expect(new Set(refused.map(({ headers }) => headers["x-request-id"])).size).toBe(300);
  await Promise.all([worker.printed(RegExp(ids[0])), front.printed(RegExp(ids[2]))]);
  expect(linesOf(worker)).toContainEqual(
    expect.objectContaining({ msg: "committed", campaignId: id, requestIds: [ids[0]] }),
  );

  expect(linesOf(worker).length + linesOf(front).length).toBeLessThan(20);
  const logged = worker.output.stdout + front.output.stdout;
  const personal = ["ann@example.com", "Ring twice", ...Object.values(address)];
  for (const text of [
    ...Object.values(secrets),
    tokenFor("ann@example.com").slice(0, 20),
    ...personal,
  ]) {
    expect(logged).not.toContain(text);
  }
});

test("an id is taken from a trusted proxy, and from nobody else", async () => {
  const site = await siteForTest();
  const [direct, proxied] = [
    await site.startNode(),
    await site.startNode({ trustProxy: "127.0.0.1" }),
  ];
  const elsewhere = await site.startNode({ trustProxy: "192.0.2.1" });
  async function idAt({ url }, id) {
    const { headers } = await new Api(url).send("GET", "/v1/time", {
      headers: { "x-request-id": id },
    });
    return headers["x-request-id"];
  }
  const generated = /^[0-9a-v]{10}$/;

  expect(await idAt(proxied, "from-the-proxy")).toBe("from-the-proxy");
  expect(await idAt(proxied, '"}\\ {"forged')).toMatch(generated);
  expect(await idAt(proxied, "x".repeat(65))).toMatch(generated);
  expect(await idAt(direct, "from-a-client")).toMatch(generated);
  expect(await idAt(elsewhere, "from-a-client")).toMatch(generated);
});
