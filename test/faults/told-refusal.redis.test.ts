import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { RedisGate } from "../../src/engine/gate/redis/redis-gate.ts";
import { RedisLink } from "../../src/runtime/redis/redis-link.ts";
import { noRateLimits, verdict } from "../support/api.ts";
import { insist, untilGatesRefuse } from "../support/shoppers.ts";
import { redisClient, stackForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();

test("a request refused while Redis was frozen does not win when Redis thaws", async () => {
  const stack = await stackForTest({}, tap.wrap);
  const { api } = stack;
  const id = await api.sale({ stock: 1 });
  const { body: order } = await api.order(id, "ann");

  stack.redis.process.kill("SIGSTOP");
  // The first send waits in Redis's socket. A resend is decided without Redis.
  expect(verdict(await insist(api, id, "bob"))).toBe("410 all_held");
  expect(verdict(await api.admin("POST", `/orders/${order.no}/cancel`))).toBe("200");
  stack.redis.process.kill("SIGCONT");

  // Once a gate refuses again the nodes are back on Redis, and so its lane is being served.
  const closed = await api.sale({ stock: 1 });
  await api.admin("POST", `/campaigns/${closed}/close`);
  await untilGatesRefuse(api, tap, closed);
  const redis = redisClient(stack);
  await expect.poll(() => redis.keys(`*{${id}}:lane`)).toEqual([]);

  const orders = await api.all(`/campaigns/${id}/orders`);
  expect(orders.map(({ userId }) => userId)).toEqual(["ann"]);
});

/** A worker's gate with no store behind it, which notes what it is given to decide. */
async function aWorkerGate() {
  const { redis } = await stackForTest();
  const decided = [];
  const decide = async ({ commands }) => {
    decided.push(...commands);
    return commands.map(() => ({ refusal: { code: "all_held", detail: "" } }));
  };
  const options = { url: redis.url, timeoutMs: 5000, installationId: "test", isWorker: true };
  const gate = new RedisGate(
    { decide },
    {
      ...options,
      clock: { now: Date.now },
      log: pino({ enabled: false }),
    },
  );
  onTestFinished(() => gate.stop());
  await gate.start();
  function submit(now) {
    const input = { userId: "bob", key: `${now}`, digest: "d" };
    const command = { type: "placeOrder", input, deadline: now + 30_000 };
    const request = { campaignId: "c", address: "a", now, stockNeeded: [], command };
    return gate.submit({ ...request, rateLimits: noRateLimits });
  }
  return { decided, submit };
}

test("a command that reached Redis after its sender had given up is only looked up", async () => {
  const { decided, submit } = await aWorkerGate();

  expect(await submit(Date.now() - 7000)).toBe("undecided");
  await expect.poll(() => decided).toMatchObject([{ deadline: 0 }]);

  await submit(Date.now());
  await expect.poll(() => decided[1]?.deadline).toBeGreaterThan(0);
});

async function aLink() {
  const stack = await stackForTest();
  const onBreak = vi.fn();
  const settings = { url: stack.redis.url, timeoutMs: 5000 };
  const link = new RedisLink(settings, pino({ enabled: false }), onBreak);
  onTestFinished(() => link.close());
  await link.open({ channel: () => {} });
  expect(onBreak).not.toHaveBeenCalled();
  return { stack, link, onBreak };
}

test("a node that lost only its connection for messages counts as having been away", async () => {
  const { stack, onBreak } = await aLink();

  await redisClient(stack).client("KILL", "TYPE", "PUBSUB");

  await expect.poll(() => onBreak).toHaveBeenCalled();
});

test("so does a node whose script timed out on a connection that survived", async () => {
  const { link, onBreak } = await aLink();

  await expect(link.call("c", Promise.reject(new Error("Command timed out")))).rejects.toThrow();

  expect([link.reaches("c"), link.reaches("other")]).toEqual([false, true]);
  await expect.poll(() => onBreak).toHaveBeenCalled();
  expect(link.reaches("c")).toBe(true);
});
