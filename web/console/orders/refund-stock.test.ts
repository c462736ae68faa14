import { expect, test } from "vitest";
import { stockOutcomes } from "./refund-stock.ts";

// The first place is refunded, so the three tickets are places 1, 2 and 3.
const order = {
  places: [true, false, false, false].map((refunded) => ({ refunded })),
  writeOffs: [
    { reason: "used", places: [1] },
    { reason: "blocked", places: [3] },
  ],
};

test.each([
  [[1], undefined, { restocked: 1 }],
  [[0, 1, 2], undefined, { used: 1, restocked: 1, blocked: 1 }],
  [[0, 2], true, { restocked: 2 }],
  [[0, 1], false, { withheld: 2 }],
])("tickets %j with restock %s come to %j", (tickets, restock, outcomes) => {
  expect(Object.fromEntries(stockOutcomes(order, tickets, restock))).toEqual(outcomes);
});
