import type { Order } from "rushgate/client";
import { viewsOf } from "../catalogue/kinds.ts";
import { t } from "../messages/translate.ts";

export function isUnpayable(order: Order): boolean {
  return viewsOf(order)?.unpayable?.(order) !== undefined;
}

export function statusName(order: Order): string {
  return viewsOf(order)?.unpayable?.(order)?.status ?? t(`status.${order.status}`);
}

export function timeLeftLabel(order: Order): string {
  return viewsOf(order)?.unpayable?.(order)?.timeLeft ?? t("order.timeLeft");
}
