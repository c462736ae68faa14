import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { RedisLink } from "../../src/gate/redis/redis-link.ts";
import { verdict } from "../support/api.ts";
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
