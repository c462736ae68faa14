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

/** `steps` has at least one. */
export function summariseCommit(kind: KindStorage, steps: readonly CampaignState[]): CommitSummary {
  const { stored } = steps[0] as CampaignState;
  const { campaign, now } = steps.at(-1) as CampaignState;
  // An item that changed in several steps is listed for each, and the last counts.
  const items = steps
    .flatMap((step) => step.itemsAfterChange())
    .filter((item) => kind.inventory.isTracked(item));
  const usersWithResult = steps.flatMap((step) => usersWithResultIn(kind, step));
  return {
    update: toGateUpdate(campaign, now, stored.version, items, usersWithResult),
    isResumed: stored.status === "paused" && campaign.status === "published",
    newOrders: steps.reduce((count, { newOrders }) => count + newOrders.size, 0),
    changedOrders: steps.flatMap(({ orders, changedOrders, unaskedOrders }) =>
      [...changedOrders.keys(), ...unaskedOrders].map(
        (no): CommitSummary["changedOrders"][number] => {
          const { userId, status } = orders.get(no);
          return [userId, no, status];
        },
      ),
    ),
  };
}
