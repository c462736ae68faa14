import type { CommitListener } from "../batch.ts";
import type { Activity } from "./activity.ts";
import type { EventBus } from "./event-bus.ts";

/** Tells the console's live figures, and shoppers' open pages, what each commit did to orders. */
export function orderEventPublisher(activity: Activity, eventBus: EventBus): CommitListener {
  return {
    afterCommit({ campaign, orders, newOrders, changedOrders, unaskedOrders }): void {
      activity.countOrders(campaign.id, newOrders.size);
      const changed = [...changedOrders.keys(), ...unaskedOrders].map((no) => orders.get(no));
      if (changed.length === 0) return;
      eventBus.publish({
        type: "orders",
        changes: changed.map(({ userId, no, status }) => [userId, no, status]),
      });
    },
  };
}
