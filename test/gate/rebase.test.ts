import { expect, test } from "vitest";
import { aColdGate, aGate, anItem, openTerms } from "../support/gate-rig.ts";

const soldOut = [anItem({ available: 0 })];

test("a gate that was never re-based refuses nothing", async () => {
  const rig = await aColdGate();

  expect(await rig.ask("ann", { quantity: 10_000 })).toBe("queued");
});

test("a gate that was not re-based lately refuses nothing, until it is again", async () => {
  const rig = await aGate({ available: 0 });
  expect(await rig.ask("ann")).toBe("sold_out");

  rig.isKeptFresh = false;
  await expect.poll(() => rig.ask("bob")).toBe("queued");

  rig.isKeptFresh = true;
  expect(await rig.ask("cat")).toBe("sold_out");
});

test("an update that leaves a gap is not applied, and the gate refuses nothing meanwhile", async () => {
  const rig = await aGate({ available: 0 });

  expect(await rig.rebase({ since: 5, version: 6, items: soldOut })).toBe(1);
  expect(await rig.ask("ann")).toBe("queued");

  expect(await rig.rebase({ since: 1, version: 6, items: soldOut })).toBe(6);
  expect(await rig.ask("bob")).toBe("sold_out");
});

test("a gate that is catching up in steps refuses nothing before the last", async () => {
  const rig = await aColdGate();

  await rig.rebase({ version: 5, latest: 9, terms: openTerms, items: soldOut });
  expect(await rig.ask("ann")).toBe("queued");

  await rig.rebase({ version: 9 });
  expect(await rig.ask("bob")).toBe("sold_out");
});

test("an older update does not take the gate back", async () => {
  const rig = await aGate();
  await rig.rebase({ version: 5, items: [anItem({ available: 1 })] });

  const terms = { ...openTerms, status: "paused" };
  expect(await rig.rebase({ since: 1, version: 4, terms, items: soldOut })).toBe(5);

  expect(await rig.ask("ann")).toBe("queued");
  expect(await rig.ask("bob", { quantity: 2 })).toBe("sold_out");
});

test("an update that overlaps what the gate has is applied", async () => {
  const rig = await aGate();
  await rig.rebase({ version: 5 });

  expect(await rig.rebase({ since: 2, version: 7, items: soldOut })).toBe(7);
  expect(await rig.ask("ann")).toBe("sold_out");
});

test("an update keeps the items, terms and users with a result that it does not name", async () => {
  const rig = await aGate({ available: 0, terms: { perUserLimit: 1 }, usersWithResult: ["ann"] });

  await rig.rebase({ items: [anItem({ key: "b" })], usersWithResult: ["bob"] });

  expect(await rig.ask("ann")).toBe("queued");
  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("sold_out");
  expect(await rig.ask("cat", { stockNeeded: [{ item: "b", quantity: 2 }] })).toBe("limit_reached");
});

test("a forgotten campaign refuses nothing, and can start again from an older version", async () => {
  const rig = await aGate();
  await rig.rebase({ version: 9, items: soldOut });

  await rig.gate.forget("sale");
  rig.isKeptFresh = false;

  expect(await rig.ask("ann")).toBe("queued");
  expect(await rig.rebase({ since: 0, version: 3, terms: openTerms, items: soldOut })).toBe(3);
  rig.isKeptFresh = true;
  expect(await rig.ask("bob")).toBe("sold_out");
});

test("one campaign's counts say nothing about another's", async () => {
  const rig = await aGate({ available: 0 });

  expect(await rig.ask("ann", { campaignId: "another" })).toBe("queued");
});

test.each([
  ["the same version", 5],
  ["an older one", 4],
  ["a newer one", 6],
])("an update from another history, with %s, makes the gate start again", async (_, version) => {
  const rig = await aGate();
  await rig.rebase({ version: 5, items: soldOut, usersWithResult: ["ann"] });
  rig.isKeptFresh = false;
  const history = [
    ["second", version],
    ["first", 3],
  ];

  expect(await rig.rebase({ since: version, version, history })).toBe(0);
  expect(await rig.ask("bob")).toBe("queued");

  await rig.rebase({ since: 0, version, history, terms: openTerms, items: soldOut });
  expect(await rig.ask("ann")).toBe("sold_out");
});

test("another writer's update that continues the history is applied, and a late one changes nothing", async () => {
  const rig = await aGate();
  const history = [
    ["second", 2],
    ["first", 1],
  ];

  expect(await rig.rebase({ items: soldOut, history })).toBe(2);
  expect(await rig.rebase({ since: 0, version: 1 })).toBe(2);
});
