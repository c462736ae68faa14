import type { Campaign } from "../core/campaign.ts";
import { lanes } from "../core/job.ts";
import { pileOf } from "../core/order.ts";
import type { Cancellation } from "../core/payments/cancel-campaign.ts";
import type { Engine } from "../engine/engine.ts";
import { done, type Lane } from "../engine/outbox/lane.ts";
import { isSuccess, type Outcome, refusalOf } from "../engine/outcome.ts";
import { countOrdersAfter, listCampaignOrders } from "../store/orders.ts";
import { listJobs } from "../store/outbox.ts";
import type { Session } from "../store/session.ts";

interface Progress extends Cancellation {
  /** The position of the last order that has been undone. */
  readonly after: number;
}

const ordersPerStep = 500;

/** Undoes a cancelled campaign's orders a page at a time, so that a restart goes on where it was. */
export function cancellationLane(engine: Engine): Lane<Progress> {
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
          .filter(({ status }) => pileOf[status] !== "available")
          .map(({ no }) => engine.settle(campaignId, "undoOrder", { no, refundFulfilled })),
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

/** How many of a cancelled campaign's orders have yet to be looked at. */
export async function countOrdersLeft(session: Session, { id }: Campaign): Promise<number> {
  const jobs = await listJobs<Progress>(session, lanes.cancellation, {
    status: "pending",
    limit: 1000,
  });
  const reached = jobs.filter(({ subject }) => subject === id).map(({ payload }) => payload.after);
  return reached.length === 0 ? 0 : countOrdersAfter(session, id, Math.min(...reached));
}
