import { expect, onTestFinished, test, vi } from "vitest";
import { UndecidedScans } from "./undecided-scans.ts";

function aStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
}

const shown = { code: "01AB 23CD 45EF 67GH" };

test("a code keeps its key however it is retyped, and over a reload, until it has a verdict", () => {
  const storage = aStorage();
  new UndecidedScans(storage, "night").add(shown, "first");
  const reloaded = new UndecidedScans(storage, "night");

  expect(reloaded.keyOf({ code: "oiab23cd45ef67gh" })).toBe("first");
  expect(reloaded.keyOf({ code: "01AB23CD45EF67GJ" })).toBeUndefined();
  expect(storage.getItem("rushgate.undecided-scans")).not.toContain("23CD");

  reloaded.remove({ code: "01AB23CD45EF67GH" });
  expect(reloaded.keyOf(shown)).toBeUndefined();
});

test("a key ends two minutes after its first use", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const scans = new UndecidedScans(aStorage(), "night");

  for (const _ of [1, 2]) {
    scans.add(shown, "first");
    vi.advanceTimersByTime(60_000);
  }

  expect(scans.keyOf(shown)).toBeUndefined();
});
