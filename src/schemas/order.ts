import Type, { type Static } from "typebox";
import {
  actors,
  noticeTypes,
  type Order,
  orderStatuses,
  refundedAmount,
  refundedUnits,
} from "../core/order.ts";
import { refundReasons } from "../core/payments/refund.ts";
import { tieOf } from "../kinds/bargain/rules/bargain.ts";
import { BargainTieOut } from "../kinds/bargain/schemas.ts";
import { AwardOut, presentAward } from "../kinds/draw/schemas.ts";
import { presentWork, WorkOut } from "../kinds/tasks/schemas.ts";
import {
  presentPlaces,
  seatsOnLine,
  ticketingOrderFields,
} from "../kinds/ticketing/schemas/tickets.ts";
import { choice, fields, InstantOut, iso, isoOrNull, Money, nullable, text } from "./fields.ts";
import { filledText } from "./filled-text.ts";

export const OrderParams = Type.Object({ no: Type.String() });

export const Address = fields({
  recipient: filledText(100),
  phone: filledText(32),
  country: Type.Optional(text(0, 100)),
  region: Type.Optional(text(0, 100, { description: "The province or state." })),
  city: Type.Optional(text(0, 100)),
  district: Type.Optional(text(0, 100)),
  street: filledText(300),
  postalCode: Type.Optional(text(0, 20)),
});

export const OrderOut = Type.Object({
  no: Type.String(),
  campaignId: Type.String(),
  userId: Type.String(),
  status: choice(orderStatuses),
  amount: Money,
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
      seats: Type.Optional(Type.Array(Type.String())),
      refunded: Type.Integer({ description: "How many of `quantity` have been refunded." }),
    }),
  ),
  ...ticketingOrderFields,
  work: Type.Optional(WorkOut),
  bargain: Type.Optional(BargainTieOut),
  prize: Type.Optional(AwardOut),
  address: nullable(Address),
  note: nullable(Type.String()),
  trackingNumber: nullable(Type.String()),
  history: Type.Array(
    Type.Object({ status: choice(orderStatuses), at: InstantOut, by: choice(actors) }),
    { description: "Each change of status since the order was placed." },
  ),
  notices: Type.Array(
    Type.Object({
      type: choice(noticeTypes),
      at: InstantOut,
      amount: Type.Optional(Money),
      currency: Type.Optional(Type.String()),
      reason: Type.Optional(choice(refundReasons)),
    }),
    {
      description:
        "What the shopper has been told, oldest first. A refund has the last three fields.",
    },
  ),
});

export function presentOrder(order: Order): Static<typeof OrderOut> {
  return {
    no: order.no,
    campaignId: order.campaignId,
    userId: order.userId,
    status: order.status,
    amount: order.amount,
    refunded: refundedAmount(order),
    currency: order.currency,
    holdUntil: isoOrNull(order.holdUntil),
    createdAt: iso(order.createdAt),
    lines: order.lines.map((line) => {
      const { item, name, quantity, unitPrice } = line;
      return {
        item,
        name,
        quantity,
        unitPrice,
        seats: order.details ? seatsOnLine(order, item) : undefined,
        refunded: refundedUnits(order, line),
      };
    }),
    ...presentPlaces(order),
    work: presentWork(order),
    bargain: tieOf(order),
    prize: presentAward(order),
    address: order.address,
    note: order.note,
    trackingNumber: order.trackingNumber,
    history: order.history.map((event) => ({ ...event, at: iso(event.at) })),
    notices: order.notices.map((notice) => ({ ...notice, at: iso(notice.at) })),
  };
}
