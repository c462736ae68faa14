import type { Order } from "rushgate/client";

export function isUnfinished({ status }: Order): boolean {
  return status === "held" || status === "confirmed" || status === "submitted";
}

export function isSentBack({ status, work }: Order): boolean {
  return status === "confirmed" && (work?.submissions.length ?? 0) > 0;
}

export function isReleased({ status, history }: Order): boolean {
  return status === "cancelled" && history[history.length - 1]?.by !== "shopper";
}
