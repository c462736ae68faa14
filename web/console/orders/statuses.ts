import type { Campaign, Order } from "rushgate/client";
import { t } from "../messages/translate.ts";

export type OrderAction = "confirm" | "cancel" | "fulfil" | "refund";

/** What an operator can do in each status, the likeliest first. */
const actionsIn: Record<Order["status"], readonly OrderAction[]> = {
  held: ["confirm", "cancel"],
  confirmed: ["fulfil", "refund"],
  submitted: [],
  fulfilled: ["refund"],
  cancelled: ["confirm"],
  expired: ["confirm"],
  refunded: [],
};

/** A prize is never paid for, a bargain's reservation has no price yet, and an operator's cancellation stands. */
export function actionsFor({ status, history, prize, bargain }: Order): readonly OrderAction[] {
  const isCancelledForGood = status === "cancelled" && history.at(-1)?.by === "operator";
  const isPayable = !prize && bargain?.stage !== "reserved" && !isCancelledForGood;
  return actionsIn[status].filter((action) => isPayable || action !== "confirm");
}

/** Its present status, or one from its history. */
export function statusName(order: Order, status: Order["status"] = order.status): string {
  if (order.prize && status !== "submitted") return t(`prizeStatus.${status}`);
  const isReserved = status === "held" && order.bargain?.stage === "reserved";
  return t(isReserved ? "bargains.reserved" : `orderStatus.${status}`);
}

export const orderStatuses = Object.keys(actionsIn) as Order["status"][];

export function statusOptions(): { value: Order["status"]; label: string }[] {
  return orderStatuses.map((value) => ({ value, label: t(`orderStatus.${value}`) }));
}

export function statusOptionsOf(kind: Campaign["kind"]): ReturnType<typeof statusOptions> {
  if (kind === "tasks")
    return orderStatuses
      .filter((value) => value !== "refunded")
      .map((value) => ({ value, label: t(`workStatus.${value}`) }));
  if (kind === "draw")
    return orderStatuses
      .filter((value) => value !== "submitted")
      .map((value) => ({ value, label: t(`prizeStatus.${value}`) }));
  return statusOptions();
}
