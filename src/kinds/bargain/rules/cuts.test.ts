import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom, testSeed } from "../../../../test/support/promotion-rules.ts";
import { maxPrice } from "../../../core/item.ts";
import { faultOfCutTerms, maxCuts, sampleCuts } from "./cuts.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const upTo = (max, min = 1) => fc.integer({ min, max });

/** Many are tight, with hardly a minor unit for each help, and some cannot work. */
const descents = fc
  .record({
    discount: fc.oneof(upTo(60), upTo(100_000), upTo(maxPrice)),
    floorPrice: fc.oneof(fc.constant(0), upTo(100_000)),
    cuts: upTo(50),
    curve: fc.option(fc.record({ firstHelps: upTo(10), sharePercent: upTo(99) }), { freq: 2 }),
  })
  .map(({ discount, ...rest }) => ({ ...rest, startPrice: rest.floorPrice + discount }));

const lowest = () => 0;
const highest = (bound) => bound - 1;
const randoms = fc.oneof(fc.nat().map(seededRandom), fc.constantFrom(lowest, highest));

function forAnyWorkableCutTerms(check) {
  const workable = descents.filter((cutTerms) => !faultOfCutTerms(cutTerms));
  fc.assert(
    fc.property(workable, randoms, (cutTerms, random) => {
      check(sampleCuts(cutTerms, random), cutTerms, cutTerms.startPrice - cutTerms.floorPrice);
    }),
    { seed: testSeed, numRuns: 1000 },
  );
}

test("the cuts are whole, at least 1 each, and add up to the discount exactly", () => {
  forAnyWorkableCutTerms((cuts, cutTerms, discount) => {
    expect(cuts).toHaveLength(cutTerms.cuts);
    expect(cuts.filter((cut) => !Number.isInteger(cut) || cut < 1)).toEqual([]);
    expect(sum(cuts)).toBe(discount);
  });
});

test("the first helps take the curve's share, to the nearest minor unit", () => {
  forAnyWorkableCutTerms((cuts, { curve }, discount) => {
    fc.pre(curve !== null);
    const taken = sum(cuts.slice(0, curve.firstHelps));
    expect(Math.abs(taken * 100 - discount * curve.sharePercent)).toBeLessThanOrEqual(50);
  });
});

test("a cut is half to one and a half times what is left for each help, rounding aside", () => {
  forAnyWorkableCutTerms((cuts, { curve }) => {
    const turn = curve?.firstHelps ?? 0;
    const strays = [cuts.slice(0, turn), cuts.slice(turn)].flatMap((stretch) =>
      stretch.filter((cut, index) => {
        const even = sum(stretch.slice(index)) / (stretch.length - index);
        return cut < Math.floor(even / 2) || cut > Math.ceil(even * 1.5);
      }),
    );
    expect(strays).toEqual([]);
  });
});

test("bargains on the same terms get different cuts, wherever there is room", () => {
  const random = seededRandom(testSeed);
  const roomy = descents.filter(
    (cutTerms) =>
      !faultOfCutTerms(cutTerms) &&
      cutTerms.cuts >= 12 &&
      cutTerms.startPrice - cutTerms.floorPrice >= cutTerms.cuts * 1000,
  );

  fc.assert(
    fc.property(roomy, (cutTerms) => {
      expect(sampleCuts(cutTerms, random)).not.toEqual(sampleCuts(cutTerms, random));
    }),
    { seed: testSeed },
  );
});

test.each([15, 10_000])("with no curve, no place in the queue is better (discount %i)", (price) => {
  const random = seededRandom(testSeed);
  const cutTerms = { startPrice: price, floorPrice: 0, cuts: 10, curve: null };

  const samples = Array.from({ length: 3000 }, () => sampleCuts(cutTerms, random));

  for (const place of samples[0].keys()) {
    const mean = sum(samples.map((cuts) => cuts[place])) / samples.length;
    expect(Math.abs(mean / (price / 10) - 1)).toBeLessThan(0.04);
  }
});

test("the most helps reach the floor from the highest price", () => {
  const cutTerms = { startPrice: maxPrice, floorPrice: 1, cuts: maxCuts, curve: null };

  const cuts = sampleCuts(cutTerms, highest);

  expect([sum(cuts), cuts.every((cut) => cut >= 1)]).toEqual([maxPrice - 1, true]);
});

test.each([
  [100, 1, null, "floorPrice"],
  [101, 1, null, "floorPrice"],
  [90, 10, null, undefined],
  [90, 11, null, "cuts"],
  [0, 3, { firstHelps: 3, sharePercent: 50 }, "cuts"],
  [0, 9, { firstHelps: 3, sharePercent: 3 }, undefined],
  [0, 9, { firstHelps: 3, sharePercent: 2 }, "cuts"],
  [0, 9, { firstHelps: 3, sharePercent: 94 }, undefined],
  [0, 9, { firstHelps: 3, sharePercent: 95 }, "cuts"],
])(
  "from 100 to %i in %i cuts on the curve %j, the fault is: %s",
  (floorPrice, cuts, curve, field) => {
    expect(faultOfCutTerms({ startPrice: 100, floorPrice, cuts, curve })?.field).toBe(field);
  },
);
