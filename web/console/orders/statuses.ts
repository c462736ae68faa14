import type { Order } from "rushgate/client";
import { t } from "../messages/translate.ts";

export type OrderAction = "confirm" | "cancel" | "fulfil" | "refund";

/** What an operator can do in each status, the likeliest first. */
export const actionsIn: Record<Order["status"], readonly OrderAction[]> = {
  held: ["confirm", "cancel"],
  confirmed: ["fulfil", "refund"],
  submitted: [],
  fulfilled: ["refund"],
  cancelled: ["confirm"],
  expired: ["confirm"],
  refunded: [],
};

export const orderStatuses = Object.keys(actionsIn) as Order["status"][];

export function statusOptions(): { value: Order["status"]; label: string }[] {
  return orderStatuses.map((value) => ({ value, label: t(`orderStatus.${value}`) }));
}

export function workStatusOptions(): ReturnType<typeof statusOptions> {
  return orderStatuses
    .filter((value) => value !== "refunded")
    .map((value) => ({ value, label: t(`workStatus.${value}`) }));
}
