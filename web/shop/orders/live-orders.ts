import type { Order } from "rushgate/client";
import { onScopeDispose, shallowReactive } from "vue";
import { client } from "../app/client.ts";
import { noteHold } from "./own-holds.ts";

interface LiveOrders {
  /** By number: the shopper's recent orders, and any that changed while the page was open. */
  readonly heard: ReadonlyMap<string, Order>;
  /** Answers can overtake each other, so only one with a longer history replaces another. */
  hear(order: Order): void;
}

export function useLiveOrders(): LiveOrders {
  const heard = shallowReactive(new Map<string, Order>());
  function hear(order: Order): void {
    if (order.history.length > (heard.get(order.no)?.history.length ?? -1)) {
      heard.set(order.no, order);
      noteHold(order);
    }
  }
  onScopeDispose(client.live.watchOrders(hear));
  return { heard, hear };
}
