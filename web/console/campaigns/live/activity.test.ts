import { expect, test } from "vitest";
import { summarise } from "./activity.ts";

test("the rate is of the last five seconds, and the totals are of all", () => {
  const seconds = [
    { orders: 50, refusals: { all_held: 1 } },
    ...Array(5).fill({ orders: 2, refusals: { all_held: 1, sold_out: 2 } }),
  ];

  expect(summarise(seconds)).toEqual({
    ordersPerSecond: 2,
    peak: 50,
    orders: 60,
    refused: 16,
    reasons: [
      { code: "sold_out", times: 10 },
      { code: "all_held", times: 6 },
    ],
  });
});
