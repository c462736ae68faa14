import { expect, test } from "vitest";
import { duration, money, parseMoney } from "../src/words/format.ts";

test("money has its currency's decimal places", () => {
  expect([money(123_456_705, "CNY"), money(1500, "JPY"), money(5, "KWD")]).toEqual([
    "¥1,234,567.05",
    "JPY 1,500",
    "KWD 0.005",
  ]);
});

test.each([
  ["19.99", "CNY", 1999],
  [" 8,5 ", "EUR", 850],
  ["0", "CNY", 0],
  ["1,000", "USD", null],
  ["1.5", "JPY", null],
  ["-1", "CNY", null],
  ["1e3", "CNY", null],
  ["", "CNY", null],
])("a bid of %j in %s is %j", (typed, currency, amount) => {
  expect(parseMoney(typed, currency)).toBe(amount);
});

test("a countdown rounds up, and stops at zero", () => {
  expect([1, 59_001, 93_600_000, -5000].map(duration)).toEqual([
    "00:01",
    "01:00",
    "26:00:00",
    "00:00",
  ]);
});
