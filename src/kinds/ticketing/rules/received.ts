import type { Instant } from "../../../core/campaign.ts";
import type { Goods } from "../../../core/goods.ts";
import type { KeyedRequest } from "../../../core/order.ts";
import type { TicketingTypes } from "../types.ts";
import { ticketsOwnedBy } from "./owners.ts";
import { linesOf } from "./places.ts";

/** That someone accepted a transfer. It leads from them to the order, which says what is still theirs. */
export interface Receipt extends KeyedRequest {
  readonly campaignId: string;
  readonly position: number;
  readonly at: Instant;
  readonly orderNo: string;
  readonly transferId: string;
}

export const maxReceiptsEach = 100;

/** Giving a ticket away does not free its payer's limit, or one buyer could take any number. */
export const receivedTickets: NonNullable<Goods<TicketingTypes>["received"]> = {
  need(state, userId): void {
    if (!state.stored.details.hasTransfers) return;
    for (const { orderNo } of state.tables.receipts.groups.want(userId) ?? [])
      for (const { item } of state.orders.want(orderNo)?.lines ?? []) state.items.want(item);
  },

  read(state, userId) {
    if (!state.stored.details.hasTransfers) return [];
    const receipts = state.tables.receipts.groups.find(userId) ?? [];
    return [...new Set(receipts.map(({ orderNo }) => orderNo))].flatMap((no) =>
      linesOf(ticketsOwnedBy(state.orders.get(no), userId).filter(({ owner }) => owner)),
    );
  },
};
