import { expect, test } from "vitest";
import { aDraw } from "../../../../test/support/promotion-rules.ts";
import { toGrantRequest } from "../grants.ts";

const day = { seconds: 86_400 };
const under = (rules, terms) => aDraw({ rules, prizes: [{ oddsPpm: 1, stock: 100 }], ...terms });

test.each([
  ["Asia/Shanghai", "2027-01-01T00:00+08:00", 24],
  ["America/New_York", "2027-03-14T00:00-05:00", 23],
  ["America/New_York", "2027-11-07T00:00-04:00", 25],
])("in %s, the chances of %s last %i hours to the millisecond", (timeZone, midnight, hours) => {
  const draw = under({ chancesPerDay: 2 }, { timeZone, now: Date.parse(midnight) - 1 });
  expect(draw.drawAll("ann")).toBe(2);
  draw.advance({ milliseconds: 1 });
  expect(draw.drawAll("ann")).toBe(2);

  draw.advance({ seconds: hours * 3600, milliseconds: -1 });
  expect(draw.draw("ann")).toBeRefused("no_chances");

  draw.advance({ milliseconds: 1 });
  expect(draw.drawAll("ann")).toBe(2);
});

test("a day's unspent chances are lost, and the total ends them all", () => {
  const draw = under({ chancesPerDay: 2, chancesTotal: 5 });
  draw.draw("ann");

  const later = [1, 2, 3].map(() => {
    draw.advance(day);
    return draw.drawAll("ann");
  });

  expect(later).toEqual([2, 2, 0]);
  expect(draw.drawAll("bob")).toBe(2);
});

test("with neither kind of chance set there is no limit", () => {
  expect(under({}).draw("ann")).toMatchObject({ number: 1, chancesLeft: null });
});

test("everybody's chances are spent before granted ones, which never lapse", () => {
  const draw = under({ chancesPerDay: 1 });
  draw.grant("ann", 2);
  expect([draw.draw("ann"), draw.draw("ann")]).toMatchObject([
    { wasGranted: false, chancesLeft: 2 },
    { wasGranted: true, chancesLeft: 1 },
  ]);

  draw.advance({ seconds: 400 * 86_400 });

  expect(draw.drawAll("ann")).toBe(2);
});

test("a reference counts once for each person, and cannot be used for another number", () => {
  const draw = under({ chancesTotal: 0 });

  const repeats = ["ann", "ann", "bob"].map((userId) => draw.grant(userId, 2, "r").isRepeat);

  expect(repeats).toEqual([false, true, false]);
  expect(draw.grant("ann", 3, "r")).toBeRefused("key_reused");
  expect(["ann", "bob", "cat"].map((userId) => draw.drawAll(userId))).toEqual([2, 2, 0]);
});

test("a revocation takes only granted chances that are unspent, and only once", () => {
  const draw = under({ chancesPerDay: 1 });
  draw.grant("ann", 3);
  draw.draw("ann");
  draw.draw("ann");
  draw.advance(day);

  expect(draw.grant("ann", -5, "r").applied).toBe(-2);

  expect(draw.grant("ann", -1).applied).toBe(0);
  draw.grant("ann", 1);
  draw.grant("ann", -5, "r");
  expect(draw.drawAll("ann")).toBe(2);
});

test("several grants are made all or none, and see one another", () => {
  const draw = under({ chancesTotal: 0 });
  const grant = (...rows) =>
    draw.run("grantChances", {
      grants: rows.map(([chances, reference]) =>
        toGrantRequest({ userId: "ann", chances, reference }),
      ),
    });

  expect(grant([9, "a"], [8, "a"])).toMatchObject({ errors: [{ field: "grants[1].reference" }] });
  grant([3, "a"], [3, "a"], [-1, "b"]);

  expect(draw.drawAll("ann")).toBe(2);
});

test("after the close, a grant is refused, but its repeat is answered", () => {
  const draw = under({ chancesTotal: 0 });
  draw.grant("ann", 1, "r");

  draw.run("setStatus", { status: "closed" });

  expect(draw.grant("ann", 1)).toBeRefused("closed");
  expect(draw.grant("ann", 1, "r")).toMatchObject({ isRepeat: true, applied: 1 });
});

test("a repeat of a loss is the same loss, and spends nothing", () => {
  const draw = under({ chancesTotal: 2 }, { prizes: [{ oddsPpm: 0 }] });
  const loss = draw.draw("ann", { key: "once" });

  expect(loss).toMatchObject({ prize: null, orderNo: null, downgrade: null, chancesLeft: 1 });
  expect(draw.draw("ann", { key: "once" })).toEqual(loss);
  expect(draw.drawAll("ann")).toBe(1);
});
