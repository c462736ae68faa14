import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Api, verdict } from "../support/api.ts";
import { siteForTest } from "../support/sites.ts";
import { outage, SqlTap } from "../support/sql-tap.ts";
import { stackName } from "../support/stack.ts";

const tap = new SqlTap();

async function aNode(settings = { metricsPort: "0" }) {
  const site = await siteForTest();
  const node = await site.startNode(settings, tap.wrap);
  async function scrape() {
    const lines = (await (await fetch(`${node.metricsUrl}/metrics`)).text()).split("\n");
    const samples = lines.filter((line) => /^\w/.test(line)).map((line) => line.split(" "));
    return Object.fromEntries(samples.map(([name, value]) => [name, Number(value)]));
  }
  return { site, node, scrape, api: new Api(node.url) };
}

test("metrics are off by default, and never on the shop's port", async () => {
  expect((await aNode({})).node.metricsUrl).toBeUndefined();

  const { node, api } = await aNode();
  expect(node.metricsUrl).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(JSON.stringify((await api.send("GET", "/metrics")).body)).not.toContain("rushgate_");
});

test("they count answers, refusals and batches, and name no person or path", async () => {
  const { api, scrape } = await aNode();
  const id = await api.sale({ stock: 2 });
  for (const userId of ["ann-01", "bob-02", "cat-03"]) await api.order(id, userId);
  await api.send("GET", "/v1/made-up");

  await expect.poll(scrape).toMatchObject({
    'rushgate_answers_total{route="placeOrder",status="201"}': 2,
    'rushgate_answers_total{route="placeOrder",status="410"}': 1,
    'rushgate_answers_total{route="other",status="404"}': 1,
    'rushgate_refusals_total{code="all_held"}': 1,
    rushgate_database_up: 1,
    rushgate_holds_late_seconds: 0,
    rushgate_failed_refunds: 0,
    rushgate_unknown_payments: 0,
  });
  const samples = await scrape();
  expect(samples['rushgate_batches_total{result="committed"}']).toBeGreaterThanOrEqual(3);
  expect(Object.keys(samples).join()).not.toMatch(RegExp(`ann-01|made-up|${id}`));
});

test("a database that cannot commit shows in them, and in /readyz but not /healthz", async () => {
  const { site, api, scrape } = await aNode();
  const id = await api.sale();
  await api.order(id, "ann");
  const ready = async () => verdict(await api.send("GET", "/readyz"));
  await expect.poll(ready).toBe("200");

  const recover = tap.intercept(({ sql }, send) =>
    sql === "commit" ? Promise.reject(outage()) : send(),
  );
  await site.sql(`update orders set due_at = ${Date.now() - 60_000}, hold_ends_at = 1`);

  await expect.poll(ready).toBe("503 busy");
  expect(verdict(await api.send("GET", "/healthz"))).toBe("200");
  await expect
    .poll(async () => (await scrape())['rushgate_batches_total{result="failed"}'])
    .toBeGreaterThan(0);
  const samples = await scrape();
  expect(samples.rushgate_database_up).toBe(0);
  expect(samples.rushgate_holds_late_seconds).toBeGreaterThan(50);

  recover();
  await expect.poll(ready).toBe("200");
  expect(await site.sql("select * from probes")).toEqual([]);
});

test("the example alerts use only metrics that exist", async () => {
  const { node } = await aNode();
  const rules = readFileSync(new URL("../../deploy/alerts.yml", import.meta.url), "utf8");
  const ofRedis = ["rushgate_redis_up", "rushgate_redis_evicting", "rushgate_workers"];
  const used = new Set(rules.match(/rushgate_\w+/g).map((name) => name.replace(/_bucket$/, "")));

  async function missing() {
    const text = await (await fetch(`${node.metricsUrl}/metrics`)).text();
    return [...used].filter((name) => !text.includes(`# TYPE ${name} `)).sort();
  }

  await expect.poll(missing).toEqual(stackName === "redis" ? [] : ofRedis.sort());
});
