import type { Order } from "rushgate/client";
import type { Component } from "vue";
import type { MessageKey } from "../messages/translate.ts";

/** For a kind whose orders are more than purchases. They are shown without their campaign. */
export interface OrderViews {
  isOwn(order: Order): boolean;
  /** Each is given the `order`, and takes the place of the shared one. */
  readonly page?: Component;
  readonly tag?: Component;
  readonly refundDialog?: Component;
  /** On its page, after the lines. */
  readonly goods?: Component;
  /** In the refund dialog, to choose among its tickets. */
  readonly refundChoice?: Component;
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
