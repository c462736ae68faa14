import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { defaultItemTerms } from "../../src/core/item.ts";
import { emptyLayout } from "../../src/kinds/ticketing/rules/layout.ts";
import { linesOf, seatReservation } from "../../src/kinds/ticketing/rules/places.ts";
import { SeatMap } from "../../src/kinds/ticketing/rules/seat-map.ts";
import { aCampaign } from "./a-sale.ts";

const seats = ["A", "B"].flatMap((row) =>
  [1, 2, 3, 4].map((number) => ({ id: row + number, section: "Stalls", row, number, item: "a" })),
);
const indexes = new Map(seats.map(({ id }, index) => [id, index]));
const layout = { ...emptyLayout, id: "hall", seats, indexes };

function seatMap({ reservations }) {
  const map = new SeatMap(layout);
  for (const { id } of seats) map.set(id, !reservations.get(seatReservation(id)));
  return map;
}

export const seatsOf = (order) => order.details.places.map(({ seat }) => seat.id);
export const codesOf = (order) => order.details.places.map(({ code }) => code);

/**
 * A published performance in memory. Tier "a" has the seats A1 to A4 and B1 to B4, and tier "floor"
 * three standing places. Each costs 100 and is held for a minute.
 */
export function aPerformance(terms) {
  const show = aCampaign({
    kind: "ticketing",
    holdSeconds: 60,
    perUserLimit: null,
    views: { seatMap },
    ...terms,
  });
  const tier = (key, stock) => ({ ...defaultItemTerms, key, name: key, price: 100, stock });
  const added = show.run("addSeatedItems", {
    items: [tier("a", 0), tier("floor", 3)],
    layout: { from: "", to: layout.id, added: linesOf(seats), removed: [] },
  });
  expect(added).toBeNull();

  /** `wanted` is a list of seats, a number of the best seats, or a whole line. */
  const taking = (type) => (userId, wanted, more) => {
    const line = Array.isArray(wanted)
      ? { item: "", quantity: wanted.length, seats: wanted }
      : { item: "a", quantity: wanted, ...(typeof wanted === "object" && wanted) };
    return show.run(type, { userId, key: randomUUID(), digest: "same", lines: [line], ...more });
  };
  const order = taking("placeOrder");
  const pay = ({ no, amount }) => show.run("confirmOrder", { no, amount, reference: randomUUID() });
  const onTicket =
    (type, usual) =>
    (order, more, code = codesOf(order)[0]) =>
      show.run(type, { no: order.no, code, ...usual, ...more });

  return {
    ...show,
    order,
    pay,
    buy: (...wanted) => pay(order(...wanted)),
    give: taking("issueComplimentary"),
    block: (...seats) => show.run("blockSeats", { seats }),
    unblock: (...seats) => show.run("releaseSeats", { seats }),
    refund: ({ no }, more) => show.run("refundOrder", { no, reference: randomUUID(), ...more }),
    refundOwn: ({ no }) => show.run("refundOwnOrder", { no }),
    checkIn: onTicket("checkIn", { by: "North door", request: null }),
    undo: onTicket("undoCheckIn"),
    admitted: () => show.campaign().details.admitted ?? 0,
    /** The seats that are held, sold or blocked. */
    taken: () => seats.map(({ id }) => id).filter((id) => !seatMap(show.stored).isFree(id)),
  };
}
