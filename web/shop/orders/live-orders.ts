import type { Order } from "rushgate/client";
import { onScopeDispose, shallowReactive } from "vue";
import { client } from "../app/client.ts";
import { tellAbout } from "../notices/order-notices.ts";
import { noteHold } from "./own-holds.ts";

interface LiveOrders {
  /** By number: the shopper's recent orders, and any that changed while the page was open. */
  readonly heard: ReadonlyMap<string, Order>;
  /** Answers can overtake each other, so one with fewer events never replaces another. */
  hear(order: Order): void;
}

const eventsOf = (order: Order | undefined): number =>
  order ? order.history.length + order.notices.length : -1;

/** A dispatcher can put this back, which adds no event. */
const dueOf = (order: Order | undefined): string => order?.holdUntil ?? order?.work?.deadline ?? "";

export function useLiveOrders(): LiveOrders {
  const heard = shallowReactive(new Map<string, Order>());
  function hear(order: Order): void {
    const known = heard.get(order.no);
    const isNewer =
      eventsOf(order) > eventsOf(known) ||
      (eventsOf(order) === eventsOf(known) && dueOf(order) > dueOf(known));
    if (isNewer) {
      heard.set(order.no, order);
      noteHold(order);
      tellAbout(order);
    }
  }
  onScopeDispose(client.live.watchOrders(hear));
  return { heard, hear };
}
