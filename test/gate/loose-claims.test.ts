import { expect, test } from "vitest";
import { aGate } from "../support/gate-rig.ts";

/** What a party asks of a seated tier: it may yet find no seats together. */
const loosely = (quantity) => ({ claim: { lines: [{ item: "a", quantity }], isFirm: false } });

test("a claim that is not firm turns nobody away", async () => {
  const rig = await aGate({ available: 2 });

  expect(await rig.ask("ann", loosely(2))).toBe("queued");
  expect(await rig.ask("bob", loosely(2))).toBe("queued");
  expect(await rig.ask("cat", { quantity: 2 })).toBe("queued");
  expect(await rig.ask("dan")).toBe("all_held");
});

test.each([
  [{ available: 1, held: 0 }, "sold_out"],
  [{ available: 1, held: 1 }, "all_held"],
  [{ terms: { perUserLimit: 1 } }, "limit_reached"],
  [{ terms: { status: "paused" } }, "paused"],
])("with %o, it is still refused as %s", async (sale, code) => {
  const rig = await aGate(sale);

  expect(await rig.ask("ann", loosely(2))).toBe(code);
});

test("firm claims count against it", async () => {
  const rig = await aGate({ available: 2 });
  await rig.ask("ann");

  expect(await rig.ask("bob", loosely(2))).toBe("all_held");
  expect(await rig.ask("cat", loosely(1))).toBe("queued");
});

test("its end gives back nothing, since it took nothing", async () => {
  const rig = await aGate({ available: 1 });
  rig.answer(() => "broken");
  await rig.submit("ann", loosely(1));
  rig.stall();

  expect(await rig.ask("bob")).toBe("queued");
  expect(await rig.ask("cat")).toBe("all_held");
});
