import type { Order } from "rushgate/client";
import { onScopeDispose, shallowReactive } from "vue";
import { client } from "../app/client.ts";
import { tellAbout } from "../notices/order-notices.ts";

interface LiveOrders {
  /** By number: the shopper's recent orders, and any that changed while the page was open. */
  readonly heard: ReadonlyMap<string, Order>;
  /** For an order that the page has read itself. It replaces only one that has had fewer events. */
  hear(order: Order): void;
}

// Buying early turns a reservation into an order to pay, which its history does not show.
const eventsOf = ({ history, notices, bargain }: Order): number =>
  history.length + notices.length + Number(bargain?.stage === "bought");

export function useLiveOrders(): LiveOrders {
  const heard = shallowReactive(new Map<string, Order>());
  function take(order: Order, leastLead: number): void {
    const known = heard.get(order.no);
    if (known && eventsOf(order) - eventsOf(known) < leastLead) return;
    if (JSON.stringify(order) === JSON.stringify(known)) return;
    heard.set(order.no, order);
    tellAbout(order);
  }
  // The SDK delivers updates in order, so each is the newest, even if it adds no event to the history.
  onScopeDispose(client.live.watchOrders((order) => take(order, 0)));
  return { heard, hear: (order) => take(order, 1) };
}
