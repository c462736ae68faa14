import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { commandLifeMs } from "../../src/engine/gate/gate.ts";
import { RedisGate } from "../../src/engine/gate/redis/redis-gate.ts";
import { busy } from "../../src/engine/outcome.ts";
import { noRateLimits } from "../support/api.ts";
import { startRedis } from "../support/services.ts";

const redis = await startRedis();
afterAll(redis.stop);

/** Gates with no store behind them. Each batch sends one more command, so no lane ever runs dry. */
async function aCrew(campaigns) {
  const installationId = randomUUID();
  const servedBy = new Map();
  let isOver = false;

  async function join(name, { isWorker = true, answer = () => ({ result: null }) } = {}) {
    async function decide({ campaignId, commands }) {
      servedBy.set(campaignId, name);
      send(campaignId);
      await sleep(30);
      return commands.map(answer);
    }
    const options = { url: redis.url, timeoutMs: 10_000, installationId, clock: { now: Date.now } };
    const gate = new RedisGate({ decide }, { ...options, isWorker, log: pino({ enabled: false }) });
    await gate.start();
    let stopping = null;
    const stop = () => (stopping ??= gate.stop());
    onTestFinished(stop);
    return { gate, stop };
  }

  const { gate: front } = await join("api", { isWorker: false });
  function send(campaignId) {
    if (isOver) return;
    const [now, input] = [Date.now(), { userId: "ann", key: randomUUID(), digest: "" }];
    const command = { type: "placeOrder", input, deadline: now + commandLifeMs };
    front.submit({
      campaignId,
      command,
      now,
      address: "a",
      stockNeeded: [],
      rateLimits: noRateLimits,
    });
  }
  // A node re-bases the campaigns that it is asked about, which calls workers to unserved lanes.
  const rebasing = setInterval(() => {
    for (const campaignId of campaigns)
      front.rebase({
        campaignId,
        since: 0,
        version: 0,
        latest: 0,
        history: [],
        items: [],
        usersWithResult: [],
      });
  }, 200);
  onTestFinished(() => {
    isOver = true;
    clearInterval(rebasing);
  });
  for (const campaignId of campaigns) send(campaignId);

  function shares() {
    const counts = {};
    for (const name of servedBy.values()) counts[name] = (counts[name] ?? 0) + 1;
    return counts;
  }
  return { join, shares };
}

test("busy campaigns spread over workers as they join, and move as they leave", async () => {
  const { join, shares } = await aCrew(["a", "b", "c", "d", "e", "f"]);
  const first = await join("first");
  await expect.poll(shares).toEqual({ first: 6 });

  await join("second");
  await expect.poll(shares).toEqual({ first: 3, second: 3 });
  await join("third");
  await expect.poll(shares).toEqual({ first: 2, second: 2, third: 2 });

  await first.stop();
  await expect.poll(shares).toEqual({ second: 3, third: 3 });
});

test("a worker that cannot commit gives its campaigns to one that can", async () => {
  const { join, shares } = await aCrew(["a", "b"]);
  await join("cut off", { answer: () => busy });
  await expect.poll(shares).toEqual({ "cut off": 2 });

  await join("well");

  await expect.poll(shares).toEqual({ well: 2 });
});

test("an api node serves lanes only while no worker is alive", async () => {
  const { join, shares } = await aCrew(["a"]);
  await expect.poll(shares).toEqual({ api: 1 });

  const worker = await join("worker");
  await expect.poll(shares).toEqual({ worker: 1 });

  await worker.stop();
  await expect.poll(shares).toEqual({ api: 1 });
});
