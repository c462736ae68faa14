import type { Rulebook } from "../core/kind.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { Order } from "../core/order.ts";
import type { Importer } from "./imports/importer.ts";

export interface KindSheets<Types extends KindTypes = KindTypes> extends Rulebook<Types> {
  /** By the last word of the route. */
  readonly imports: Readonly<Record<string, Importer>>;
  /** Its own columns of `orders.csv`. They are empty for the other kinds. */
  readonly orderColumns?: Readonly<Record<string, (order: Order) => string | undefined>>;
}
