import { expect, test } from "vitest";
import { refuse } from "../../src/domain/refusal.ts";
import { aGate, anItem } from "../support/gate-rig.ts";

const one = (item) => ({ item, quantity: 1 });

test("queued claims are taken off the count", async () => {
  const rig = await aGate({ available: 3 });

  expect(await rig.ask("ann", { quantity: 2 })).toBe("queued");
  expect(await rig.ask("bob", { quantity: 2 })).toBe("all_held");
  expect(await rig.ask("cat")).toBe("queued");
  expect(await rig.ask("dan")).toBe("all_held");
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

test("a hopeless line outranks a held one, and the refusal names its item", async () => {
  const items = [anItem({ available: 0, held: 1 }), anItem({ key: "b", available: 0 })];
  const rig = await aGate({ items });

  const outcome = await rig.submit("ann", { claim: { lines: [one("a"), one("b")], isFirm: true } });

  expect(outcome).toMatchObject({ refusal: { code: "sold_out", item: "b" } });
});

test("a request that is short on one line claims none of the others", async () => {
  const rig = await aGate({
    items: [anItem({ available: 1 }), anItem({ key: "b", available: 0 })],
  });

  expect(await rig.ask("ann", { claim: { lines: [one("a"), one("b")], isFirm: true } })).toBe(
    "sold_out",
  );
  expect(await rig.ask("bob")).toBe("queued");
});

test.each([
  ["is refused", { refusal: refuse("limit_reached") }],
  ["meets a failing store", { refusal: refuse("busy") }],
  ["breaks", "broken"],
  ["stays undecided", "undecided"],
])("the claim of a command that %s is released, and no other", async (_, outcome) => {
  const rig = await aGate({ available: 1 });
  rig.answer(() => outcome);

  expect(await rig.submit("ann")).toEqual(outcome);
  rig.stall();

  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("all_held");
});

test("a claim that has been committed is not taken off twice", async () => {
  const rig = await aGate({ available: 2 });
  await rig.ask("ann");

  await rig.rebase({ items: [anItem({ available: 1, held: 1 })], winners: ["ann"] });

  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("all_held");
});

test("a re-base leaves the claims that are still queued", async () => {
  const rig = await aGate({ available: 1 });
  await rig.ask("ann");

  await rig.rebase({ items: [anItem({ available: 2 })] });

  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("all_held");
});

test.each([
  ["one key", () => "once"],
  ["different keys", (index) => `key-${index}`],
])("one shopper's repeats under %s claim once", async (_, keyOf) => {
  const rig = await aGate({ available: 2 });

  for (let index = 0; index < 10; index++) await rig.ask("ann", { key: keyOf(index) });

  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("all_held");
});

test("an earlier winner, who may be at their limit, claims nothing", async () => {
  const rig = await aGate({ available: 1, winners: ["ann"] });

  expect(await rig.ask("ann")).toBe("queued");
  expect(await rig.ask("bob")).toBe("queued");
});

test.each([
  ["campaign's", { terms: { perUserLimit: 1 } }],
  ["item's", { perUserLimit: 1 }],
])("a request over the %s limit is refused, and claims nothing", async (_, limit) => {
  const rig = await aGate({ available: 2, ...limit });

  expect(await rig.ask("ann", { quantity: 2 })).toBe("limit_reached");
  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("queued");
});

test("a request with an unknown item is left to the store, and claims nothing", async () => {
  const rig = await aGate({ available: 1 });

  expect(await rig.ask("ann", { claim: { lines: [one("a"), one("unknown")], isFirm: true } })).toBe(
    "queued",
  );
  expect(await rig.ask("bob")).toBe("queued");
});

test("a command that claims nothing passes a sold-out gate", async () => {
  const rig = await aGate({ available: 0 });

  expect(await rig.ask("ann", { claim: { lines: [], isFirm: true } })).toBe("queued");
});

test("a command whose deadline has passed can take nothing, so it turns nobody away", async () => {
  const rig = await aGate({ available: 1 });
  const queuedAt = Date.now();
  await rig.ask("ann", { now: queuedAt });

  expect(await rig.ask("bob", { now: queuedAt + 29_000 })).toBe("all_held");
  expect(await rig.ask("bob", { now: queuedAt + 31_000 })).toBe("queued");
});
