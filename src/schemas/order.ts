import Type from "typebox";
import { actors, orderStatuses, sharedNoticeTypes } from "../core/order.ts";
import { choice, InstantOut, Money, named, namedFields, nullable, text } from "./fields.ts";
import { filledText } from "./filled-text.ts";
import { kindChoice, kindFields } from "./kind-slots.ts";
import { RefundReasonOut } from "./refund-reason.ts";
import { ChargesOut, MetadataField } from "./selling.ts";

export const OrderParams = Type.Object({ no: Type.String() });

export const Address = namedFields("Address", {
  recipient: filledText(100),
  phone: filledText(32),
  country: Type.Optional(text(0, 100)),
  region: Type.Optional(text(0, 100, { description: "The province or state." })),
  city: Type.Optional(text(0, 100)),
  district: Type.Optional(text(0, 100)),
  street: filledText(300),
  postalCode: Type.Optional(text(0, 20)),
});

export const OrderOut = named("Order", {
  no: Type.String(),
  campaignId: Type.String(),
  userId: Type.String(),
  status: choice(orderStatuses),
  subtotal: Type.Integer({ description: "The lines at their unit prices." }),
  charges: ChargesOut,
  amount: Type.Integer({
    description:
      "To be paid, in minor units: the subtotal, and the charges that are not `included`.",
  }),
  refunded: Type.Integer({ description: "How much of `amount` has been refunded." }),
  currency: Type.String(),
  holdUntil: nullable(Type.String({ format: "date-time", description: "Null unless held." })),
  createdAt: InstantOut,
  lines: Type.Array(
    Type.Object({
      item: Type.String(),
      name: Type.String(),
      quantity: Type.Integer(),
      unitPrice: Money,
      priceType: Type.Optional(Type.String()),
      priceTypeName: Type.Optional(Type.String()),
      total: Type.Optional(
        Type.Integer({
          description: "With its share of the charges, if there are any. Refunds follow it.",
        }),
      ),
      seats: Type.Optional(Type.Array(Type.String())),
      refunded: Type.Integer({ description: "How many of `quantity` have been refunded." }),
    }),
  ),
  ...kindFields("order"),
  address: nullable(Address),
  note: nullable(Type.String()),
  trackingNumber: nullable(Type.String()),
  carrier: Type.Optional(Type.String()),
  promoCode: Type.Optional(Type.String()),
  entryId: Type.Optional(Type.String({ description: "The entry that it is the offer for." })),
  metadata: Type.Optional(MetadataField),
  history: Type.Array(
    Type.Object({ status: choice(orderStatuses), at: InstantOut, by: choice(actors) }),
    { description: "Each change of status since the order was placed." },
  ),
  notices: Type.Array(
    Type.Object({
      type: kindChoice("notice", sharedNoticeTypes),
      at: InstantOut,
      amount: Type.Optional(Money),
      currency: Type.Optional(Type.String()),
      reason: Type.Optional(RefundReasonOut),
    }),
    {
      description:
        "What the shopper has been told, oldest first. A refund has the last three fields.",
    },
  ),
});
