import { randomInt } from "node:crypto";
import { expect, test } from "vitest";
import { isOrderNumber, newOrderNumber } from "./order-number.ts";

const midnight = Date.parse("2027-03-05T00:00:00Z");
const lowest = () => 0;
const highest = (bound) => bound - 1;

test.each([lowest, highest, randomInt])(
  "a number is its date, then letters and digits, 32 characters at most (%#)",
  (random) => {
    const no = newOrderNumber(midnight + 86_399_999, random);

    expect(no).toMatch(/^20270305[0-9A-Z]{1,24}$/);
    expect(isOrderNumber(no)).toBe(true);
  },
);

test("numbers sort by time, across midnight too", () => {
  for (const now of [midnight - 1, midnight, midnight + 31, midnight + 32 ** 5 - 1]) {
    expect(newOrderNumber(now, highest) < newOrderNumber(now + 1, lowest)).toBe(true);
  }
});

test("knowing the millisecond leaves 16 characters to guess", () => {
  const numbers = Array.from({ length: 2000 }, () => newOrderNumber(midnight, randomInt));

  const body = [...numbers[0].slice(0, -1)];
  const spread = body.map((_, at) => new Set(numbers.map((no) => no[at])).size);

  expect(spread.filter((characters) => characters === 32)).toHaveLength(16);
  expect(new Set(numbers).size).toBe(2000);
});

test("any one wrong character is noticed", () => {
  const no = newOrderNumber(midnight, randomInt);

  const mistyped = [...no].flatMap((_, at) =>
    [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((wrong) => [...no].with(at, wrong).join("")),
  );

  expect(mistyped.filter((text) => text !== no && isOrderNumber(text))).toEqual([]);
});
