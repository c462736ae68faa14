import type { Instant } from "../core/campaign.ts";
import type { Confirmation } from "../core/change.ts";
import type { Actor, Order } from "../core/order.ts";
import { findConfirmations } from "../store/confirmations.ts";
import { findPaymentsOf } from "../store/payments.ts";
import type { Session } from "../store/session.ts";

/** The money that confirmed an order. */
export interface Receipt {
  readonly paidAt: Instant | null;
  /** `manual` where the shop took the money itself. */
  readonly provider: string;
  readonly transactionId?: string | undefined;
  readonly reference?: string;
}

/** By order number. */
export async function findReceipts(
  session: Session,
  orders: readonly Order[],
): Promise<Map<string, Receipt>> {
  const receipts = new Map<string, Receipt>();
  const numbers = confirmedBy("shopper", orders);
  const payments = numbers.length > 0 ? await findPaymentsOf(session, numbers) : [];
  for (const { orderNo, isApplied, paidAt, provider, capture } of payments) {
    if (isApplied)
      receipts.set(orderNo, { paidAt, provider, transactionId: capture?.transactionId });
  }
  for (const { orderNo, at, reference } of await findManualPayments(
    session,
    confirmedBy("operator", orders),
  ))
    receipts.set(orderNo, { paidAt: at, provider: "manual", reference });
  return receipts;
}

/** The payments for these orders that the shop took itself, and that were accepted. */
export async function findManualPayments(
  session: Session,
  numbers: readonly string[],
): Promise<Confirmation[]> {
  const confirmations = numbers.length > 0 ? await findConfirmations(session, numbers) : [];
  return confirmations.filter(({ refusal }) => refusal === null);
}

function confirmedBy(actor: Actor, orders: readonly Order[]): string[] {
  return orders
    .filter(({ history }) =>
      history.some(({ status, by }) => status === "confirmed" && by === actor),
    )
    .map(({ no }) => no);
}
