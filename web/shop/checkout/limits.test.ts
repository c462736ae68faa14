import { expect, test } from "vitest";
import { withinLimits } from "./limits.ts";

const linesOf = (counts) => Object.entries(counts).map(([item, quantity]) => ({ item, quantity }));

test.each([
  ["a choice within the limits is kept", null, { a: 9, b: 2 }, { a: 9, b: 2 }],
  ["a limit of one leaves one", 1, { a: 2, b: 1 }, { a: 1 }],
  ["what was chosen first is kept", 3, { b: 2, a: 2 }, { b: 2, a: 1 }],
  ["what an item's limit frees goes to the next", 4, { b: 4, a: 2 }, { b: 2, a: 2 }],
  ["an item that is gone takes no room", 1, { gone: 1, a: 1 }, { a: 1 }],
])("%s", (_name, perUserLimit, chosen, left) => {
  const items = [
    { key: "a", perUserLimit: null },
    { key: "b", perUserLimit: 2 },
  ];

  expect(withinLimits({ items, perUserLimit }, linesOf(chosen))).toEqual(linesOf(left));
});
