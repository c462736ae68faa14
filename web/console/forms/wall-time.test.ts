import { expect, test } from "vitest";
import { fromWallTime, joinWallTime, toWallTime } from "./wall-time.ts";

test.each([
  ["2030-01-01T10:00", "Asia/Shanghai", "2030-01-01T02:00:00.000Z"],
  ["2030-01-01T10:00:30", "Asia/Kathmandu", "2030-01-01T04:15:30.000Z"],
  ["2030-01-01T10:00", "America/New_York", "2030-01-01T15:00:00.000Z"],
  ["2030-07-01T10:00", "America/New_York", "2030-07-01T14:00:00.000Z"],
])("%s in %s is %s, and back", (wallTime, zone, instant) => {
  expect(fromWallTime(wallTime, zone)).toEqual({ instant });
  expect(toWallTime(instant, zone)).toBe(wallTime);
});

test("a time that daylight saving skips is refused", () => {
  expect(fromWallTime("2030-03-10T02:30", "America/New_York")).toEqual({ fault: "skipped" });
});

test.each([
  [false, "2030-11-03T05:30:00.000Z"],
  [true, "2030-11-03T06:30:00.000Z"],
])("a time that happens twice can be either, and is kept (second: %s)", (isSecond, instant) => {
  const wallTime = joinWallTime("2030-11-03T01:30", isSecond);
  const offsets = ["-04:00", "-05:00"];
  expect(fromWallTime(wallTime, "America/New_York")).toEqual({ instant, offsets });
  expect(toWallTime(instant, "America/New_York")).toBe(wallTime);
});

test("the choice of the second means nothing in a zone that has no such hour", () => {
  expect(fromWallTime(joinWallTime("2030-11-03T01:30", true), "UTC")).toEqual({
    instant: "2030-11-03T01:30:00.000Z",
  });
});

test("a date that does not exist is invalid", () => {
  expect(fromWallTime("2030-02-30T10:00", "UTC")).toEqual({ fault: "invalid" });
});
