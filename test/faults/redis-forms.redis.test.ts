import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { RedisGate } from "../../src/engine/gate/redis/redis-gate.ts";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { wideRoom } from "../support/fairness.ts";
import { redisTopologies } from "../support/redis-topologies.ts";
import { expectStoredAsTold, insist, stream, untilGatesRefuse } from "../support/shoppers.ts";
import { siteForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();
const locked = { password: "p@ss/word, with:everything", tls: true };

async function startRedis(form, options = locked) {
  const redis = await redisTopologies[form](options);
  onTestFinished(redis.stop);
  return redis;
}

async function nodesOn(redis, settings = {}) {
  const site = await siteForTest();
  const start = (role) => site.startNode({ ...redis.settings, ...settings, role }, tap.wrap);
  const nodes = [await start("api"), await start("all"), await start("worker")];
  const states = () => Promise.all(nodes.map(async ({ engine }) => (await engine.health()).redis));
  return { nodes, states, api: new Api(nodes.slice(0, 2).map(({ url }) => url)) };
}

const allUp = ["up", "up", "up"];

async function primaryOf(redis, id) {
  const primaries = await redis.primaries();
  const keys = await Promise.all(primaries.map((server) => server.call("keys", `*{${id}}:gate`)));
  return primaries.find((_, index) => keys[index].length > 0);
}

describe.each(Object.keys(redisTopologies))("on a %s Redis with TLS and a password", (form) => {
  test("nodes share their gates, lanes, rooms and news", async () => {
    const { nodes, states, api } = await nodesOn(await startRedis(form));
    await expect.poll(states).toEqual(allUp);
    const ids = await crowd(6, () => api.sale({ stock: 10 }));

    for (const id of ids) {
      const answers = await crowd(30, (index) => insist(api, id, `shopper-${index}`));
      expect(tally(answers)).toEqual({ 201: 10, "410 all_held": 20 });
      await untilGatesRefuse(api, tap, id);
      await expectStoredAsTold(api, id, answers);
    }

    await expect.poll(async () => (await nodes[0].engine.health()).workers).toBe(2);
    const { engine } = nodes[0];
    const heard = () => engine.activity.recent(ids[5], engine.clock.now());
    await expect.poll(() => heard().reduce((sum, { orders }) => sum + orders, 0)).toBe(10);

    const opensAt = new Date(Date.now() + 3_600_000).toISOString();
    const rooms = await crowd(6, () => api.sale({ opensAt, waitingRoom: wideRoom }));
    const join = (id, userId) => api.shopper(userId, "POST", `/v1/campaigns/${id}/queue`, {});
    await crowd(24, (index) => join(rooms[index % 6], `person-${index}`));
    for (const id of [...rooms, ...rooms]) {
      const waiting = async () => (await api.send("GET", `/v1/campaigns/${id}/queue`)).body.waiting;
      await expect.poll(waiting).toBe(4);
    }
  });

  test("a wrong password, or a certificate that is not trusted, leaves nodes selling without it", async () => {
    const redis = await startRedis(form);
    const redisUrl = redis.settings.redisUrl.replace(/:[^/]*@/, ":wrong@");

    for (const wrong of [{ redisUrl }, { redisCaFile: "" }]) {
      const site = await siteForTest();
      const node = await site.startNode({ ...redis.settings, ...wrong });
      const api = new Api(node.url);

      expect(verdict(await insist(api, await api.sale(), "ann"))).toBe("201");
      expect((await node.engine.health()).redis).toBe("down");
    }
  });
});

describe.each(["cluster", "sentinel"])("in a %s", (form) => {
  test.each(["SIGKILL", "SIGSTOP"])(
    "a sale outlives %s of its primary, and goes on to the replica",
    async (signal) => {
      const redis = await startRedis(form);
      const { states, api } = await nodesOn(redis);
      const id = await api.sale({ stock: 300, perUserLimit: null });
      await expect.poll(() => primaryOf(redis, id)).toBeDefined();
      const primary = await primaryOf(redis, id);

      const answers = await stream(600, 32, (index) => {
        if (index === 100) primary.process.kill(signal);
        return insist(api, id, `shopper-${index}`);
      });

      expect(tally(answers)).toEqual({ 201: 300, "410 all_held": 300 });
      await untilGatesRefuse(api, tap, id);
      await expect.poll(states).toEqual(allUp);
      await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 301 });
      answers.push(await insist(api, id, "latecomer"));
      expect(verdict(answers.at(-1))).toBe("201");
      await expectStoredAsTold(api, id, answers);
    },
  );
});

test("campaigns spread over a Cluster, and one lost primary takes no other's campaigns off Redis", async () => {
  const redis = await startRedis("cluster", {});
  for (const server of redis.servers) {
    await server.call("config", "set", "cluster-replica-no-failover", "yes");
    await server.call("config", "set", "cluster-require-full-coverage", "no");
  }
  const { api } = await nodesOn(redis);
  const ids = await crowd(40, () => api.sale({ stock: 1 }));
  const homes = [];
  for (const id of ids) {
    await expect.poll(() => primaryOf(redis, id)).toBeDefined();
    homes.push(await primaryOf(redis, id));
  }
  expect(new Set(homes).size).toBe(3);
  const [lost, kept] = [ids[0], ids[homes.findIndex((home) => home !== homes[0])]];

  await homes[0].crash();

  for (const id of [lost, kept]) expect(verdict(await insist(api, id, "ann"))).toBe("201");
  expect(verdict(await insist(api, lost, "bob"))).toBe("410 all_held");
  await untilGatesRefuse(api, tap, kept);
});

async function startGate({ settings }, lines) {
  const log = pino({}, { write: (line) => lines.push(line) });
  const options = { url: settings.redisUrl, timeoutMs: 10_000, installationId: "test", log };
  const gate = new RedisGate(
    { decideCrowd: async () => [] },
    {
      ...options,
      isWorker: true,
      clock: { now: Date.now },
    },
  );
  onTestFinished(() => gate.stop());
  await gate.start();
  return gate;
}

test.each(["single", "cluster"])(
  "start-up warns of a %s Redis that evicts, and only then",
  async (form) => {
    const redis = await startRedis(form, {});
    const lines = [];
    expect([(await startGate(redis, lines)).status().isEvicting, lines]).toEqual([false, []]);

    const primary = (await redis.primaries()).at(-1);
    await primary.call("config", "set", "maxmemory-policy", "volatile-lru");

    expect((await startGate(redis, lines)).status().isEvicting).toBe(true);
    expect(lines).toEqual([expect.stringMatching(/volatile-lru.*maxmemory-policy to noeviction/)]);
  },
);

test("a Redis that answers but runs no script counts as down, with no sale running", async () => {
  const redis = await startRedis("single", {});
  const [[server], lines] = [redis.servers, []];
  const gate = await startGate(redis, lines);
  expect(gate.status()).toMatchObject({ redis: "up", isEvicting: false });

  await server.call("config", "set", "maxmemory", "1");
  await expect.poll(() => gate.status().redis).toBe("down");
  expect(lines[0]).toContain("OOM");

  await server.call("config", "set", "maxmemory", "0", "maxmemory-policy", "allkeys-lru");
  await expect.poll(() => gate.status()).toMatchObject({ redis: "up", isEvicting: true });
});
