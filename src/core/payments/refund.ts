import type { Instant } from "../campaign.ts";
import type { Refusal, RefusalCode } from "../refusal.ts";
import type { Line } from "../stock.ts";

/** `manual`: the money does not go back through Rushgate, as when the host application took it. */
export const refundStatuses = ["pending", "succeeded", "failed", "manual"] as const;
export type RefundStatus = (typeof refundStatuses)[number];

/** All but the first three say why a payment could not confirm its order. */
export const sharedRefundReasons = [
  "operator",
  "shopper",
  "campaign_cancelled",
  "sold_out",
  "limit_reached",
  "paid_twice",
  "wrong_amount",
  "order_cancelled",
] as const;

/**
 * Each kind adds its own, beside their declarations.
 * @public
 */
export interface RefundReasons extends Record<(typeof sharedRefundReasons)[number], unknown> {}

export type RefundReason = keyof RefundReasons;

/** Says why money must go back, where the refusal's code alone would suggest another reason. */
export function withRefundReason(refusal: Refusal, reason: RefundReason): Refusal {
  return { ...refusal, more: { reason } };
}

const reasonOfCode: Partial<Record<RefusalCode, RefundReason>> = {
  wrong_state: "paid_twice",
  wrong_amount: "wrong_amount",
  closed: "campaign_cancelled",
  limit_reached: "limit_reached",
  invalid_code: "limit_reached",
};

export function refundReasonOf({ code, more }: Refusal): RefundReason {
  const given: { readonly reason?: RefundReason } = more ?? {};
  return given.reason ?? reasonOfCode[code] ?? "sold_out";
}

export interface Refund {
  readonly id: string;
  readonly campaignId: string;
  readonly orderNo: string;
  /** Null if Rushgate did not take the money. */
  readonly paymentId: string | null;
  /** The caller's own id for the request, which makes a repeat harmless. */
  readonly reference: string | null;
  /** What was asked for under that reference. */
  readonly request: string | null;
  readonly reason: RefundReason;
  /** The refunded units. Empty for money alone, and if the payment never confirmed the order. */
  readonly lines: readonly Line[];
  readonly amount: number;
  readonly currency: string;
  readonly status: RefundStatus;
  /** The refund's id at the provider. It changes only after a failure with `isSpent`. */
  readonly number: string;
  readonly failure: RefundFailure | null;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
}

interface RefundFailure {
  /** Shown to the operator, so it must not contain a secret. */
  readonly cause: string;
  /** The provider has finished with this number and moved no money, so a retry needs a new one. */
  readonly isSpent: boolean;
  /** The provider has not refused it, but keeps giving no usable answer. It is still being tried. */
  readonly isUnanswered?: true;
}

/** What a provider says of a refund. */
export type RefundState =
  | { readonly status: "pending" | "succeeded" }
  | { readonly status: "failed"; readonly failure: RefundFailure };

const idLength = 31;

export function nextRefundNumber({ id, number }: Refund): string {
  return `${id}R${Number(number.slice(idLength + 1) || 1) + 1}`;
}

export function refundIdOf(number: string): string {
  return number.slice(0, idLength);
}
