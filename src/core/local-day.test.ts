import { expect, test } from "vitest";
import { countOn, countOneMore, isoDate, localDay } from "./local-day.ts";

test.each([
  ["Asia/Shanghai", "2027-01-01", "2026-12-31T16:00Z", 24],
  ["Asia/Kathmandu", "2027-01-01", "2026-12-31T18:15Z", 24],
  ["Pacific/Kiritimati", "2028-02-29", "2028-02-28T10:00Z", 24],
  ["America/New_York", "2027-03-14", "2027-03-14T05:00Z", 23],
  ["America/New_York", "2027-11-07", "2027-11-07T04:00Z", 25],
  ["Australia/Lord_Howe", "2024-10-06", "2024-10-05T13:30Z", 23.5],
  // In these two the clocks change at midnight itself.
  ["America/Sao_Paulo", "2018-11-04", "2018-11-04T03:00Z", 23],
  ["America/Sao_Paulo", "2019-02-16", "2019-02-16T02:00Z", 25],
])("in %s, %s begins at %s and lasts %d hours", (zone, date, begins, hours) => {
  const first = Date.parse(begins);
  const next = first + hours * 3_600_000;
  const day = localDay(first, zone);

  expect(isoDate(day)).toBe(date);
  expect([first - 1, next - 1, next].map((at) => localDay(at, zone) - day)).toEqual([-1, 0, 1]);
});

test("one instant is a different day in different zones", () => {
  const at = Date.parse("2027-01-01T20:00Z");

  const dates = ["Asia/Shanghai", "UTC", "Asia/Shanghai"].map((zone) =>
    isoDate(localDay(at, zone)),
  );

  expect(dates).toEqual(["2027-01-02", "2027-01-01", "2027-01-02"]);
});

test("a count starts again on a later day, and never on an earlier one", () => {
  const twice = countOneMore(10, countOneMore(10, undefined));

  expect([9, 10, 11].map((day) => countOn(day, twice))).toEqual([2, 2, 0]);
  expect(countOn(10, countOneMore(9, twice))).toBe(3);
});
