import fc from "fast-check";
import { expect, test } from "vitest";
import { moneyText, parseMoney, parseWhole } from "./amounts.ts";

test.each([
  ["19.99", "USD", 1999],
  ["1.1", "CNY", 110],
  [" 3,999 ", "CNY", 399_900],
  ["１２。５", "CNY", 1250],
  ["0", "EUR", 0],
  ["500", "JPY", 500],
  ["500.00", "JPY", 500],
  ["1.005", "KWD", 1005],
  ["15000", "IDR", 1_500_000],
])("%s %s is %i minor units", (typed, currency, minorUnits) => {
  expect(parseMoney(typed, currency)).toBe(minorUnits);
});

test.each([
  ["", "USD"],
  ["1.005", "USD"],
  ["0.5", "JPY"],
  ["1,50", "EUR"],
  ["0,500", "EUR"],
  ["1,500", "KWD"],
  ["-1", "USD"],
  ["1e3", "USD"],
  ["99999999999999999", "USD"],
])("%j %s is refused, not guessed at", (typed, currency) => {
  expect(parseMoney(typed, currency)).toBeUndefined();
});

test("every price survives being shown in a form and read back", () => {
  const currencies = fc.constantFrom("JPY", "USD", "KWD", "CLF");
  fc.assert(
    fc.property(fc.maxSafeNat(), currencies, (price, currency) => {
      expect(parseMoney(moneyText(price, currency), currency)).toBe(price);
    }),
  );
});

test("a count has no fraction", () => {
  expect(parseWhole("1,000")).toBe(1000);
  expect(parseWhole("1.5")).toBeUndefined();
});
