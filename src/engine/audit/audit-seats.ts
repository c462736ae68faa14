import type { Campaign } from "../../domain/campaign.ts";
import { pileOf, unrefundedLines } from "../../domain/order.ts";
import { layoutIdOf } from "../../domain/ticketing/layout.ts";
import {
  documentReservation,
  isSeated,
  linesOf,
  placesOf,
  seatReservation,
} from "../../domain/ticketing/places.ts";
import { Layouts } from "../../store/layouts.ts";
import { allReservations } from "../../store/reservations.ts";
import type { Session } from "../../store/session.ts";
import { allTickets } from "../../store/tickets.ts";
import type { KindAudit, Report } from "./kind-audit.ts";

/** Each seat and document is reserved for exactly the order that has it, and each tier has its seats. */
export async function auditSeats(
  session: Session,
  campaign: Campaign,
  report: Report,
): Promise<KindAudit> {
  const layout = await new Layouts().load(session, layoutIdOf(campaign));
  const unaccounted = new Map<string, string | null>();
  for await (const page of allReservations(session, campaign.id)) {
    for (const { name, orderNo } of page) unaccounted.set(name, orderNo);
  }
  const atTheDoor = new Map<string, string>();
  for await (const page of allTickets(session, campaign.id))
    for (const { code, orderNo } of page) atTheDoor.set(code, orderNo);

  return {
    order(order): void {
      const pile = pileOf[order.status];
      if (pile === "available") return;
      const about: Report = (problem) => report(`order ${order.no}: ${problem}`);
      const places = placesOf(order).filter(({ isRefunded }) => !isRefunded);
      const counts = (lines: { item: string; quantity: number }[]): string =>
        lines
          .map(({ item, quantity }) => `${quantity} ${item}`)
          .sort()
          .join();
      if (counts(linesOf(places)) !== counts(unrefundedLines(order)))
        about("its places do not match its lines");
      for (const { item, seat, holder, code } of places) {
        if ((code !== undefined) !== (pile === "sold"))
          about("its tickets do not match its status");
        if (code && atTheDoor.get(code) !== order.no) about("the door cannot find a ticket of it");
        if (seat && layout.seats[layout.indexes.get(seat.id) ?? -1]?.item !== item) {
          about(`seat ${JSON.stringify(seat.id)} is not in its tier`);
        }
        for (const name of [
          seat && seatReservation(seat.id),
          holder && documentReservation(holder),
        ]) {
          if (name === undefined) continue;
          if (unaccounted.get(name) === order.no) unaccounted.delete(name);
          else about(`it has ${JSON.stringify(name)}, which is not reserved for it`);
        }
      }
    },

    async finish(items): Promise<void> {
      const onSale = new Map<string, number>();
      for (const { id, item } of layout.seats) {
        const isBlocked = unaccounted.get(seatReservation(id)) === null;
        if (isBlocked) unaccounted.delete(seatReservation(id));
        else onSale.set(item, (onSale.get(item) ?? 0) + 1);
      }
      for (const [name, orderNo] of unaccounted) {
        report(
          `${JSON.stringify(name)} is reserved for ${orderNo ?? "nobody"}, but should be free`,
        );
      }
      for (const item of items) {
        const seats = onSale.get(item.key) ?? 0;
        if (seats === (isSeated(item) ? item.total : 0)) continue;
        report(
          `item ${JSON.stringify(item.key)}: its total is ${item.total}, but it has ${seats} seats that are not blocked`,
        );
      }
    },
  };
}
