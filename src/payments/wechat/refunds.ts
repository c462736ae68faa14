import type { Payment } from "../../core/payments/payment.ts";
import type { Refund, RefundState } from "../../core/payments/refund.ts";
import { type Pace, ProviderError } from "../provider.ts";
import { contentOf, describe, request } from "./requests.ts";
import type { WechatAccount } from "./signatures.ts";

const refundsPath = "/v3/refund/domestic/refunds";

interface WechatRefund {
  readonly out_refund_no?: string;
  readonly status?: string;
}

export async function findRefund(
  account: WechatAccount,
  pace: Pace,
  { number }: Refund,
): Promise<RefundState | undefined> {
  await pace({ type: "queryRefund" });
  const reply = await request<WechatRefund>(account, `${refundsPath}/${number}`);
  return reply.refusal === "RESOURCE_NOT_EXISTS" ? undefined : stateOf(contentOf(reply), number);
}

export async function refundOnce(
  account: WechatAccount,
  pace: Pace,
  payment: Payment,
  refund: Refund,
): Promise<RefundState> {
  await pace({ type: "refund", paymentId: payment.id, refundNumber: refund.number });
  const total = payment.capture?.amount ?? payment.amount;
  const reply = await request<WechatRefund>(account, refundsPath, {
    out_trade_no: payment.id,
    out_refund_no: refund.number,
    amount: { refund: refund.amount, total, currency: refund.currency },
  });
  if (reply.refusal === undefined) return stateOf(reply.content, refund.number);
  // This call moved no money, but an earlier one may have.
  return (await findRefund(account, pace, refund)) ?? failed(describe(reply.refusal), false);
}

function stateOf({ out_refund_no, status }: WechatRefund, number: string): RefundState {
  if (out_refund_no !== number) throw new ProviderError("WeChat Pay answered about another refund");
  if (status === "CLOSED") return failed("WeChat Pay closed the refund: CLOSED", true);
  // The money has left the merchant but not reached the shopper, so a new number would pay twice.
  if (status === "ABNORMAL") {
    return failed("The refund is ABNORMAL. Settle it on WeChat Pay's merchant platform", false);
  }
  return { status: status === "SUCCESS" ? "succeeded" : "pending" };
}

function failed(cause: string, isSpent: boolean): RefundState {
  return { status: "failed", failure: { cause, isSpent } };
}
