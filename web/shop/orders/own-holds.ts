import type { Order } from "rushgate/client";
import { shallowReactive } from "vue";
import { userId } from "../app/session.ts";

// The holds that this tab has heard of. Asking at each refusal would add a query for the whole crowd.
const holds = shallowReactive(new Map<string, Order>());

export function noteHold(order: Order): void {
  if (order.status === "held") holds.set(order.no, order);
  else holds.delete(order.no);
}

/** The shopper's unpaid order in a campaign, with a line that matches if one is asked for. */
export function findOwnHold(
  campaignId: string,
  matches: (line: Order["lines"][number]) => boolean = () => true,
): Order | undefined {
  return [...holds.values()].find(
    (order) =>
      order.userId === userId.value && order.campaignId === campaignId && order.lines.some(matches),
  );
}
