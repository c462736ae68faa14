import { expect, test } from "vitest";
import { openingMarginMs } from "../../src/engine/gate/gate.ts";
import { aGate, openTerms } from "../support/gate-rig.ts";

const opensAt = Date.now() + 3_600_000;
const closesAt = opensAt + 60_000;

test.each([
  ["before the margin", opensAt - openingMarginMs - 1, "not_open"],
  ["within the margin, where the store's clock decides", opensAt - openingMarginMs, "queued"],
  ["at the opening", opensAt, "queued"],
  ["in the last millisecond", closesAt - 1, "queued"],
  ["at the close", closesAt, "closed"],
])("a request %s", async (_, now, expected) => {
  const rig = await aGate({ terms: { opensAt, closesAt } });

  expect(await rig.ask("ann", { now })).toBe(expected);
});

test.each(["paused", "closed"])("a %s campaign says so, even when sold out", async (status) => {
  const rig = await aGate({ terms: { status }, available: 0 });

  expect(await rig.ask("ann")).toBe(status);
  expect(rig.commands).toEqual([]);
});

test("a paused campaign that is past its close is closed", async () => {
  const rig = await aGate({ terms: { status: "paused", closesAt } });

  expect(await rig.ask("ann", { now: closesAt })).toBe("closed");
});

test("a campaign that is resumed lets people in at once", async () => {
  const rig = await aGate({ terms: { status: "paused" } });

  await rig.rebase({ terms: openTerms });

  expect(await rig.ask("ann")).toBe("queued");
});

test("before a ballot's draw, entries pass and orders do not", async () => {
  const rig = await aGate({ terms: { isBeforeDraw: true } });

  expect(await rig.ask("ann")).toBe("not_open");
  expect(await rig.ask("bob", { stockNeeded: [] })).toBe("queued");
  await rig.rebase({ terms: openTerms });
  expect(await rig.ask("cat")).toBe("queued");
});
