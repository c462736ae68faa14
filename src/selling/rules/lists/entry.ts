import type { Campaign, Instant } from "../../../core/campaign.ts";
import { refuseUnlessOpen } from "../../../core/campaign.ts";
import type { TokenContact } from "../../../core/contact.ts";
import type { Goods } from "../../../core/goods.ts";
import type { KeyedRequest, Order } from "../../../core/order.ts";
import { stockStateOf } from "../../../core/order.ts";
import type { PlaceOrder } from "../../../core/rules/new-order.ts";

export const maxEntryQuantity = 100;
/** For one person in one campaign, those that have left included. */
export const maxEntriesEach = 50;

export const entryStatuses = [
  "waiting",
  "offered",
  "bought",
  "lapsed",
  "withdrawn",
  "ended",
] as const;
export type EntryStatus = (typeof entryStatuses)[number];

export const endReasons = ["excluded", "limit_reached", "terms_changed", "closed"] as const;
type EndReason = (typeof endReasons)[number];

/** What several people would share if they were one. */
export const markTypes = ["device", "address", "delivery", "document"] as const;
export type Mark = readonly [type: (typeof markTypes)[number], value: string];

/** An entry without what only its offer needs. */
export interface EntryHead extends KeyedRequest {
  readonly id: string;
  readonly campaignId: string;
  readonly position: number;
  readonly createdAt: Instant;
  readonly list: "ballot" | "waitlist";
  readonly item: string;
  readonly shape: number;
  /** What becomes of an offer is told by its order alone. */
  readonly status: Exclude<EntryStatus, "bought" | "lapsed">;
  readonly reason: EndReason | null;
  /** When it stopped waiting. */
  readonly leftAt: Instant | null;
  readonly orderNo: string | null;
  readonly contact: TokenContact | undefined;
}

export interface Entry extends EntryHead {
  readonly marks: readonly Mark[];
  /** The order that was asked for, with any fields of the kind's own. */
  readonly request: Omit<PlaceOrder, keyof KeyedRequest>;
}

/** Entries of one shape fit the same stock, so only the first of each need be tried. */
export function shapeOf(quantity: number, maySplit: boolean): number {
  return quantity * 2 + Number(maySplit);
}

export function quantityOf(shape: number): number {
  return shape >> 1;
}

/** Nothing more will be offered, unless an operator changes the terms. */
export function isListOver(campaign: Campaign, goods: Goods, now: Instant): boolean {
  return (
    (campaign.waitlist ?? campaign.ballot) === null ||
    refuseUnlessOpen(campaign, now)?.code === "closed" ||
    now >= (goods.usableUntil?.(campaign) ?? Infinity)
  );
}

export function statusOfOffer({ status, history }: Order): EntryStatus {
  if (status === "held") return "offered";
  if (stockStateOf[status] === "sold" || status === "refunded") return "bought";
  return status === "cancelled" && history.at(-1)?.by === "shopper" ? "withdrawn" : "lapsed";
}
