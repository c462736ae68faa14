import { expect, test } from "vitest";
import { stockOutcomes } from "../../../orders/refund-stock.ts";
import { refundableTickets } from "./refundable-tickets.ts";

// The first place is refunded, so the three tickets are places 1, 2 and 3.
const order = {
  places: [true, false, false, false].map((refunded) => ({ refunded })),
  writeOffs: [
    { reason: "used", places: [1] },
    { reason: "blocked", places: [3] },
  ],
};

test("a transferred ticket can be picked, though the order's own tickets leave it out", () => {
  const places = [{ refunded: true }, { transferred: true }, {}];

  const tickets = refundableTickets({ no: "N", places, tickets: [{ id: "N-3" }] });

  expect(tickets.map(({ id }) => id)).toEqual(["N-2", "N-3"]);
});

test.each([
  [[1], undefined, { restocked: 1 }],
  [[0, 1, 2], undefined, { used: 1, restocked: 1, blocked: 1 }],
  [[0, 2], true, { restocked: 2 }],
  [[0, 1], false, { withheld: 2 }],
])("tickets %j with restock %s come to %j", (tickets, restock, outcomes) => {
  const places = tickets.map((index) => refundableTickets(order)[index].place);

  expect(Object.fromEntries(stockOutcomes(order, places, restock))).toEqual(outcomes);
});
