import type { Answer } from "rushgate/client";

export type Payment = Answer<"searchPayments">["data"][number];
export type UnknownPayment = Answer<"settleUnknownPayment">;
export type Refund = Answer<"searchRefunds">["data"][number];

export const paymentTones = {
  open: "warning",
  paid: "success",
  closed: "info",
  abandoned: "info",
} as const satisfies Record<Payment["status"], string>;

export const refundTones = {
  failed: "danger",
  pending: "warning",
  succeeded: "success",
  manual: "info",
} as const satisfies Record<Refund["status"], string>;

export const paymentStatuses = Object.keys(paymentTones) as Payment["status"][];
export const refundStatuses = Object.keys(refundTones) as Refund["status"][];
