import { expect, test } from "vitest";
import { oddsText, parseOdds } from "./odds.ts";

test.each([
  ["5", 50_000],
  ["0.07 %", 700],
  ["0.0001%", 1],
  ["100.00000", 1_000_000],
  ["0", 0],
  ["１。５％", 15_000],
  ["1/200", 5000],
  ["1 in 100,000", 10],
  ["1/6", 166_666],
])("%s is %i in a million", (typed, oddsPpm) => {
  expect(parseOdds(typed)).toBe(oddsPpm);
});

test.each(["", "-1", "100.01", "0.00001", "1,5", "3/2", "1/0", "1/2000000", "1e2", "half"])(
  "%j is not odds",
  (typed) => {
    expect(parseOdds(typed)).toBeUndefined();
  },
);

test("odds that are shown read back as they were", () => {
  const all = Array.from({ length: 10_310 }, (_, step) => 1 + step * 97);
  expect(all.filter((oddsPpm) => parseOdds(oddsText(oddsPpm)) !== oddsPpm)).toEqual([]);
});
