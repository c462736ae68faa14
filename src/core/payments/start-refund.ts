import type { Change } from "../change.ts";
import { lanes } from "../job.ts";
import { type Order, withNotice } from "../order.ts";
import { newOrderNumber } from "../order-number.ts";
import type { State } from "../rule.ts";
import type { Payment } from "./payment.ts";
import { jobAbout } from "./payment-jobs.ts";
import type { Refund } from "./refund.ts";

export type Debt = Pick<
  Refund,
  "amount" | "currency" | "reason" | "lines" | "reference" | "request"
>;

const owedByHand = {
  cause: "You took this money, not Rushgate. Return it, and record that here.",
  isSpent: true,
};

/** Records a refund and queues its job. Returns the order with its notice, for the caller to save. */
export function startRefund(
  { now, random }: State,
  order: Order,
  payment: Payment | undefined,
  { amount, currency, reason, lines, reference, request }: Debt,
): { order: Order; changes: Change[] } {
  const id = newOrderNumber(now, random);
  // The shop took this money itself and the shopper wants it back, so an operator must be alerted.
  const isOwedByHand = !payment && amount > 0 && reason === "shopper";
  const refund: Refund = {
    id,
    campaignId: order.campaignId,
    orderNo: order.no,
    paymentId: payment?.id ?? null,
    reference,
    request,
    reason,
    lines,
    amount,
    currency,
    status: amount === 0 ? "succeeded" : payment ? "pending" : isOwedByHand ? "failed" : "manual",
    number: id,
    failure: isOwedByHand ? owedByHand : null,
    createdAt: now,
    updatedAt: now,
  };
  const changes: Change[] = [{ type: "refund", refund }];
  if (payment) {
    changes.push({ type: "payment", payment: { ...payment, refunded: payment.refunded + amount } });
    if (amount > 0) changes.push(jobAbout(lanes.refund(payment.provider), refund, now));
  }
  return {
    order: withNotice(order, { type: "refund", at: now, amount, currency, reason }),
    changes,
  };
}
