import { expect, test } from "vitest";
import { refuse } from "../../src/core/refusal.ts";
import { crowd } from "../support/api.ts";
import { aGate, anItem } from "../support/gate-rig.ts";

test("concurrent repeats are one command, and share its outcome", async () => {
  const rig = await aGate({ available: 1 });
  const outcomes = crowd(20, () => rig.submit("ann", { key: "once" }));
  await rig.flush();

  rig.answer();

  expect(await outcomes).toEqual(Array(20).fill({ result: "once" }));
  expect(rig.commands).toHaveLength(1);
});

test("another key, body or user makes another command", async () => {
  const rig = await aGate();
  const outcomes = Promise.all([
    rig.submit("ann", { key: "once" }),
    rig.submit("ann", { key: "twice" }),
    rig.submit("ann", { key: "once", digest: "other" }),
    rig.submit("Ann", { key: "once" }),
    rig.submit("ann ", { key: "once" }),
  ]);

  rig.answer();
  await outcomes;

  expect(rig.commands).toHaveLength(5);
});

test("a refusal is not remembered: repeating it is a new attempt", async () => {
  const rig = await aGate();
  rig.answer(() => ({ refusal: refuse("paused") }));
  await rig.submit("ann");

  rig.answer();

  expect(await rig.submit("ann")).toEqual({ result: "ann" });
});

test.each([
  ["sold_out", { available: 0 }],
  ["all_held", { available: 0, held: 1 }],
  ["closed", { terms: { status: "closed" } }],
  ["paused", { terms: { status: "paused" } }],
  ["limit_reached", { terms: { perUserLimit: 1 } }],
])("where others hear %s, a winner is forwarded for replay only", async (code, state) => {
  const rig = await aGate({ ...state, usersWithResult: ["ann"] });
  const quantity = code === "limit_reached" ? 2 : 1;
  const { refusal } = await rig.submit("bob", { quantity });
  rig.answer();

  expect(await rig.submit("ann", { quantity })).toEqual({ result: "ann" });

  expect(refusal.code).toBe(code);
  expect(rig.commands).toMatchObject([{ input: { userId: "ann" }, pendingRefusal: refusal }]);
});

test("a winner whom the gate would not refuse is forwarded in full", async () => {
  const rig = await aGate({ usersWithResult: ["ann"] });
  rig.answer();

  await rig.submit("ann");

  expect(rig.commands).toHaveLength(1);
  expect(rig.commands[0].pendingRefusal).toBeUndefined();
});

test.each([
  ["succeeded", { result: 1 }, "queued"],
  ["may have succeeded", "undecided", "queued"],
  ["was refused", { refusal: refuse("paused") }, "sold_out"],
])("after sell-out, someone whose command %s (%j) is %s", async (_, outcome, expected) => {
  const rig = await aGate();
  rig.answer(() => outcome);
  await rig.submit("ann");
  rig.stall();

  await rig.rebase({ items: [anItem({ available: 0 })] });

  expect(await rig.ask("ann")).toBe(expected);
});

test("names and results in any script come through unchanged", async () => {
  const userId = '买家 "😀" \\ / \u2028';
  const rig = await aGate({ available: 0, usersWithResult: [userId] });
  rig.answer(({ input }) => ({ result: { input, amount: 2 ** 53 - 1, lines: [] } }));

  expect(await rig.submit(userId, { key: "k" })).toEqual({
    result: { input: { userId, key: "k", digest: "same" }, amount: 2 ** 53 - 1, lines: [] },
  });
});
