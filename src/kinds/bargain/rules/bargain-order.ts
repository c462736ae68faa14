import { refuseUnlessOpen } from "../../../core/campaign.ts";
import type { TokenContact } from "../../../core/contact.ts";
import { holdFor } from "../../../core/holds.ts";
import { needKeptContact } from "../../../core/kept-contacts.ts";
import { needItemsAndLimits, refuseOverLimit } from "../../../core/limits.ts";
import { type Order, transitions, withNotice } from "../../../core/order.ts";
import { priceLines } from "../../../core/pricing/price-lines.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import type { Acceptance } from "../../../core/rule.ts";
import { moveOrder, saveOrder } from "../../../core/rules/move-order.ts";
import { newOrder } from "../../../core/rules/new-order.ts";
import { type Line, refuseShortStock } from "../../../core/stock.ts";
import type { BargainState, BargainTypes } from "../types.ts";
import { type Bargain, type BargainTie, statusOf } from "./bargain.ts";

export const noSuchBargain = refuse("not_found", "There is no such bargain.");

export function oneOf(item: string): Line[] {
  return [{ item, quantity: 1 }];
}

/** Asks for the bargain, and for all that turning it into an order reads. */
export function needBargain(state: BargainState, id: string): void {
  const bargain = state.tables.bargains.want(id);
  if (!bargain) return;
  needItemsAndLimits(state, bargain.userId, oneOf(bargain.item));
  needKeptContact(state, bargain.userId);
  if (bargain.orderNo === null) return;
  state.orders.want(bargain.orderNo);
  state.payments.want(bargain.orderNo);
}

export function refuseUnlessObtainable(
  state: BargainState,
  { userId, item }: Pick<Bargain, "userId" | "item">,
): Refusal | undefined {
  const lines = oneOf(item);
  return (
    refuseOverLimit(state, userId, lines) ?? refuseShortStock(lines, (key) => state.items.get(key))
  );
}

/** Nobody is asked to help with a bargain that could not end in an order at this moment. */
export function refuseUnlessLive(state: BargainState, bargain: Bargain): Refusal | undefined {
  const { campaign, now } = state;
  const status = statusOf(bargain, campaign, now);
  return (
    refuseUnlessOpen(campaign, now) ??
    (status === "open" ? undefined : refuse("wrong_state", `The bargain is ${status}.`)) ??
    (bargain.orderNo === null ? refuseUnlessObtainable(state, bargain) : undefined)
  );
}

/** Holds a unit at the bargain's price, using its reservation if it has one. A free one is confirmed at once. */
export function orderAtPrice(
  state: BargainState,
  bargain: Bargain,
  stage: BargainTie["stage"],
  holdSeconds: number,
  contact: TokenContact | undefined,
): Acceptance<Order> | Refusal {
  const { id, userId, item, price, address, orderNo } = bargain;
  const details = { bargain: { id, stage } satisfies BargainTie };
  const notice = stage === "won" ? "bargain_won" : undefined;
  if (orderNo === null) {
    const request = {
      userId,
      key: `${id}-${state.campaign.version}`,
      digest: stage,
      address,
      contact,
    };
    return newOrder(state, request, {
      lines: oneOf(item),
      unitPrice: price,
      paySeconds: holdSeconds,
      hasNoReminder: stage === "reserved",
      notice,
      details,
    });
  }
  const reserved = state.orders.get(orderNo);
  const cost = priceLines(state, reserved, { lines: oneOf(item), unitPrice: price });
  if (isRefusal(cost)) return cost;
  const priced: Order<BargainTypes> = {
    ...(notice ? withNotice(reserved, { type: notice, at: state.now }) : reserved),
    ...holdFor(state.now, holdSeconds),
    amount: cost.amount,
    lines: cost.lines,
    charges: cost.charges.length > 0 ? cost.charges : undefined,
    details,
  };
  return cost.amount > 0
    ? saveOrder(priced)
    : moveOrder(state, priced, { action: transitions.confirm, by: "system" });
}
