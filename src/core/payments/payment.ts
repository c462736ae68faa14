import type { Instant } from "../campaign.ts";

/**
 * - `open`: the shopper can pay it, and the hold's expiry waits for its outcome.
 * - `abandoned`: it should not be paid, but is not known to be closed. It is watched, and nothing waits for it.
 * - `closed`: declined, or ended unpaid.
 */
export const paymentStatuses = ["open", "abandoned", "closed", "paid"] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

/** What the shopper's device does to pay. */
export type NextStep =
  | { readonly type: "redirect"; readonly url: string }
  | { readonly type: "qr"; readonly text: string }
  | { readonly type: "wechat_jsapi"; readonly parameters: Readonly<Record<string, string>> };

/** Money that a provider has taken. */
export interface Capture {
  /** In ISO 4217 minor units. */
  readonly amount: number;
  readonly currency: string;
  /** The provider's id for the money, as its statements show it. */
  readonly transactionId: string;
}

/** One attempt to pay for an order. */
export interface Payment {
  /** 31 capitals and digits. Providers know the payment by it. */
  readonly id: string;
  readonly campaignId: string;
  readonly orderNo: string;
  readonly provider: string;
  readonly method: string;
  readonly status: PaymentStatus;
  readonly amount: number;
  readonly currency: string;
  readonly createdAt: Instant;
  /** When the provider is asked to stop taking it: from two minutes to two hours after its start. */
  readonly expiresAt: Instant;
  /** Null until the provider has started it. Until then nobody can pay it. */
  readonly nextStep: NextStep | null;
  /** The provider's own id for the attempt, if it needs one to find it again. */
  readonly reference: string | null;
  readonly capture: Capture | null;
  readonly paidAt: Instant | null;
  /** Whether this is the money that confirmed the order. Any other is given back whole. */
  readonly isApplied: boolean;
  /** The sum of its refunds, whether or not they have arrived. */
  readonly refunded: number;
}

/** What a provider says of a payment. */
export type PaymentState =
  { readonly status: "open" | "closed" } | { readonly status: "paid"; readonly capture: Capture };
