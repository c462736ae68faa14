import { expect, test } from "vitest";
import { fill } from "./fill.ts";

test("the number picks the form", () => {
  const forms = (message) => [0, 1, 2, 7].map((n) => fill(message, { n }));

  expect(forms("{n} 天")).toEqual(["0 天", "1 天", "2 天", "7 天"]);
  expect(forms("{n} day | {n} days")).toEqual(["0 days", "1 day", "2 days", "7 days"]);
  expect(forms("None | One | {n} left")).toEqual(["None", "One", "2 left", "7 left"]);
});

test("what a person typed stays as it is", () => {
  expect(fill("{name}: {n}", { name: "A | {n} $&", n: 3 })).toBe("A | {n} $&: 3");
});
