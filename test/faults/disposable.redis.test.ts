import { expect, onTestFinished, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { startRedis } from "../support/services.ts";
import {
  expectStoredAsTold,
  insist,
  numbersWon,
  stream,
  untilGatesRefuse,
} from "../support/shoppers.ts";
import { redisClient, stackForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();

/** 600 shoppers want 300. `harm` strikes after 100 have come, and the function that it returns runs after 250. */
async function expectSaleSurvives(harm) {
  const stack = await stackForTest({}, tap.wrap);
  const { api } = stack;
  const id = await api.sale({ stock: 300, perUserLimit: null });
  const redis = redisClient(stack);
  let harming = null;

  const answers = await stream(600, 32, async (index) => {
    if (index === 100) harming = harm(redis, stack.redis);
    if (index === 250) await (await harming)();
    return insist(api, id, `shopper-${index}`);
  });

  expect(tally(answers)).toEqual({ 201: 300, "410 all_held": 300 });
  await untilGatesRefuse(api, tap, id);
  const successes = answers.filter(({ status }) => status === 201);
  const repeats = await Promise.all(successes.map(({ body }) => insist(api, id, body.userId)));
  expect(numbersWon(repeats)).toEqual(numbersWon(answers));
  await expectStoredAsTold(api, id, answers);
}

test("Redis flushed in mid-sale, scripts and all, breaks no promise", async () => {
  await expectSaleSurvives(async (redis) => {
    await redis.flushall();
    return () => redis.multi().flushall().script("FLUSH").exec();
  });
});

test("Redis killed and restarted in mid-sale breaks no promise", async () => {
  await expectSaleSurvives(async (_redis, server) => {
    await server.stop();
    return async () => onTestFinished((await startRedis(Number(new URL(server.url).port))).stop);
  });
});

test("Redis frozen in mid-sale breaks no promise", async () => {
  await expectSaleSurvives(async (_redis, server) => {
    server.process.kill("SIGSTOP");
    return () => server.process.kill("SIGCONT");
  });
});

test("Redis out of memory in mid-sale breaks no promise", async () => {
  await expectSaleSurvives(async (redis) => {
    await redis.config("SET", "maxmemory", "1");
    return () => redis.config("SET", "maxmemory", "0");
  });
});

test("Redis rolled back in mid-sale breaks no promise", async () => {
  await expectSaleSurvives(async (redis) => {
    const [gate] = await redis.keys("*:gate");
    const keys = ["gate", "queue", "lane"].map((name) => gate.replace(/gate$/, name));
    const dumps = await redis.multi(keys.map((key) => ["dumpBuffer", key])).exec();
    return () => {
      const rollBack = redis.multi().flushall();
      for (const [index, [, dump]] of dumps.entries()) {
        if (dump) rollBack.restore(keys[index], 0, dump);
      }
      return rollBack.exec();
    };
  });
});

test("a lone shopper is served while Redis is out of memory", async () => {
  const stack = await stackForTest();
  const id = await stack.api.sale();
  const redis = redisClient(stack);

  await redis.config("SET", "maxmemory", "1");

  expect(verdict(await insist(stack.api, id, "ann"))).toBe("201");
});

test("a node that starts without Redis sells all the same", async () => {
  const stack = await stackForTest();
  await stack.redis.stop();
  stack.api.urls.push((await stack.startNode()).url);
  const id = await stack.api.sale({ stock: 10 });

  const answers = await crowd(60, (index) => insist(stack.api, id, `shopper-${index}`));

  expect(tally(answers)).toEqual({ 201: 10, "410 all_held": 50 });
  await expectStoredAsTold(stack.api, id, answers);
});

test("after a sale the stream is trimmed to nothing, and whatever is left will expire", async () => {
  const stack = await stackForTest();
  const id = await stack.api.sale({ stock: 500 });
  const redis = redisClient(stack);

  const answers = await crowd(1000, (index) => stack.api.order(id, `shopper-${index}`));

  expect(tally(answers)[201]).toBe(500);
  const kinds = async () => (await redis.keys("*")).map((key) => key.split(":").at(-1));
  await expect.poll(kinds).toEqual(["gate"]);
  expect(await redis.pttl((await redis.keys("*"))[0])).toBeGreaterThan(0);
});
