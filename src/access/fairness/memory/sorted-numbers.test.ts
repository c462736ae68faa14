import fc from "fast-check";
import { expect, test } from "vitest";
import { SortedNumbers } from "./sorted-numbers.ts";

const seed = Number(process.env.RUSHGATE_TEST_SEED ?? 1);
const numRuns = Number(process.env.RUSHGATE_TEST_RUNS ?? 25);

// Runs are long enough to split a chunk or empty one. A stride of 0 repeats one number across chunks.
const run = fc.record({
  call: fc.constantFrom("add", "add", "delete", "deleteUpTo"),
  from: fc.integer({ min: 0, max: 3000 }),
  stride: fc.integer({ min: -2, max: 2 }),
  length: fc.constantFrom(1, 30, 1100, 2500),
});

test("sorted numbers agree with a sorted array", () => {
  const agrees = fc.property(fc.array(run, { minLength: 3, maxLength: 10 }), (runs) => {
    const numbers = new SortedNumbers();
    let model = [];
    for (const { call, from, stride, length } of runs) {
      const values = Array.from({ length }, (_, index) => from + index * stride);
      if (call === "deleteUpTo") {
        numbers.deleteUpTo(from);
        model = model.filter((value) => value > from);
      } else for (const value of values) numbers[call](value);
      if (call === "add") model = [...model, ...values].sort((first, second) => first - second);
      for (const value of call === "delete" ? values : []) {
        const index = model.indexOf(value);
        if (index >= 0) model.splice(index, 1);
      }

      expect(numbers.size).toBe(model.length);
      expect(model.findIndex((value, index) => numbers.at(index) !== value)).toBe(-1);
      expect(numbers.at(model.length)).toBeUndefined();
      for (const probe of [-10_000, from, from + 0.5, from + 1, values.at(-1), 10_000]) {
        expect(numbers.has(probe)).toBe(model.includes(probe));
        expect(numbers.countBelow(probe)).toBe(model.filter((value) => value < probe).length);
      }
    }
  });

  fc.assert(agrees, { seed, numRuns });
});
