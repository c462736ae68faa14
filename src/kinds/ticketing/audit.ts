import { stockStateOf, unrefundedLines } from "../../core/order.ts";
import type { Report } from "../../engine/audit/findings.ts";
import type { AuditContext, KindAudit } from "../../engine/audit/kind-audit.ts";
import { allReservations } from "../../store/reservations.ts";
import { layoutIdOf } from "./rules/layout.ts";
import {
  documentReservation,
  isSeated,
  linesOf,
  placesOf,
  seatReservation,
} from "./rules/places.ts";
import { Layouts } from "./tables/layouts.ts";
import { allTickets } from "./tables/tickets.ts";

/** Each seat and document is reserved for exactly the order that has it, and each tier has its seats. */
export async function auditSeats(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, report, scratch } = context;
  const layout = await new Layouts().load(session, layoutIdOf(campaign));
  const unaccounted = scratch.map<string | null>();
  for await (const page of allReservations(session, campaign.id)) {
    for (const { name, orderNo } of page) unaccounted.set(name, orderNo);
  }
  const atTheDoor = scratch.map<string>();
  for await (const page of allTickets(session, campaign.id))
    for (const { code, orderNo } of page) atTheDoor.set(code, orderNo);
  const onSale = new Map<string, number>();
  for (const { id, item } of layout.seats) {
    const isBlocked = unaccounted.takeIf(seatReservation(id), null);
    if (!isBlocked) onSale.set(item, (onSale.get(item) ?? 0) + 1);
  }

  return {
    order(order): void {
      const stockState = stockStateOf[order.status];
      if (stockState === "available") return;
      const about: Report = (problem) => report(`order ${order.no}: ${problem}`);
      const places = placesOf(order).filter(({ isRefunded }) => !isRefunded);
      const counts = (lines: { item: string; quantity: number }[]): string =>
        lines
          .map(({ item, quantity }) => `${quantity} ${item}`)
          .sort()
          .join();
      if (counts(linesOf(places)) !== counts(unrefundedLines(order)))
        about("its places do not match its lines");
      for (const { item, seat, holder, code, oldCodes = [] } of places) {
        if ((code !== undefined) !== (stockState === "sold"))
          about("its tickets do not match its status");
        // Taking each finds a code that two tickets share, or that is both valid and void.
        for (const each of code ? [code, ...oldCodes] : [])
          if (atTheDoor.take(each) !== order.no) about("the door cannot find a ticket of it");
        if (seat && layout.seats[layout.indexes.get(seat.id) ?? -1]?.item !== item) {
          about(`seat ${JSON.stringify(seat.id)} is not in its tier`);
        }
        for (const name of [
          seat && seatReservation(seat.id),
          holder && documentReservation(holder),
        ]) {
          if (name === undefined) continue;
          if (!unaccounted.takeIf(name, order.no))
            about(`it has ${JSON.stringify(name)}, which is not reserved for it`);
        }
      }
    },

    item(item): void {
      const seats = onSale.get(item.key) ?? 0;
      const gap = (isSeated(item) ? item.total : 0) - seats;
      const about = `item ${JSON.stringify(item.key)}`;
      if (gap !== 0)
        report(
          `${about}: its total is ${item.total}, but it has ${seats} seats that are not blocked`,
          `${about} seats ${gap}`,
        );
    },

    async finish() {
      await unaccounted.visit((orderNo, name) =>
        report(
          `${JSON.stringify(name)} is reserved for ${orderNo ?? "nobody"}, but should be free`,
        ),
      );
      return {};
    },
  };
}
