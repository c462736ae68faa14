import type { Refund, RefundStatus } from "../core/payments/refund.ts";
import { type MoneySearch, selectMoney } from "./money-search.ts";
import type { RefundRow } from "./payment-tables.ts";
import { isRecordId } from "./record-id.ts";
import type { Session } from "./session.ts";

export async function findRefund({ db }: Session, id: string): Promise<Refund | undefined> {
  if (!isRecordId(id)) return undefined;
  const row = await db.selectFrom("refunds").selectAll().where("id", "=", id).executeTakeFirst();
  return row && toRefund(row);
}

export async function findRefundsOf(
  { db, dialect }: Session,
  orderNumbers: readonly string[],
): Promise<Refund[]> {
  const select = db.selectFrom("refunds").selectAll();
  return (await select.where(dialect.isOneOf("order_no", orderNumbers)).execute()).map(toRefund);
}

export async function searchRefunds(
  session: Session,
  search: MoneySearch<RefundStatus>,
): Promise<Refund[]> {
  return (await selectMoney(session, "refunds", search).execute()).map(toRefund);
}

function toRefund(row: RefundRow): Refund {
  return {
    id: row.id,
    campaignId: row.campaign_id,
    orderNo: row.order_no,
    paymentId: row.payment_id,
    reference: row.reference,
    request: row.request,
    reason: row.reason,
    lines: JSON.parse(row.refund_lines),
    amount: row.amount,
    currency: row.currency,
    status: row.status,
    number: row.number,
    failure: JSON.parse(row.failure ?? "null"),
    createdAt: row.created_at,
    updatedAt: row.updated_at,
  };
}

export function toRefundRow(refund: Refund): RefundRow {
  return {
    id: refund.id,
    campaign_id: refund.campaignId,
    order_no: refund.orderNo,
    payment_id: refund.paymentId,
    reference: refund.reference,
    request: refund.request,
    reason: refund.reason,
    refund_lines: JSON.stringify(refund.lines),
    amount: refund.amount,
    currency: refund.currency,
    status: refund.status,
    number: refund.number,
    failure: refund.failure && JSON.stringify(refund.failure),
    created_at: refund.createdAt,
    updated_at: refund.updatedAt,
  };
}
