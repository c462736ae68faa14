import type { CampaignState } from "../core/campaign-state.ts";
import type { OrderStatus } from "../core/order.ts";
import type { KindStorage } from "../store/kind-table.ts";
import { usersWithResultIn } from "../store/results.ts";
import { type GateUpdate, toGateUpdate } from "./gate/gate.ts";

/** What the rest of the node needs to know of a commit. It is plain data, since it crosses threads. */
export interface CommitSummary {
  readonly update: GateUpdate;
  /** Whether it ended a pause. */
  readonly isResumed: boolean;
  readonly newOrders: number;
  /** Those whose owners' open pages must be told. */
  readonly changedOrders: [userId: string, no: string, OrderStatus][];
}

export function summariseCommit(kind: KindStorage, state: CampaignState): CommitSummary {
  const { campaign, stored, orders, changedOrders, unaskedOrders } = state;
  const items = state.itemsAfterChange().filter((item) => kind.inventory.isTracked(item));
  return {
    update: toGateUpdate(campaign, stored.version, items, usersWithResultIn(kind, state)),
    isResumed: stored.status === "paused" && campaign.status === "published",
    newOrders: state.newOrders.size,
    changedOrders: [...changedOrders.keys(), ...unaskedOrders].map((no) => {
      const { userId, status } = orders.get(no);
      return [userId, no, status];
    }),
  };
}
