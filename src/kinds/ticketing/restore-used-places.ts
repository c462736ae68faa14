import type { Campaign } from "../../core/campaign.ts";
import { type PreparedCommand, prepare } from "../../core/command.ts";
import type { LedgerEntry } from "../../core/ledger.ts";
import type { Order } from "../../core/order.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { listLedger } from "../../store/ledger.ts";
import { findOrders } from "../../store/orders.ts";
import { inPages } from "../../store/page.ts";
import type { Session } from "../../store/session.ts";
import { ticketingCommands } from "./rules/commands.ts";
import { type Place, placesOf, writeOffOf } from "./rules/places.ts";
import type { TicketingTypes } from "./types.ts";

interface StandingTier {
  total: number;
  /** The used places that were written off, by order number. */
  readonly used: Map<string, number>;
}

/**
 * Refunding a used ticket takes its place off sale for that night only. These commands put such
 * places back in a copy, except where an operator has since blocked the seat or set the stock.
 */
export async function restoreUsedPlaces(
  session: Session,
  original: Campaign<TicketingTypes>,
): Promise<PreparedCommand[]> {
  if (original.details.admitted === undefined) return [];
  const seats = new Set<string>();
  const tiers = new Map<string, StandingTier>();
  for await (const [entry, order] of ledgerWithWriteOffs(session, original.id)) {
    const { item, reason, change, after } = entry;
    for (const id of entry.seats ?? []) seats.delete(id);
    if (reason === "stock" || reason === "restock") tiers.delete(item);
    if (!order) continue;
    const used = usedPlaces(order, item);
    if (entry.seats) {
      for (const { seat } of used) if (seat && entry.seats.includes(seat.id)) seats.add(seat.id);
      continue;
    }
    const tier = tiers.get(item) ?? { total: 0, used: new Map() };
    tier.total = after.total;
    tier.used.set(order.no, Math.min(used.length, (tier.used.get(order.no) ?? 0) - change.sold));
    tiers.set(item, tier);
  }
  const restocks = Array.from(tiers, ([key, { total, used }]): PreparedCommand => {
    const stock = [...used.values()].reduce((sum, units) => sum + units, total);
    return prepare(sharedCommands.editItem, { key, stock });
  });
  return [prepare(ticketingCommands.releaseSeats, { seats: [...seats] }), ...restocks];
}

function usedPlaces(order: Order, item: string): Place[] {
  return placesOf(order).filter(
    (place) => place.isRefunded && place.item === item && writeOffOf(place) === "used",
  );
}

/** Every entry, with its order if it is a refund that did not restock. */
async function* ledgerWithWriteOffs(
  session: Session,
  campaignId: string,
): AsyncGenerator<[LedgerEntry, Order | undefined]> {
  const pages = inPages<LedgerEntry>((last, limit) =>
    listLedger(session, campaignId, { after: last?.seq ?? 0, limit }),
  );
  const writtenOffBy = ({ reason, change, orderNo }: LedgerEntry): string | null =>
    reason === "refund" && change.available === 0 ? orderNo : null;
  for await (const page of pages) {
    const numbers = page.flatMap((entry) => writtenOffBy(entry) ?? []);
    const orders = await findOrders(session, numbers);
    for (const entry of page) yield [entry, orders.find(({ no }) => no === writtenOffBy(entry))];
  }
}
