import type { Rulebook } from "../../core/kind.ts";
import { type Order, refundedAmount, stockStateOf, subtotalOf } from "../../core/order.ts";
import type { Payment } from "../../core/payments/payment.ts";
import type { Refund } from "../../core/payments/refund.ts";
import { sum } from "../../core/pricing/arithmetic.ts";
import { amountOf, type Charge } from "../../core/pricing/price.ts";
import { totalOf } from "../../core/pricing/refund-share.ts";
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
    for (const order of orders) {
      const { no, status, amount, lines, charges = [] } = order;
      const worth = amountOf(subtotalOf(order), charges);
      if (amount !== worth)
        report(
          `order ${no}: its amount is ${amount}, but its ${charges.length > 0 ? "lines and charges" : "lines"} cost ${worth}`,
        );
      else if (charges.length > 0 && !isSharedOut(amount - sum(lines.map(totalOf)), charges))
        report(`order ${no}: its lines' shares of its charges do not add up`);
      if (isUndone && status === "confirmed")
        report(`order ${no}: the cancellation did not refund it`);
    }
    if (findRule(kind, "capturePayment")) await checkPayments(session, orders, report);
  };
}

/** All but the shipping and its tax is on the lines. */
function isSharedOut(rest: number, charges: readonly Charge[]): boolean {
  const isShipped = charges.some(({ type }) => type === "shipping");
  const apart = charges.filter(({ type }) => type === "shipping" || type === "tax");
  return rest >= 0 && rest <= (isShipped ? amountOf(0, apart) : 0);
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
    const unapplied = payments.get(order.no)?.filter(({ isApplied }) => !isApplied) ?? [];
    const own = theirs.filter(({ paymentId }) => !unapplied.some(({ id }) => id === paymentId));
    const returned = sum(own.map(({ amount }) => amount));
    // Refunds of orders that were stored before their sum was kept may have no rows.
    if (
      returned > (order.refunded ?? returned) ||
      (order.charges && returned !== refundedAmount(order))
    )
      about(`it says ${refundedAmount(order)} was refunded, but its refunds come to ${returned}`);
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
    .reduce((total, { amount }) => total + amount, 0);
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
  const wasSold = stockStateOf[order.status] === "sold" || order.status === "refunded";
  const bought = isApplied && wasSold ? order.amount - refundedAmount(order) : 0;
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
