import { expect, test } from "vitest";
import { formatMoney, minorDigits } from "./money.ts";

test.each([
  ["CNY", 2],
  ["JPY", 0],
  ["KRW", 0],
  ["KWD", 3],
  ["CLF", 4],
  // Locales show these without decimals, but their minor unit is ISO 4217's.
  ["IDR", 2],
  ["HUF", 2],
  ["IQD", 3],
])("%s has %i decimal places", (currency, digits) => {
  expect(minorDigits(currency)).toBe(digits);
});

test.each([
  [399_900, "CNY", "zh-CN", "¥3,999.00"],
  [399_900, "CNY", "en", "CN¥3,999.00"],
  [1, "USD", "en", "$0.01"],
  [0, "USD", "en", "$0.00"],
  [1500, "JPY", "en", "¥1,500"],
  [1500, "KWD", "en", "KWD\u00a01.500"],
  [150_050, "IDR", "en", "IDR\u00a01,500.50"],
  [999_999_999_999_999, "USD", "en", "$9,999,999,999,999.99"],
])("%i minor units of %s in %s are %s", (minorUnits, currency, locale, text) => {
  expect(formatMoney(minorUnits, currency, locale)).toBe(text);
});
