import { expect, test } from "vitest";
import { maxBatchSize } from "../../src/engine/batch.ts";
import { laneCapacity } from "../../src/engine/gate/gate.ts";
import { crowd } from "../support/api.ts";
import { aColdGate } from "../support/gate-rig.ts";

const usersOf = (commands) => commands.map(({ input }) => input.userId);

/** A lane whose first batch, of "first" alone, is being decided. */
async function aBusyLane() {
  const rig = await aColdGate();
  await rig.ask("first");
  await expect.poll(() => rig.batches).toHaveLength(1);
  return rig;
}

test("a lone command is decided without waiting for company", async () => {
  const rig = await aColdGate();
  rig.answer();

  expect(await rig.submit("ann")).toEqual({ result: "ann" });
});

test("what queues behind a batch is decided in order, in batches up to the cap", async () => {
  const rig = await aBusyLane();
  const users = Array.from({ length: 2 * maxBatchSize + 7 }, (_, index) => `user-${index}`);
  for (const user of users) void rig.submit(user);
  await rig.flush();
  expect(rig.batches, "one batch at a time").toHaveLength(1);

  rig.answer();

  await expect.poll(() => usersOf(rig.commands)).toEqual(["first", ...users]);
  expect(rig.batches.map(({ length }) => length)).toEqual([1, maxBatchSize, maxBatchSize, 7]);
});

test("each waiter gets the outcome of their own command", async () => {
  const rig = await aColdGate();
  rig.answer();

  const outcomes = await crowd(100, (index) => rig.submit(`user-${index}`));

  expect(outcomes).toEqual(outcomes.map((_, index) => ({ result: `user-${index}` })));
});

test("a lane's depth counts each unanswered command once, the batch being decided too", async () => {
  const rig = await aBusyLane();
  for (const user of ["ann", "bob", "ann"]) await rig.ask(user);

  expect(await rig.gate.depth("sale")).toBe(3);
  expect(await rig.gate.depth("another")).toBe(0);

  rig.answer();

  await expect.poll(() => rig.gate.depth("sale")).toBe(0);
});

test("a stalled campaign holds up no other", async () => {
  const rig = await aBusyLane();

  await rig.ask("ann", { campaignId: "another" });

  await expect.poll(() => usersOf(rig.commands)).toEqual(["first", "ann"]);
});

test("a full lane is busy for newcomers, keeps its places, and takes more once drained", async () => {
  const rig = await aBusyLane();
  for (let index = 2; index < laneCapacity; index++) {
    void rig.submit(`user-${index}`);
    // Sent all at once, they would hold up the worker's lease, and its batch would come again.
    if (index % 250 === 0) await rig.flush();
  }
  await rig.flush();

  expect(await rig.ask("last")).toBe("queued");
  expect(await rig.ask("ann")).toBe("busy");
  expect(await rig.ask("last")).toBe("queued");

  rig.answer();
  await expect.poll(() => rig.commands.length).toBe(laneCapacity);
  await expect.poll(() => rig.submit("ann")).toEqual({ result: "ann" });
});

test("with no outcome in two seconds a request is undecided, and its resend keeps its place", async () => {
  const rig = await aBusyLane();
  const startedAt = performance.now();

  const outcomes = await Promise.all([rig.submit("ann"), rig.submit("bob")]);

  expect(outcomes).toEqual(["undecided", "undecided"]);
  expect(performance.now() - startedAt).toBeGreaterThan(1900);

  const resends = Promise.all([rig.submit("bob"), rig.submit("ann")]);
  await rig.flush();
  rig.answer();

  expect(await resends).toEqual([{ result: "bob" }, { result: "ann" }]);
  expect(usersOf(rig.commands)).toEqual(["first", "ann", "bob"]);
});

test("stopping waits for the batch that has begun", async () => {
  const rig = await aBusyLane();
  let hasStopped = false;
  const stopping = rig.gate.stop().then(() => {
    hasStopped = true;
  });
  await rig.flush();
  expect(hasStopped).toBe(false);

  rig.answer();

  await stopping;
});
