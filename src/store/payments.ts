import type { Payment, PaymentStatus } from "../core/payments/payment.ts";
import { type MoneySearch, selectMoney } from "./money-search.ts";
import type { PaymentRow } from "./payment-tables.ts";
import { isRecordId } from "./record-id.ts";
import type { Session } from "./session.ts";

export async function findPayment({ db }: Session, id: string): Promise<Payment | undefined> {
  if (!isRecordId(id)) return undefined;
  const row = await db.selectFrom("payments").selectAll().where("id", "=", id).executeTakeFirst();
  return row && toPayment(row);
}

export async function findPaymentsOf(
  { db, dialect }: Session,
  orderNumbers: readonly string[],
): Promise<Payment[]> {
  const select = db.selectFrom("payments").selectAll();
  return (await select.where(dialect.isOneOf("order_no", orderNumbers)).execute()).map(toPayment);
}

export async function searchPayments(
  session: Session,
  search: MoneySearch<PaymentStatus> & { readonly search?: string | undefined },
): Promise<Payment[]> {
  let select = selectMoney(session, "payments", search);
  const { search: id } = search;
  if (id !== undefined)
    select = select.where((where) => where("transaction_id", "=", id).or("id", "=", id));
  return (await select.execute()).map(toPayment);
}

function toPayment(row: PaymentRow): Payment {
  const { captured: amount, captured_currency: currency, transaction_id: transactionId } = row;
  return {
    id: row.id,
    campaignId: row.campaign_id,
    orderNo: row.order_no,
    provider: row.provider,
    method: row.method,
    status: row.status,
    amount: row.amount,
    currency: row.currency,
    createdAt: row.created_at,
    expiresAt: row.expires_at,
    nextStep: JSON.parse(row.next_step ?? "null"),
    reference: row.reference,
    capture:
      currency === null || transactionId === null ? null : { amount, currency, transactionId },
    paidAt: row.paid_at,
    isApplied: row.pays_for !== null,
    refunded: row.refunded,
  };
}

export function toPaymentRow(payment: Payment): PaymentRow {
  return {
    id: payment.id,
    campaign_id: payment.campaignId,
    order_no: payment.orderNo,
    provider: payment.provider,
    method: payment.method,
    status: payment.status,
    amount: payment.amount,
    currency: payment.currency,
    created_at: payment.createdAt,
    expires_at: payment.expiresAt,
    next_step: payment.nextStep && JSON.stringify(payment.nextStep),
    reference: payment.reference,
    captured: payment.capture?.amount ?? 0,
    captured_currency: payment.capture?.currency ?? null,
    transaction_id: payment.capture?.transactionId ?? null,
    paid_at: payment.paidAt,
    pays_for: payment.isApplied ? payment.orderNo : null,
    refunded: payment.refunded,
  };
}
