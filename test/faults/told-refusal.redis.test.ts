import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { noClaim } from "../../src/domain/rule.ts";
import { RedisGate } from "../../src/gate/redis/redis-gate.ts";
import { RedisLink } from "../../src/gate/redis/redis-link.ts";
import { Scripts } from "../../src/gate/redis/scripts.ts";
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

test("a node that lost only its connection for messages counts as having been away", async () => {
  const stack = await stackForTest();
  const link = new RedisLink({ url: stack.redis.url, timeoutMs: 5000 }, pino({ enabled: false }));
  onTestFinished(() => link.close());
  await link.open({ channel: () => {} });
  expect(link.regainedAt).toBe(0);

  await redisClient(stack).client("KILL", "TYPE", "PUBSUB");

  await expect.poll(() => link.regainedAt).toBeGreaterThan(0);
});

test("so does a node whose script timed out on a connection that survived", async () => {
  const stack = await stackForTest();
  const options = { url: stack.redis.url, timeoutMs: 5000, installationId: "test", isWorker: true };
  const decided = [];
  const decide = async ({ commands }) => {
    decided.push(...commands);
    return commands.map(() => ({ refusal: { code: "busy", detail: "" } }));
  };
  const gate = new RedisGate(decide, { ...options, log: pino({ enabled: false }) });
  onTestFinished(() => gate.stop());
  await gate.start();
  // The script reaches Redis, and its caller is told that it timed out.
  const { run } = Scripts.prototype;
  const spy = vi.spyOn(Scripts.prototype, "run").mockImplementationOnce(function (...args) {
    run.apply(this, args).catch(() => {});
    return Promise.reject(new Error("Command timed out"));
  });
  onTestFinished(() => spy.mockRestore());
  const input = { userId: "bob", key: "k", digest: "d" };
  const command = { type: "placeOrder", input, deadline: Date.now() + 30_000 };
  const request = { campaignId: "c", address: "a", now: Date.now(), claim: noClaim, command };

  expect(await gate.submit({ ...request, rateLimits: noRateLimits })).toBe("undecided");

  await expect.poll(() => decided).toMatchObject([{ deadline: 0 }]);
});
