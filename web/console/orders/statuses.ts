import type { Campaign, Order } from "rushgate/client";
import { kindOfOrder, kinds } from "../campaigns/kinds.ts";
import { type MessageKey, t } from "../messages/translate.ts";

export type OrderAction = "confirm" | "cancel" | "fulfil" | "refund" | "adjust" | "readdress";

/** What an operator can do in each status, the likeliest first. */
const actionsIn: Record<Order["status"], readonly OrderAction[]> = {
  held: ["confirm", "adjust", "readdress", "cancel"],
  confirmed: ["fulfil", "readdress", "refund"],
  submitted: [],
  fulfilled: ["refund"],
  cancelled: ["confirm"],
  expired: ["confirm"],
  refunded: ["refund"],
};

/** An order that an operator cancelled cannot be confirmed afterwards. */
export function actionsFor(order: Order): readonly OrderAction[] {
  const { status, history } = order;
  const isCancelledForGood = status === "cancelled" && history.at(-1)?.by === "operator";
  const kind = kindOfOrder(order);
  const isPayable = !kind?.orders?.isUnpayable?.(order) && !isCancelledForGood;
  const isPossible: Partial<Record<OrderAction, boolean>> = {
    confirm: isPayable,
    adjust: isPayable && !kind?.takesNoMoney,
    readdress: order.address !== null,
    // An order that was sent keeps its shipping after its last unit has gone back.
    refund: status !== "refunded" || (!kind?.takesNoMoney && order.refunded < order.amount),
  };
  return actionsIn[status].filter((action) => isPossible[action] ?? true);
}

/** Its present status, or one from its history. */
export function statusName(order: Order, status: Order["status"] = order.status): string {
  const own = kindOfOrder(order)?.orders;
  return t(own?.statusName?.(order, status) ?? own?.statuses?.[status] ?? `orderStatus.${status}`);
}

export const orderStatuses = Object.keys(actionsIn) as Order["status"][];

export function statusOptions(): { value: Order["status"]; label: string }[] {
  return orderStatuses.map((value) => ({ value, label: t(`orderStatus.${value}`) }));
}

export function statusOptionsOf(kind: Campaign["kind"]): ReturnType<typeof statusOptions> {
  const own = kinds[kind].orders?.statuses;
  if (!own) return statusOptions();
  return orderStatuses.flatMap((value) => (own[value] ? { value, label: t(own[value]) } : []));
}

/** As `t`, in the words of the order's kind. */
export function sayOf(order: Order, key: MessageKey): string {
  return t(kindOfOrder(order)?.words?.[key] ?? key);
}
