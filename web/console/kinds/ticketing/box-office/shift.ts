import type { Answer } from "rushgate/client";
import { sum } from "../../../../../src/core/pricing/arithmetic.ts";
import { count, money } from "../../../../shared/format.ts";

export type Shift = Answer<"endShift">;

export const figureNames = ["orders", "tickets", "cash", "card", "cashBack", "cardBack"] as const;

/** Money in different currencies is never added up. */
export function figuresOf({ totals }: Shift): Record<(typeof figureNames)[number], string> {
  const each = (amountOf: (total: Shift["totals"][number]) => number): string =>
    totals.map((total) => money(amountOf(total), total.currency)).join(" + ");
  return {
    orders: count(sum(totals.map(({ orders }) => orders))),
    tickets: count(sum(totals.map(({ tickets }) => tickets))),
    cash: each(({ cash }) => cash.taken),
    card: each(({ card }) => card.taken),
    cashBack: each(({ cash }) => cash.refunded),
    cardBack: each(({ card }) => card.refunded),
  };
}
