import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { aPerformance, codesOf } from "../../../../test/support/a-performance.ts";
import { start } from "../../../../test/support/a-sale.ts";
import { isInside } from "./passes.ts";

/** It is an hour after `start`. Offline scans give their minute in that hour. */
function aTicket(rules = {}) {
  const show = aPerformance({ rules });
  const order = show.buy("ann", 1);
  show.advance({ seconds: 3600 });
  const report = (gate, minute, { key = randomUUID(), direction = "in" } = {}) =>
    show.run("recordScan", {
      ...{ no: order.no, code: codesOf(order)[0], userId: "door", key, digest: direction },
      ...{ at: start + minute * 60_000, by: "Staff", gate, direction, request: `staff ${key}` },
    });
  return {
    ...show,
    order,
    report,
    scan: (more) => show.checkIn(order, more).verdict,
    isInside: () => isInside(show.stored.orders.get(order.no).details.places[0]),
  };
}

test("of two gates that admitted one ticket, the second to report is a conflict with both scans", () => {
  const ticket = aTicket();

  expect(ticket.report("North", 20).conflict).toBeNull();
  const double = ticket.report("South", 10, { key: "k" });

  expect(double).toMatchObject({ conflict: "used", gate: "South", other: { gate: "North" } });
  expect(ticket.report("South", 10, { key: "k" })).toEqual(double);
  expect([ticket.stored.tables.scans.size, ticket.admitted()]).toEqual([2, 1]);
  expect(ticket.scan()).toBe("used");
});

test("a check-in whose answer was lost is no conflict with itself", () => {
  const ticket = aTicket();
  ticket.scan({ request: "another-operator k" });

  expect(ticket.report("North", 60, { key: "k" }).conflict).toBeNull();
});

test("a void code that was let in is a conflict, and leaves the new code good", () => {
  const ticket = aTicket();
  const { no } = ticket.order;
  const { order } = ticket.run("reissueTicket", { no, ticketId: `${no}-1` });

  expect(ticket.report("North", 10).conflict).toBe("replaced");
  expect(ticket.checkIn(order).verdict).toBe("admitted");
  ticket.refund(order);
  expect(ticket.report("North", 20).conflict).toBe("refunded");
});

test("a gate's clock cannot put a scan in the future", () => {
  expect(aTicket().report("North", 500).at).toBe(start + 3_600_000);
});

test("with re-entry a ticket admits again once it has been scanned out", () => {
  const ticket = aTicket({ reEntry: true });

  const verdicts = ["out", "in", "in", "out", "out", "in"].map((direction) =>
    ticket.scan({ direction }),
  );

  expect(verdicts).toEqual(["not_inside", "admitted", "used", "left", "not_inside", "admitted"]);
  expect(ticket.admitted()).toBe(1);
});

test("without re-entry nobody is scanned out, and a reported exit opens nothing", () => {
  const ticket = aTicket();
  ticket.scan();

  expect(ticket.checkIn(ticket.order, { direction: "out" })).toBeRefused("invalid_request");
  ticket.report("North", 60, { direction: "out" });
  expect(ticket.scan()).toBe("used");
});

test("scans that are reported out of order are judged by their times", () => {
  const ticket = aTicket({ reEntry: true });

  const exit = ticket.report("South", 20, { direction: "out" });
  const entries = [30, 10].map((minute) => ticket.report("North", minute));
  expect([exit, ...entries].map(({ conflict }) => conflict)).toEqual([null, null, null]);
  expect(ticket.isInside()).toBe(true);

  ticket.report("South", 40, { direction: "out" });
  expect(ticket.report("West", 15).conflict).toBe("used");
  expect(ticket.isInside()).toBe(false);
});

test("a gate lets in only its tiers, and turning someone away uses nothing", () => {
  const ticket = aTicket();

  expect(ticket.scan({ items: ["floor"] })).toBe("other_gate");
  expect(ticket.scan({ items: ["floor", "a"] })).toBe("admitted");
});
