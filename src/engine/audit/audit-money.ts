import type { Rulebook } from "../../core/kind.ts";
import { type Order, refundedAmount, stockStateOf } from "../../core/order.ts";
import type { Payment } from "../../core/payments/payment.ts";
import type { Refund } from "../../core/payments/refund.ts";
import { findRule } from "../../core/rule.ts";
import { countOrdersLeft } from "../../store/cancellations.ts";
import { findPaymentsOf } from "../../store/payments.ts";
import { findRefundsOf } from "../../store/refunds.ts";
import type { Session } from "../../store/session.ts";
import type { Report } from "./findings.ts";
import type { AuditContext } from "./kind-audit.ts";

/** Returns a function that checks one page of orders. */
export async function auditMoney(
  { session, campaign, reportOther: report }: AuditContext,
  kind: Rulebook,
): Promise<(orders: readonly Order[]) => Promise<void>> {
  const isUndone =
    campaign.cancelledAt !== null && (await countOrdersLeft(session, campaign)) === 0;
  return async (orders) => {
    for (const { no, status, amount, lines } of orders) {
      const worth = lines.reduce((sum, line) => sum + line.quantity * line.unitPrice, 0);
      if (amount !== worth)
        report(`order ${no}: its amount is ${amount}, but its lines cost ${worth}`);
      if (isUndone && status === "confirmed")
        report(`order ${no}: the cancellation did not refund it`);
    }
    if (findRule(kind, "capturePayment")) await checkPayments(session, orders, report);
  };
}

/** Each payment must have confirmed an order or have a refund, even one that awaits an operator. */
async function checkPayments(
  session: Session,
  orders: readonly Order[],
  report: Report,
): Promise<void> {
  if (orders.length === 0) return;
  const numbers = orders.map(({ no }) => no);
  const payments = byOrder(await findPaymentsOf(session, numbers));
  const refunds = byOrder(await findRefundsOf(session, numbers));
  for (const order of orders) {
    const about: Report = (problem) => report(`order ${order.no}: ${problem}`);
    const paid = order.history.some(({ status, by }) => status === "confirmed" && by === "shopper");
    if (paid && order.amount > 0 && !payments.get(order.no)?.some(({ isApplied }) => isApplied)) {
      about("it was confirmed by a payment that is not there");
    }
    const theirs = refunds.get(order.no) ?? [];
    for (const payment of payments.get(order.no) ?? []) checkPayment(order, payment, theirs, about);
    for (const refund of theirs) checkRefund(refund, payments.get(order.no) ?? [], about);
  }
}

function checkPayment(
  order: Order,
  payment: Payment,
  refunds: readonly Refund[],
  report: Report,
): void {
  const { id, capture, isApplied } = payment;
  const refunded = refunds
    .filter(({ paymentId }) => paymentId === id)
    .reduce((sum, { amount }) => sum + amount, 0);
  if ((payment.status === "paid") !== (capture !== null)) {
    report(`payment ${id} is ${payment.status}, but has ${capture ? "money" : "no money"}`);
  }
  if (refunded !== payment.refunded) {
    report(
      `payment ${id} says ${payment.refunded} was refunded, but its refunds come to ${refunded}`,
    );
  }
  if (isApplied && capture?.currency !== order.currency)
    report(`payment ${id} is not in the order's currency`);
  const kept = (capture?.amount ?? 0) - refunded;
  const bought =
    isApplied && stockStateOf[order.status] === "sold" ? order.amount - refundedAmount(order) : 0;
  if (kept !== bought) report(`payment ${id} keeps ${kept}, but what it bought is worth ${bought}`);
}

function checkRefund(
  { id, paymentId }: Refund,
  payments: readonly Payment[],
  report: Report,
): void {
  if (paymentId !== null && !payments.some((payment) => payment.id === paymentId)) {
    report(`refund ${id} is of a payment that the order does not have`);
  }
}

function byOrder<Row extends { orderNo: string }>(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(row.orderNo, [...(groups.get(row.orderNo) ?? []), row]);
  return groups;
}
