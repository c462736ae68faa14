import type { Body, Order } from "rushgate/client";
import type { Component } from "vue";
import type { MessageKey } from "../messages/translate.ts";

/** For a kind whose orders are more than purchases. They are shown without their campaign. */
export interface OrderViews {
  isOwn(order: Order): boolean;
  /** Each is given the `order`, and takes the place of the shared one. */
  readonly page?: Component;
  readonly tag?: Component;
  readonly refundDialog?: Component;
  /** On its page, after the lines. It emits `changed` after an action of its own. */
  readonly goods?: Component;
  /** Among its details: its own come first, and it may have its own name for the end of a hold. */
  facts?(order: Order): { label: string; value: string | undefined }[];
  holdLabel?(order: Order): MessageKey | undefined;
  readonly refundChoice?: RefundChoice;
  /** In place of a campaign's table of orders. */
  readonly table?: Component;
  /** Its amount means nothing. */
  readonly isFree?: true;
  /** Whether an operator cannot confirm it, since it waits for no money. */
  isUnpayable?(order: Order): boolean;
  /** Its own name for a status, if it has one. */
  statusName?(order: Order, status: Order["status"]): MessageKey | undefined;
  /** The statuses that its orders can have, by their names. */
  readonly statuses?: Partial<Record<Order["status"], MessageKey>>;
  /** Its own words for how it began, and for an entry of its history. */
  origin?(order: Order): MessageKey;
  eventName?(event: Order["history"][number]): MessageKey | undefined;
  /** Under its lines in a list. */
  note?(order: Order): MessageKey | undefined;
  readonly cancelLead?: MessageKey;
}

/** For units that differ from each other, so that a refund picks them and does not count them. */
interface RefundChoice {
  /** Those that can be refunded. Without a list, the refund counts units as usual. */
  unitsOf(order: Order): readonly RefundableUnit[] | undefined;
  /** It has the picked ids as its model, and is given `order`, `error` and `isDisabled`. */
  readonly picker: Component;
  readonly label: MessageKey;
  readonly needsOne: MessageKey;
  bodyOf(ids: string[]): Partial<Body<"refundOrder">>;
}

interface RefundableUnit extends Pick<Order["lines"][number], "item" | "priceType"> {
  readonly id: string;
  /** Its position as the order's `writeOffs` give it. */
  readonly place: number;
}
