import { expect, test } from "vitest";
import { aGate, anItem } from "../support/gate-rig.ts";

const one = (item) => ({ item, quantity: 1 });

test("queued commands turn nobody away, since they may yet fail", async () => {
  const rig = await aGate({ available: 3 });

  for (const userId of ["ann", "bob", "cat", "dan"])
    expect(await rig.ask(userId, { quantity: 2 })).toBe("queued");
});

test("what has been committed does, until it is released", async () => {
  const rig = await aGate({ available: 1 });

  await rig.rebase({ items: [anItem({ available: 0, held: 1 })], usersWithResult: ["ann"] });
  expect(await rig.ask("bob")).toBe("all_held");

  await rig.rebase({ items: [anItem({ available: 1 })] });
  expect(await rig.ask("bob")).toBe("queued");
});

test.each([
  [{ available: 0, held: 0 }, 1, "sold_out"],
  [{ available: 0, held: 1 }, 1, "all_held"],
  [{ available: 1, held: 1 }, 2, "all_held"],
  [{ available: 1, held: 1 }, 3, "sold_out"],
  [{ available: 2 ** 53 - 1, held: 0 }, 10_000, "queued"],
])("with %o, a request for %i is %s", async (counts, quantity, expected) => {
  const rig = await aGate(counts);

  expect(await rig.ask("ann", { quantity })).toBe(expected);
});

test.each([
  [{ a: 3 }, { inRounds: 2, held: 2 }, "queued"],
  [{ a: 2 }, { inRounds: 2, held: 1 }, "all_held"],
  [{ a: 2 }, { inRounds: 2 }, "sold_out"],
  [{ b: 2 }, { held: 1 }, "sold_out"],
])("with %o released and %o, a request is %s", async (released, counts, expected) => {
  const rig = await aGate({ terms: { released }, ...counts });

  expect(await rig.ask("ann")).toBe(expected);
});

test("once a round is over, the gate leaves the next one's stock to the store", async () => {
  const knownUntil = Date.now() + 60_000;
  const rig = await aGate({ terms: { released: { a: 2 }, knownUntil }, inRounds: 2 });

  expect(await rig.ask("ann")).toBe("sold_out");
  expect(await rig.ask("bob", { now: knownUntil })).toBe("queued");
});

test("a hopeless line outranks a held one, and the refusal names its item", async () => {
  const items = [anItem({ available: 0, held: 1 }), anItem({ key: "b", available: 0 })];
  const rig = await aGate({ items });

  const outcome = await rig.submit("ann", { stockNeeded: [one("a"), one("b")] });

  expect(outcome).toMatchObject({ refusal: { code: "sold_out", item: "b" } });
});

test.each([
  ["campaign's", { terms: { perUserLimit: 1 } }],
  ["item's", { perUserLimit: 1 }],
])("a request over the %s limit is refused", async (_, limit) => {
  const rig = await aGate({ available: 2, ...limit });

  expect(await rig.ask("ann", { quantity: 2 })).toBe("limit_reached");
  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("queued");
});

test("a request with an unknown item is left to the store", async () => {
  const rig = await aGate({ available: 1 });

  expect(await rig.ask("ann", { stockNeeded: [one("a"), one("unknown")] })).toBe("queued");
  expect(await rig.ask("bob")).toBe("queued");
});

test("a command that claims nothing passes a sold-out gate", async () => {
  const rig = await aGate({ available: 0 });

  expect(await rig.ask("ann", { stockNeeded: [] })).toBe("queued");
});
