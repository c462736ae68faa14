import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readItems } from "../../../test/support/sheets.ts";
import { readValue } from "./value.ts";

function read(type, cell, { min, max = 1e14, ...context } = {}) {
  const defaults = { currency: "CNY", timeZone: "Asia/Shanghai", separator: "\t" };
  return readValue(cell, { type, min, max }, { ...defaults, decimalMarks: new Set(), ...context });
}

const fault = (words) => ({ fault: expect.stringContaining(words) });

describe("money", () => {
  test.each([
    ...[
      "1280",
      "1,280.00",
      "¥1280",
      "￥ 1,280",
      "1280元",
      "RMB ¥1280",
      "cny1280",
      "１，２８０．００",
    ],
    ...["1.280,00", "1 280,00", "1\u202f280", "1'280.00", "1280.000", "+1280", "1280.-"],
  ])("%s", (text) => expect(read("money", text)).toBe(128000));

  test.each([
    ["12,50", { currency: "EUR" }, 1250],
    ["12,5 €", { currency: "EUR" }, 1250],
    ["1,280", { currency: "EUR", separator: "," }, 128000],
    ["1,280円", { currency: "JPY" }, 1280],
    ["1.280", { currency: "KWD", separator: "," }, 1280],
    ["₹1,28,000", { currency: "INR" }, 12800000],
    [".5", {}, 50],
  ])("%s with %o", (text, context, value) => expect(read("money", text, context)).toBe(value));

  test.each([
    ["1.280", {}, "could mean 1280 or 1.28"],
    ["1.280", { separator: "," }, "could mean"],
    ["1,280", { currency: "EUR", separator: ";" }, "could mean"],
    ["12.3456", {}, "CNY has 2 decimal places"],
    ["12.5", { currency: "JPY" }, "JPY has no decimal places"],
    ["$12", {}, "not an amount in CNY"],
    ["12 USD", {}, "not an amount in CNY"],
    ["HK$12", { currency: "USD" }, "not an amount in USD"],
    ["1.2万", {}, "not an amount in CNY"],
    ["1.28E+03", {}, "may have rounded"],
    ["(12)", {}, "not an amount in CNY"],
    ["-¥1", {}, "at least 0.00"],
    ["10.01", { max: 1000 }, "at most 10.00"],
    ...["1,2,3", "12 50", "10-20", "10²", "1e3", "free"].map((text) => [text, {}, "not a number"]),
  ])("%s with %o is refused", (text, context, words) => {
    expect(read("money", text, context)).toEqual(fault(words));
  });

  test("other cells settle the decimal mark, unless they disagree", async () => {
    const prices = async (...cells) => {
      const file = `key;name;price\n${cells.map((cell) => `a;A;${cell}\n`).join("")}`;
      return (await readItems(file, { currency: "EUR" })).rows.map(({ price }) => price);
    };
    expect(await prices("1.280", "12,50")).toEqual([128000, 1250]);
    expect(await prices("1,280", "12.50")).toEqual([128000, 1250]);
    expect(await prices("1,280", "12,50")).toEqual([1250]);
    expect(await prices("1,280", "12.50", "12,50")).toEqual([1250, 1250]);
  });

  test("any amount is exact, as a float or as any locale writes it", () => {
    const locales = fc.constantFrom("en", "de", "fr", "de-CH", "en-IN");
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 1e13 }), locales, (cents, locale) => {
        const text = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
        expect(read("money", text)).toBe(cents);
        expect(read("money", { number: cents * 0.01, format: "" })).toBe(cents);
      }),
    );
  });
});

test.each([
  ["integer", "1,000", 1000],
  ["integer", "12.0", 12],
  ["integer", "1.000", fault("could mean 1000 or 1")],
  ["integer", "12.5", fault("whole number")],
  ["integer", "¥12", fault("not a number")],
  ["decimal", "0,125", 0.125],
  ["decimal", "1.125", 1.125],
  ["decimal", "5%", fault("not a number")],
  ["identifier", "00123456789012345678", "00123456789012345678"],
  ["identifier", '="00123"', "00123"],
  ["identifier", "'00123", "00123"],
  ["identifier", "North\u00a0Stand", "North Stand"],
  ["identifier", "1E5", "1E5"],
  ["identifier", "1.23457E+13", fault("cut short")],
  ["identifier", "1,23457E+13", fault("cut short")],
  ["identifier", "1月2日", fault("into a date")],
  ["text", "2-Jan", fault("into a date")],
  ["text", "'+86 138", "+86 138"],
  ["text", "'=1+1", "=1+1"],
  ["text", "'90s", "'90s"],
  ["text", "#N/A", fault("formula")],
  ["text", "a\0b", fault('"a b", which holds a NUL')],
  ["text", "a\ud800", fault("half of a character")],
])("%s %j", (type, text, value) => expect(read(type, text)).toEqual(value));

test("length is counted in code points", () => {
  expect(read("text", "😀😀", { max: 2 })).toBe("😀😀");
  expect(read("text", "abc", { max: 2 })).toEqual(fault("at most 2 characters"));
});

describe("time", () => {
  test.each([
    ...["2027-01-15T21:30:00", "2027/1/15 21:30", "2027.1.15 9:30 PM", "2027-01-15T13:30:00.000Z"],
    ...[
      "2027-01-15 14:30+01:00",
      "2027年1月15日 21时30分",
      "2027年1月15日晚上9点30",
      "15/01/2027 21:30",
    ],
    ...[
      "1/15/2027 9:30:00 pm",
      "２０２７／１／１５ ２１：３０",
      "15 Jan 2027 21:30",
      "January 15, 2027, 21:30",
    ],
  ])("%s", (text) => expect(read("time", text)).toBe(Date.parse("2027-01-15T13:30Z")));

  test("a date alone starts the day", () => {
    expect(read("time", "2027-01-15")).toBe(Date.parse("2027-01-14T16:00Z"));
  });

  test.each(["04.03.2030 09:30", "4.3.2030 9:30", "4. 3. 2030, 9:30", "04.03.2030. 09:30"])(
    "%s is day first",
    (text) => expect(read("time", text)).toBe(Date.parse("2030-03-04T01:30Z")),
  );

  test.each([
    ["03.25.2030", "not on the calendar"],
    ["01/02/2027", "either number could be the month"],
    ["2027-02-30", "not on the calendar"],
    ["2027-01-15 25:00", "not on the calendar or the clock"],
    ["2027-03-28 02:30", "skip"],
    ["2027-10-31 02:30", "show twice. Add the offset, +02:00 or +01:00"],
    ["27/1/5", "not a date"],
    ["2027-01-15 09:30 CST", "not a date"],
    ["2027年1月15日 晚上12点", "not a date"],
  ])("%s is refused", (text, words) => {
    expect(read("time", text, { timeZone: "Europe/Berlin" })).toEqual(fault(words));
  });
});
