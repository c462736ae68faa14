import Type, { type Static } from "typebox";
import { obstacleCauses } from "../core/payments/obstacle-causes.ts";
import { type Payment, paymentStatuses } from "../core/payments/payment.ts";
import { type Refund, refundStatuses } from "../core/payments/refund.ts";
import { unknownPaymentStatuses } from "../store/payment-tables.ts";
import type { UnknownPayment } from "../store/unknown-payments.ts";
import { choice, InstantOut, iso, isoOrNull, Money, named, nullable, text } from "./fields.ts";
import { kindFields } from "./kind-slots.ts";
import { LineIn } from "./lines.ts";
import { RefundReasonOut } from "./refund-reason.ts";

/** Why a payment did not start, where there is more to say than the refusal's code. */
export const startFailures = [...obstacleCauses, "too_many_payers"] as const;

const NextStepOut = Type.Object(
  {
    type: choice(["redirect", "qr", "wechat_jsapi"]),
    url: Type.Optional(Type.String({ description: "For `redirect`: where to send the browser." })),
    text: Type.Optional(Type.String({ description: "For `qr`: what to draw as a QR code." })),
    parameters: Type.Optional(
      Type.Unsafe<Readonly<Record<string, string>>>({
        type: "object",
        additionalProperties: { type: "string" },
        description: "For `wechat_jsapi`: the argument of `getBrandWCPayRequest`.",
      }),
    ),
  },
  { description: "How to pay. Null unless the payment is open." },
);

export const PaymentOut = named("Payment", {
  id: Type.String(),
  orderNo: Type.String(),
  campaignId: Type.String(),
  provider: Type.String(),
  method: Type.String(),
  status: choice(paymentStatuses),
  amount: Money,
  currency: Type.String(),
  nextStep: nullable(NextStepOut),
  capture: nullable(
    Type.Object(
      { amount: Money, currency: Type.String(), transactionId: Type.String() },
      { description: "What the provider took." },
    ),
  ),
  applied: Type.Boolean({ description: "Whether this is the money that confirmed the order." }),
  refunded: Money,
  createdAt: InstantOut,
  expiresAt: InstantOut,
  paidAt: nullable(InstantOut),
});

export function presentPayment(payment: Payment): Static<typeof PaymentOut> {
  const { reference: _reference, isApplied, ...shown } = payment;
  return {
    ...shown,
    applied: isApplied,
    nextStep: payment.status === "open" ? payment.nextStep : null,
    createdAt: iso(payment.createdAt),
    expiresAt: iso(payment.expiresAt),
    paidAt: isoOrNull(payment.paidAt),
  };
}

export const UnknownPaymentOut = named("UnknownPayment", {
  id: Type.String(),
  provider: Type.String(),
  paymentId: Type.String({ description: "The id under which the provider took it." }),
  transactionId: Type.String(),
  amount: Money,
  currency: Type.String(),
  status: choice(unknownPaymentStatuses),
  note: nullable(Type.String()),
  createdAt: InstantOut,
  settledAt: nullable(InstantOut),
});

export function presentUnknownPayment(payment: UnknownPayment): Static<typeof UnknownPaymentOut> {
  return { ...payment, createdAt: iso(payment.createdAt), settledAt: isoOrNull(payment.settledAt) };
}

export const RefundOut = named("Refund", {
  id: Type.String(),
  orderNo: Type.String(),
  campaignId: Type.String(),
  paymentId: nullable(Type.String({ description: "Null if Rushgate did not take the money." })),
  reason: RefundReasonOut,
  lines: Type.Array(
    Type.Object({
      item: Type.String(),
      quantity: Type.Integer(),
      priceType: Type.Optional(Type.String()),
      seats: Type.Optional(Type.Array(Type.String())),
    }),
  ),
  amount: Money,
  currency: Type.String(),
  status: choice(refundStatuses),
  number: Type.String({ description: "What the provider knows it by." }),
  reference: nullable(Type.String()),
  failure: nullable(Type.String({ description: "Why the provider did not make it." })),
  createdAt: InstantOut,
  updatedAt: InstantOut,
});

/** Shoppers do not get the failure, since a provider's reason can describe the merchant's account. */
export const OwnRefundOut = Type.Omit(RefundOut, ["failure", "reference"]);

export function presentRefund({ request: _request, ...refund }: Refund): Static<typeof RefundOut> {
  return {
    ...refund,
    lines: refund.lines.map((line) => ({ ...line, seats: line.seats?.slice() })),
    failure: refund.failure?.cause ?? null,
    createdAt: iso(refund.createdAt),
    updatedAt: iso(refund.updatedAt),
  };
}

export const refundRequestFields = {
  lines: Type.Optional(
    Type.Array(LineIn, {
      minItems: 1,
      maxItems: 100,
      description: "What to refund. All that is left, if the request names nothing.",
    }),
  ),
  ...kindFields("newRefund"),
  reference: Type.Optional(
    text(1, 128, {
      description:
        "Your own id for this refund, which a part needs. A repeat with it changes nothing.",
    }),
  ),
};
