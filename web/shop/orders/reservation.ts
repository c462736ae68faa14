import type { Order } from "rushgate/client";
import { t } from "../messages/translate.ts";

/** It only keeps a unit for a running bargain, and cannot be paid. */
export function isReservation({ status, bargain }: Order): boolean {
  return status === "held" && bargain?.stage === "reserved";
}

export function statusName(order: Order): string {
  return t(isReservation(order) ? "reservation.status" : `status.${order.status}`);
}

export function timeLeftLabel(order: Order): string {
  return t(isReservation(order) ? "time.closesIn" : "order.timeLeft");
}
