import type { Payment } from "../../core/payments/payment.ts";
import type { Refund, RefundState } from "../../core/payments/refund.ts";
import { type Pace, ProviderError } from "../provider.ts";
import { toYuan } from "./amounts.ts";
import { describe, type Fields, type Gateway, successCode } from "./gateway.ts";

export async function findRefund(
  gateway: Gateway,
  pace: Pace,
  { id }: Payment,
  { number }: Refund,
): Promise<RefundState | undefined> {
  await pace({ type: "queryRefund" });
  const ids = { out_trade_no: id, out_request_no: number };
  const reply = await gateway.call("alipay.trade.fastpay.refund.query", ids);
  if (reply.sub_code?.endsWith("TRADE_NOT_EXIST")) return undefined;
  if (reply.code !== successCode) throw new ProviderError(describe(reply));
  // Alipay does not tell a refund under way from none. Asking for it again is harmless.
  return reply.refund_status === "REFUND_SUCCESS" ? { status: "succeeded" } : undefined;
}

export async function refundOnce(
  gateway: Gateway,
  pace: Pace,
  payment: Payment,
  refund: Refund,
): Promise<RefundState> {
  await pace({ type: "refund" });
  const reply = await gateway.call("alipay.trade.refund", {
    out_trade_no: payment.id,
    out_request_no: refund.number,
    refund_amount: toYuan(refund.amount),
  });
  const isAccepted = reply.code === successCode;
  if (isAccepted && reply.fund_change === "Y") return { status: "succeeded" };
  if (!isAccepted && !isRefusal(reply)) throw new ProviderError(describe(reply));
  // This call moved no money, but an earlier one may have, even if this one is refused.
  const earlier = await findRefund(gateway, pace, payment, refund);
  if (earlier) return earlier;
  if (isAccepted) return { status: "pending" };
  return { status: "failed", failure: { cause: describe(reply), isSpent: false } };
}

/** 40004 is a definite refusal, except for two of Alipay's own faults that leave the result unknown. */
function isRefusal({ code, sub_code = "" }: Fields): boolean {
  return code === "40004" && /ACQ\.(?!SYSTEM_ERROR|REFUND_CHARGE_ERROR)/.test(sub_code);
}
