import type { Campaign } from "../core/campaign.ts";
import type { Payment } from "../core/payments/payment.ts";
import { type Refund, type RefundStatus, refundStatuses } from "../core/payments/refund.ts";
import { inPages } from "../store/page.ts";
import { searchPayments } from "../store/payments.ts";
import { searchRefunds } from "../store/refunds.ts";
import type { Session } from "../store/session.ts";
import { findManualPayments } from "./receipts.ts";

interface Sum {
  count: number;
  amount: number;
}

export interface Revenue {
  readonly captured: Sum;
  readonly refunds: Record<RefundStatus, Sum>;
  /** Those of the manual refunds that are of captured money. */
  readonly settledByHand: Sum;
}

/** A campaign's money in its own currency. It is read in pages, so that a sale goes on meanwhile. */
export async function sumRevenue(session: Session, campaign: Campaign): Promise<Revenue> {
  const captured = { count: 0, amount: 0 };
  const settledByHand = { count: 0, amount: 0 };
  const refunds = Object.fromEntries(
    refundStatuses.map((status) => [status, { count: 0, amount: 0 }]),
  ) as Revenue["refunds"];
  const add = (sum: Sum, { amount, currency }: { amount: number; currency: string }): void => {
    sum.count += 1;
    if (currency === campaign.currency) sum.amount += amount;
  };
  const campaignId = campaign.id;
  for await (const page of inPages<Payment>((last, limit) =>
    searchPayments(session, { campaignId, before: last?.id, limit }),
  )) {
    for (const { capture } of page) if (capture) add(captured, capture);
  }
  for await (const page of inPages<Refund>((last, limit) =>
    searchRefunds(session, { campaignId, before: last?.id, limit }),
  )) {
    for (const refund of page) {
      add(refunds[refund.status], refund);
      if (refund.status === "manual" && refund.paymentId !== null) add(settledByHand, refund);
    }
  }
  return { captured, refunds, settledByHand };
}

/** The money that the shop took itself. It is stored by order number, so every order is read. */
export async function sumManualPayments(session: Session, campaignId: string): Promise<Sum> {
  const sum = { count: 0, amount: 0 };
  const orders = session.db
    .selectFrom("orders")
    .select(["no", "position"])
    .where("campaign_id", "=", campaignId);
  for await (const page of inPages<{ no: string; position: number }>((last, limit) =>
    orders
      .where("position", ">", last?.position ?? 0)
      .orderBy("position")
      .limit(limit)
      .execute(),
  )) {
    for (const { amount } of await findManualPayments(
      session,
      page.map(({ no }) => no),
    )) {
      sum.count += 1;
      sum.amount += amount;
    }
  }
  return sum;
}
