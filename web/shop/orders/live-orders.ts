import type { Order } from "rushgate/client";
import { onScopeDispose, shallowReactive } from "vue";
import { client } from "../app/client.ts";
import { tellAbout } from "../notices/order-notices.ts";
import { noteHold } from "./own-holds.ts";

interface LiveOrders {
  /** By number: the shopper's recent orders, and any that changed while the page was open. */
  readonly heard: ReadonlyMap<string, Order>;
  /** Answers can overtake each other, so only a later one replaces another. */
  hear(order: Order): void;
}

// Buying early turns a reservation into an order to pay, which its history does not show.
const eventsOf = ({ history, notices, bargain }: Order): number =>
  history.length + notices.length + Number(bargain?.stage === "bought");
// An admission adds no event to an order, and can be undone.
const admissionsOf = ({ tickets = [] }: Order): number =>
  tickets.filter(({ usedAt }) => usedAt).length;

function isLater(order: Order, known: Order | undefined): boolean {
  if (!known) return true;
  const lead = eventsOf(order) - eventsOf(known);
  if (lead !== 0) return lead > 0;
  if (admissionsOf(order) !== admissionsOf(known)) return true;
  // A winner can correct their address, which adds no event.
  const isReaddressed = JSON.stringify(order.address) !== JSON.stringify(known.address);
  return isReaddressed || dueOf(order) > dueOf(known);
}

/** A dispatcher can put this back, which adds no event. */
const dueOf = (order: Order): string => order.holdUntil ?? order.work?.deadline ?? "";

export function useLiveOrders(): LiveOrders {
  const heard = shallowReactive(new Map<string, Order>());
  function hear(order: Order): void {
    if (isLater(order, heard.get(order.no))) {
      heard.set(order.no, order);
      noteHold(order);
      tellAbout(order);
    }
  }
  onScopeDispose(client.live.watchOrders(hear));
  return { heard, hear };
}
