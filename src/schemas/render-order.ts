import type { Kinds } from "../core/kinds.ts";
import type { Order } from "../core/order.ts";
import type { KindApi } from "./kind-api.ts";
import { slotFiller } from "./kind-slots.ts";
import { OrderOut } from "./order.ts";
import { Presenter } from "./presenter.ts";
import { serializerOf } from "./serializer.ts";

/** Gives an order's text exactly as a route that answers `OrderOut` to its owner would. */
export function orderRenderer(kinds: Kinds<KindApi>): (order: Order) => string {
  const present = new Presenter(kinds);
  let serialize: ((shown: object) => string) | undefined;
  return (order) => {
    serialize ??= serializerOf(slotFiller(kinds)(OrderOut));
    return serialize(present.order(order));
  };
}
