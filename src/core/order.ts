import type { Instant } from "./campaign.ts";
import type { TokenContact } from "./contact.ts";
import type { KindTypes } from "./kind-types.ts";
import type { RefundReason } from "./payments/refund.ts";
import type { Charge } from "./pricing/price.ts";
import type { Metadata } from "./selling-terms.ts";
import type { Line, StockState } from "./stock.ts";

export const orderStatuses = [
  "held",
  "confirmed",
  "submitted",
  "fulfilled",
  "cancelled",
  "expired",
  "refunded",
] as const;
export type OrderStatus = (typeof orderStatuses)[number];

/** Where an order's units are in each status. Stock moves because an order changes status. */
export const stockStateOf: Readonly<Record<OrderStatus, StockState>> = {
  held: "held",
  confirmed: "sold",
  submitted: "sold",
  fulfilled: "sold",
  cancelled: "available",
  expired: "available",
  refunded: "available",
};

/** Orders in these statuses have stock, and count towards their owner's limits. */
export const liveStatuses = orderStatuses.filter((status) => stockStateOf[status] !== "available");

export interface Transition {
  /** The `reason` of its ledger entries. */
  readonly name: string;
  readonly from: readonly OrderStatus[];
  readonly to: OrderStatus;
}

export const transitions = {
  confirm: { name: "confirm", from: ["held", "expired", "cancelled"], to: "confirmed" },
  cancel: { name: "cancel", from: ["held"], to: "cancelled" },
  expire: { name: "expire", from: ["held"], to: "expired" },
  fulfil: { name: "fulfil", from: ["confirmed"], to: "fulfilled" },
  refund: { name: "refund", from: ["confirmed", "fulfilled"], to: "refunded" },
} as const satisfies Record<string, Transition>;

export const actors = ["shopper", "operator", "system"] as const;
export type Actor = (typeof actors)[number];

interface OrderEvent {
  readonly status: OrderStatus;
  readonly at: Instant;
  readonly by: Actor;
}

export interface OrderLine extends Line {
  readonly name: string;
  readonly priceTypeName?: string | undefined;
  readonly unitPrice: number;
  /** With its share of the order's charges. Unset if there are none. */
  readonly total?: number | undefined;
  /** Units that partial refunds have taken off the line. */
  readonly refunded?: number;
  /** Refunded units that did not go back on sale. Kept only for an order in a round. */
  readonly writtenOff?: number;
}

export const sharedNoticeTypes = ["confirmed", "refund", "hold_ending"] as const;

/** Something that the shopper is told, in the open page and by mail or SMS. */
export interface Notice {
  /** One of the shared types, or of its kind's. */
  readonly type: string;
  readonly at: Instant;
  /** These three are for a refund. */
  readonly amount?: number;
  readonly currency?: string;
  readonly reason?: RefundReason;
}

export interface Address {
  readonly recipient: string;
  readonly phone: string;
  readonly country?: string;
  readonly region?: string;
  readonly city?: string;
  readonly district?: string;
  readonly street: string;
  readonly postalCode?: string;
}

/** Who asked, under which idempotency key, and a digest of what they asked for. */
export interface KeyedRequest {
  readonly userId: string;
  readonly key: string;
  readonly digest: string;
}

/** What only some orders have. */
export interface OrderExtras {
  /** As they were when it was placed, and then any adjustments. */
  readonly charges?: readonly Charge[] | undefined;
  readonly promoCode?: string | undefined;
  readonly metadata?: Metadata | undefined;
  readonly carrier?: string | undefined;
  /** The entry that it is the offer for. */
  readonly entryId?: string | undefined;
  readonly contact?: TokenContact | undefined;
  /** Its units count against what rounds have released. */
  readonly isInRound?: true | undefined;
  /** The money that has gone back. Until this was kept, that was the price of the refunded units. */
  readonly refunded?: number | undefined;
}

export const orderExtraFields = [
  "charges",
  "promoCode",
  "metadata",
  "carrier",
  "entryId",
  "contact",
  "isInRound",
  "refunded",
] as const satisfies (keyof OrderExtras)[];

export interface Order<Types extends KindTypes = KindTypes> extends KeyedRequest, OrderExtras {
  readonly no: string;
  readonly campaignId: string;
  /** The campaign's version when the order was placed. */
  readonly position: number;
  readonly status: OrderStatus;
  readonly amount: number;
  readonly currency: string;
  readonly lines: readonly OrderLine[];
  readonly address: Address | null;
  readonly note: string | null;
  readonly trackingNumber: string | null;
  /** Set only while the order is held. */
  readonly holdUntil: Instant | null;
  /** When the order next needs looking at: around the end of its hold, or at its deadline. */
  readonly dueAt: Instant | null;
  readonly createdAt: Instant;
  /** Each change of status since the order was placed. */
  readonly history: readonly OrderEvent[];
  readonly notices: readonly Notice[];
  readonly details: Readonly<Types["order"] & { buyerName?: string | undefined }> | null;
}

/** The units that move with the order. */
export function unrefundedLines({ lines }: Pick<Order, "lines">): Line[] {
  return lines
    .map(({ item, quantity, priceType, refunded = 0 }) =>
      priceType === undefined
        ? { item, quantity: quantity - refunded }
        : { item, quantity: quantity - refunded, priceType },
    )
    .filter(({ quantity }) => quantity > 0);
}

export function withNotice<Told extends Order>(order: Told, notice: Notice): Told {
  return { ...order, notices: [...order.notices, notice] };
}

export function refundedUnits({ status }: Order, line: OrderLine): number {
  return status === "refunded" ? line.quantity : (line.refunded ?? 0);
}

export function refundedAmount(order: Order): number {
  return (
    order.refunded ??
    order.lines.reduce((sum, line) => sum + refundedUnits(order, line) * line.unitPrice, 0)
  );
}

export function subtotalOf({ lines }: Order): number {
  return lines.reduce((sum, { quantity, unitPrice }) => sum + quantity * unitPrice, 0);
}
