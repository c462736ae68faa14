import fc from "fast-check";
import { expect, test } from "vitest";
import { continues, withCommit } from "./history.ts";

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ writer: fc.nat(3), changes: fc.integer({ min: 1, max: 3 }) }),
  },
  { weight: 1, arbitrary: fc.record({ lost: fc.integer({ min: 1, max: 4 }) }) },
);

test("a history continues exactly the commits that led to it, whatever was lost in between", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 16, size: "max" }), (steps) => {
      let stamps = 0;
      let stored = [];
      const [everMade, ownLast] = [[], []];
      for (const { writer, changes, lost } of steps) {
        if (lost) {
          stored = stored.slice(0, -lost);
          continue;
        }
        const before = stored.at(-1) ?? [];
        const version = (before[0]?.[1] ?? 0) + changes;
        const history = withCommit(before, version, () => `${stamps++}`, ownLast[writer]);
        ownLast[writer] = history[0];
        stored.push(history);
        everMade.push(history);
        expect(everMade.filter((earlier) => continues(history, earlier))).toEqual(stored);
      }
    }),
    { numRuns: 500 },
  );
});

test("two writers that take turns keep their stamps, and ever new ones do not lengthen it", () => {
  let [history, stamps] = [[], 0];
  const ownLast = [];
  for (let version = 1; version <= 100; version++) {
    history = withCommit(history, version, () => `${stamps++}`, ownLast[version % 2]);
    ownLast[version % 2] = history[0];
  }
  expect(history).toEqual([
    ["1", 100],
    ["0", 99],
  ]);

  for (let version = 101; version <= 200; version++)
    history = withCommit(history, version, () => `${stamps++}`);
  expect(history).toHaveLength(16);
});
