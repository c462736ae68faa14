import { expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { spawnNode } from "../support/processes.ts";
import { expectStoredAsTold, insist, numbersStored, statusOf } from "../support/shoppers.ts";
import {
  announceIdleWorker,
  connectTo,
  patient,
  redisClient,
  siteForTest,
} from "../support/sites.ts";
import { outage, SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();

async function apiNodeAlone() {
  const site = await siteForTest();
  const api = new Api((await site.startNode({ role: "api" }, tap.wrap)).url);
  await announceIdleWorker(site);
  return { site, api };
}

test("with no worker alive, an api node decides orders and ends holds itself", async () => {
  const site = await siteForTest();
  const api = new Api((await site.startNode({ role: "api" })).url);

  const answer = await insist(api, await api.sale({ holdSeconds: 1 }), "ann");

  expect(verdict(answer)).toBe("201");
  await expect.poll(() => statusOf(api, answer.body)).toBe("expired");
});

test("so it does when the only worker has lost the database", async () => {
  const site = await siteForTest();
  await site.startNode({ role: "worker" }, tap.wrap);
  const node = await site.startNode({ role: "api" });
  const api = new Api(node.url);
  const id = await api.sale({ holdSeconds: 1 });
  await expect.poll(async () => (await node.engine.health()).workers).toBe(1);

  tap.intercept(() => Promise.reject(outage()));

  const answer = await insist(api, id, "ann");
  expect(verdict(answer)).toBe("201");
  await expect.poll(() => statusOf(api, answer.body)).toBe("expired");
});

test("and when the only worker was given another of Redis's databases", async () => {
  const site = await siteForTest();
  await site.startNode({ role: "worker" });
  const node = await site.startNode({ role: "api", redisUrl: `${site.redis.url}/1` });
  const api = new Api(node.url);

  expect(verdict(await insist(api, await api.sale(), "ann"))).toBe("201");
  expect((await node.engine.health()).workers).toBe(0);
});

test("api nodes take requests, and workers decide them and end holds", async () => {
  const { site, api } = await apiNodeAlone();
  const id = await api.sale({ stock: 1, holdSeconds: 1 });
  const statements = tap.record();
  expect(verdict(await api.orderOnce(id, "ann", { key: "ann" })), "with no worker at work").toBe(
    "202",
  );

  const worker = new Api((await site.startNode({ role: "worker" })).url);

  const answer = await insist(api, id, "ann");
  expect(verdict(answer)).toBe("201");
  await expect.poll(() => statusOf(api, answer.body)).toBe("expired");
  expect(statements.filter(({ purpose }) => purpose === "write")).toEqual([]);
  expect(verdict(await worker.order(id, "bob"))).toBe("404 not_found");
  expect(verdict(await worker.send("GET", "/readyz"))).toBe("200");
});

/** A worker process that has taken 20 commands from the lane, and waits for the campaign's lock. */
async function aWorkerHoldingEntries() {
  const { site, api } = await apiNodeAlone();
  const id = await api.sale({ stock: 20, perUserLimit: null });
  const rival = await connectTo(site);
  await rival.query("begin");
  await rival.query("select * from campaigns for update");
  const everyone = (send) => crowd(20, (index) => send(`shopper-${index}`));
  expect(tally(await everyone((key) => api.orderOnce(id, key, { key })))).toEqual({ 202: 20 });

  const worker = await spawnNode({ ...site.given, role: "worker" });
  const redis = redisClient(site);
  const [lane] = await redis.keys("*:lane");
  await expect.poll(() => redis.exists(lane.replace(/lane$/, "lease"))).toBe(1);

  async function expectReclaimed() {
    await rival.query("rollback");
    await site.startNode({ ...patient, role: "worker" });
    // Nobody resends, so these can only have come from the lane.
    await expect.poll(() => numbersStored(api, id)).toHaveLength(20);
  }
  async function expectOneOrderEach() {
    const answers = await everyone((userId) => insist(api, id, userId));
    expect(tally(answers)).toEqual({ 201: 20 });
    await expectStoredAsTold(api, id, answers);
    await expect.poll(() => redis.xlen(lane)).toBe(0);
  }
  return { worker, expectReclaimed, expectOneOrderEach };
}

test("the entries of a worker that was killed are reclaimed", async () => {
  const { worker, expectReclaimed, expectOneOrderEach } = await aWorkerHoldingEntries();

  worker.child.kill("SIGKILL");
  await worker.ended;

  await expectReclaimed();
  await expectOneOrderEach();
});

test("the entries of a frozen worker are reclaimed, and it adds nothing when it thaws", async () => {
  const { worker, expectReclaimed, expectOneOrderEach } = await aWorkerHoldingEntries();

  worker.child.kill("SIGSTOP");
  await expectReclaimed();
  worker.child.kill("SIGCONT");
  worker.child.kill("SIGTERM");

  expect(await worker.ended).toMatchObject({ code: 0 });
  await expectOneOrderEach();
});
