import { expect, test } from "vitest";
import { optionsOf, withPick } from "./variants.ts";

const offered = [
  { options: { Colour: "Red", Size: "42" } },
  { options: { Size: "40", Colour: "Blue" } },
  { options: { Colour: "Red", Size: "41" } },
];

test("options keep the order of the variants, whatever their values look like", () => {
  expect([...optionsOf(offered)]).toEqual([
    ["Colour", ["Red", "Blue"]],
    ["Size", ["42", "40", "41"]],
  ]);
});

test.each([
  ["keeps the others that go with it", "41", { Colour: "Red", Size: "41" }],
  ["drops those that do not, so that every variant can be reached", "40", { Size: "40" }],
])("a pick %s", (_name, size, after) => {
  const picks = new Map(Object.entries({ Colour: "Red", Size: "42" }));

  expect(Object.fromEntries(withPick(offered, picks, "Size", size))).toEqual(after);
});
