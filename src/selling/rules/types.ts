import type { KeyedRows } from "../../core/keyed-rows.ts";
import type { Order } from "../../core/order.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { CrowdRule, State } from "../../core/rule.ts";
import type { PlaceOrder } from "../../core/rules/new-order.ts";
import type { Line } from "../../core/stock.ts";
import type { CodeLot, PromoCode } from "./promo-codes.ts";

/** What a kind that uses this folder has, besides its own. */
export interface SellingTypes {
  readonly rules: object;
  readonly details: {
    readonly codeLots?: readonly CodeLot[];
    /** The one lot that is being stored. Its codes count for nothing until it is finished. */
    readonly pendingLot?: number | null;
  };
  readonly item: object;
  readonly order: object;
  readonly tables: { readonly promoCodes: KeyedRows<PromoCode> };
}

export type SellingState = State<SellingTypes>;

/** How a kind turns a request into an order. */
export interface Seller<Input extends PlaceOrder, Types extends SellingTypes> {
  /** Its own rule, which knows nothing of codes. */
  readonly placeOrder: CrowdRule<Input, Order, Types>;
  /** The lines with their items, as far as they are known. It asks for what tells that. */
  itemsOn(state: State<Types>, lines: readonly Line[]): readonly Line[];
  /** The lines with their items, or what is wrong with them. */
  readLines(state: State<Types>, lines: readonly Line[]): readonly Line[] | Refusal;
}
