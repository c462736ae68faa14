import { expect, test } from "vitest";
import { crowd } from "../support/api.ts";
import { aColdGate, aGate } from "../support/gate-rig.ts";

const rateLimits = { userPerSecond: 5, ipPerSecond: 20 };
const isLimited = (outcome) => outcome.refusal?.code === "rate_limited";

/** How many of a burst got past the rate limits. */
async function passed(rig, count, requestOf) {
  rig.answer();
  const outcomes = await crowd(count, (index) => {
    const { userId, ...request } = requestOf(index);
    return rig.submit(userId, { rateLimits, key: `key-${index}`, ...request });
  });
  return outcomes.filter((outcome) => !isLimited(outcome)).length;
}

function expectBurstOf(limit, count) {
  expect(count).toBeGreaterThanOrEqual(limit);
  expect(count).toBeLessThanOrEqual(2 * limit);
}

test("a user's burst is cut to at most twice their limit, from any address", async () => {
  const rig = await aGate();

  expectBurstOf(5, await passed(rig, 100, (n) => ({ userId: "ann", address: `192.0.2.${n}` })));
});

test("an address's burst is cut to at most twice its limit, from any users", async () => {
  const rig = await aGate({ available: 1000 });

  expectBurstOf(20, await passed(rig, 200, (index) => ({ userId: `user-${index}` })));
  expect(await passed(rig, 1, () => ({ userId: "bob", address: "192.0.2.2" }))).toBe(1);
});

test("repeats of one key, and requests that are refused anyway, count as well", async () => {
  const [open, soldOut] = [await aGate(), await aGate({ available: 0 })];

  expectBurstOf(5, await passed(open, 100, () => ({ userId: "ann", key: "once" })));
  expectBurstOf(5, await passed(soldOut, 100, () => ({ userId: "ann" })));
});

test("a gate that was never re-based still limits rates", async () => {
  expectBurstOf(5, await passed(await aColdGate(), 100, () => ({ userId: "ann" })));
});

test("one user's excess is not held against their address, or against other campaigns", async () => {
  const rig = await aGate();

  await passed(rig, 100, () => ({ userId: "ann" }));

  expect(await passed(rig, 5, () => ({ userId: "bob" }))).toBe(5);
  expect(await passed(rig, 5, () => ({ userId: "ann", campaignId: "another" }))).toBe(5);
});

test("a user who was limited is let in again", async () => {
  const rig = await aGate();
  await passed(rig, 100, () => ({ userId: "ann" }));

  await expect.poll(() => passed(rig, 1, () => ({ userId: "ann" }))).toBe(1);
});
