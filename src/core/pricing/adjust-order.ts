import type { Change } from "../change.ts";
import { isHoldOver } from "../holds.ts";
import type { Order } from "../order.ts";
import { closeOpenPayments, openPayments } from "../payments/payment-jobs.ts";
import { type Refusal, refuse, refuseField } from "../refusal.ts";
import { type State, withChanges } from "../rule.ts";
import { orderRule, saveCorrected } from "../rules/move-order.ts";
import { spread, sum } from "./arithmetic.ts";
import { totalOf } from "./refund-share.ts";

const maxAdjustments = 50;

interface Adjustment {
  readonly reference: string;
  readonly name: string;
  readonly amount: number;
}

/** Changes what a held order costs. Its open payments are for the old amount, so they are closed. */
export const adjustOrder = orderRule<Adjustment>({
  decide(state, order, { reference, name, amount }) {
    const { charges = [] } = order;
    const earlier = charges.find((charge) => charge.reference === reference);
    if (earlier) {
      return earlier.amount === amount
        ? { changes: [], result: order }
        : refuse("key_reused", "This reference was already used for another amount.");
    }
    const refusal = refuseUnadjustable(state, order) ?? refuseAmount(order.amount + amount);
    if (refusal) return refusal;
    const adjusted: Order = {
      ...order,
      amount: order.amount + amount,
      lines: withShares(order.lines, amount),
      charges: [...charges, { type: "adjustment", name, amount, reference }],
    };
    return withChanges(saveCorrected(adjusted), abandonOpenPayments(state, order));
  },
});

function refuseUnadjustable(state: State, order: Order): Refusal | undefined {
  if (order.status !== "held")
    return refuse("wrong_state", `Cannot adjust an order that is ${order.status}.`);
  if (isHoldOver(order, state.now)) return refuse("wrong_state", "The hold has ended.");
  const made = order.charges?.filter(({ type }) => type === "adjustment").length ?? 0;
  return made < maxAdjustments
    ? state.goods.refusePayment?.(order, state)
    : refuse("limit_reached", `An order takes ${maxAdjustments} adjustments.`);
}

function refuseAmount(amount: number): Refusal | undefined {
  if (amount < 0) return refuseField("amount", "must not take the order below 0");
  return Number.isSafeInteger(amount) ? undefined : refuseField("amount", "is too large");
}

/** A reduction that is more than the lines cost comes off the shipping. */
function withShares(lines: Order["lines"], amount: number): Order["lines"] {
  const totals = lines.map(totalOf);
  const weights = sum(totals) > 0 ? totals : lines.map(({ quantity }) => quantity);
  const after = spread(Math.max(sum(totals) + amount, 0), weights);
  return lines.map((line, index) => ({ ...line, total: after[index] }));
}

function abandonOpenPayments(state: State, order: Order): Change[] {
  return [
    ...openPayments(state, order).map(
      (payment): Change => ({ type: "payment", payment: { ...payment, status: "abandoned" } }),
    ),
    ...closeOpenPayments(state, order),
  ];
}
