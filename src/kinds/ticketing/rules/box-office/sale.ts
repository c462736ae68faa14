import type { Instant } from "../../../../core/campaign.ts";
import type { KeyedRequest, Order } from "../../../../core/order.ts";
import type { TicketingTypes } from "../../types.ts";

export const methods = ["cash", "card"] as const;
export type Method = (typeof methods)[number];

/** How a box-office order was paid. It is empty until its cashier takes the money. */
export interface Tender {
  readonly method?: Method;
  /** From the card terminal's slip. */
  readonly reference?: string | undefined;
}

/** A cashier's part in one order. Its `userId` and `key` are the cashier's, not the buyer's. */
export interface Sale extends KeyedRequest {
  readonly orderNo: string;
  readonly campaignId: string;
  readonly position: number;
  readonly createdAt: Instant;
  readonly cashierName: string;
  readonly tickets: number;
  readonly currency: string;
  /** What the cashier took. Until then it is 0, and the fields below are null. */
  readonly amount: number;
  readonly method: Method | null;
  readonly paidAt: Instant | null;
  /** The store sets it, in the commit that records the money. */
  readonly shiftId: string | null;
}

export function tenderOf({ details }: Order<TicketingTypes>): Tender | undefined {
  return details?.boxOffice;
}

/** Of the confirmation that puts the money among the payments that the shop took itself. */
export function referenceOf({ method, reference }: Tender): string {
  return ["box office", method, reference].filter(Boolean).join(" ");
}
