import { expect, test } from "vitest";
import { refuse } from "../../src/core/refusal.ts";
import { aColdGate, aGate } from "../support/gate-rig.ts";

const pendingRefusal = { ...refuse("rate_limited", "Try again in 9 s."), retryAfterSeconds: 9 };

test.each([
  ["there is stock", {}],
  ["all is held", { available: 0, held: 1 }],
  ["the gate does not know the item", { items: [] }],
])("a barred stranger hears their own refusal from the gate when %s", async (_, state) => {
  const rig = await aGate(state);
  rig.answer();

  expect(await rig.submit("ann", { pendingRefusal })).toEqual({ refusal: pendingRefusal });
  expect(rig.commands).toEqual([]);
});

test.each([
  ["sold_out", { available: 0 }],
  ["closed", { terms: { status: "closed" } }],
  ["paused", { terms: { status: "paused" } }],
  ["not_open", { terms: { opensAt: Date.now() + 3_600_000 } }],
])("a barred stranger hears %s, as everybody does", async (code, state) => {
  const rig = await aGate(state);

  expect(await rig.ask("ann", { pendingRefusal })).toBe(code);
});

test("a barred winner is forwarded for replay only", async () => {
  const rig = await aGate({ usersWithResult: ["ann"] });
  rig.answer();

  expect(await rig.submit("ann", { pendingRefusal })).toEqual({ result: "ann" });
  expect(rig.commands).toMatchObject([{ pendingRefusal }]);
});

test("a gate that may not know every winner forwards a barred command, still barred", async () => {
  const [cold, behind] = [await aColdGate(), await aGate()];
  await behind.rebase({ version: 2, latest: 3 });

  for (const rig of [cold, behind]) {
    rig.answer();
    await rig.submit("ann", { pendingRefusal });
    expect(rig.commands).toMatchObject([{ pendingRefusal }]);
  }
});

test("a barred resend of a command that is still queued shares its outcome", async () => {
  const rig = await aGate();
  const outcomes = Promise.all([rig.submit("ann"), rig.submit("ann", { pendingRefusal })]);
  await rig.flush();

  rig.answer();

  expect(await outcomes).toEqual([{ result: "ann" }, { result: "ann" }]);
  expect(rig.commands.map((command) => command.pendingRefusal)).toEqual([undefined]);
});
