import { lanes } from "../core/job.ts";
import { stockStateOf } from "../core/order.ts";
import { sharedCommands } from "../core/rules/shared-commands.ts";
import type { Engine } from "../engine/engine.ts";
import { done, type Lane } from "../engine/outbox/lane.ts";
import { isSuccess, type Outcome, refusalOf } from "../engine/outcome.ts";
import type { CancellationProgress } from "../store/cancellations.ts";
import { listCampaignOrders } from "../store/orders.ts";

const ordersPerStep = 500;

/** Undoes a cancelled campaign's orders a page at a time, so that a restart goes on where it was. */
export function cancellationLane(engine: Engine): Lane<CancellationProgress> {
  return {
    name: lanes.cancellation,
    concurrency: 2,
    async run({ subject: campaignId, payload }) {
      const { after, refundFulfilled } = payload;
      const orders = await engine.store.read((session) =>
        listCampaignOrders(session, campaignId, { after, limit: ordersPerStep }),
      );
      const outcomes = await Promise.all(
        orders
          .filter(({ status }) => stockStateOf[status] !== "available")
          .map(({ no }) =>
            engine.settle(campaignId, sharedCommands.undoOrder, { no, refundFulfilled }),
          ),
      );
      if (!outcomes.every(isUndone)) throw new Error("Some orders could not be undone yet.");
      const last = orders[ordersPerStep - 1];
      return last
        ? { status: "pending", afterMs: 0, payload: { ...payload, after: last.position } }
        : done;
    },
  };
}

/** An order too damaged to undo is logged, and left for the audit. It must not hold up the rest. */
function isUndone(outcome: Outcome): boolean {
  return isSuccess(outcome) || outcome === "broken" || refusalOf(outcome)?.code === "wrong_state";
}
