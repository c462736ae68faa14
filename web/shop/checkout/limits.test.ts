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

test("a product's variants share its limit, and an item's price types share the item's", () => {
  const priceTypes = [{ key: "child" }];
  const campaign = {
    perUserLimit: null,
    products: [{ key: "shoe", perUserLimit: 2 }],
    items: [
      { key: "41", product: "shoe", perUserLimit: null },
      { key: "42", product: "shoe", perUserLimit: null },
      { key: "tour", priceTypes, perUserLimit: 3 },
    ],
  };
  const tours = (quantity, priceType) => ({ item: "tour", quantity, priceType });
  const chosen = [...linesOf({ 41: 1, 42: 2 }), tours(1, "gone"), tours(2), tours(2, "child")];

  expect(withinLimits(campaign, chosen)).toEqual([
    ...linesOf({ 41: 1, 42: 1 }),
    tours(2),
    tours(1, "child"),
  ]);
});
