import type { Answer } from "rushgate/client";

export type Webhook = Answer<"editWebhook">;
export type Delivery = Answer<"replayDelivery">;
export type EventType = NonNullable<Webhook["events"]>[number];

// A record, so that a type which the API gains fails the type check until it is listed.
export const eventTypes = Object.keys({
  "order.held": true,
  "order.changed": true,
  "order.confirmed": true,
  "order.submitted": true,
  "order.fulfilled": true,
  "order.cancelled": true,
  "order.expired": true,
  "order.refunded": true,
  "refund.created": true,
  "refund.succeeded": true,
  "refund.failed": true,
  "refund.updated": true,
  "payment.unknown": true,
  "item.sold_out": true,
  "campaign.sold_out": true,
  "entry.created": true,
  "entry.offered": true,
  "entry.withdrawn": true,
  "entry.ended": true,
  "ballot.drawn": true,
  "bargain.won": true,
  "prize.won": true,
  "task.stale": true,
  "audit.failed": true,
} satisfies Record<EventType, true>) as EventType[];

export const deliveryTones = {
  pending: "warning",
  done: "success",
  failed: "danger",
} as const satisfies Record<Delivery["status"], string>;

export const deliveryStatuses = Object.keys(deliveryTones) as Delivery["status"][];
