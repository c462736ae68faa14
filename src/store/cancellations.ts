import type { Campaign } from "../core/campaign.ts";
import { lanes } from "../core/job.ts";
import type { Cancellation } from "../core/payments/cancel-campaign.ts";
import { countOrdersAfter } from "./orders.ts";
import { listJobs } from "./outbox.ts";
import type { Session } from "./session.ts";

export interface CancellationProgress extends Cancellation {
  /** The position of the last order that has been undone. */
  readonly after: number;
}

/** How many of a cancelled campaign's orders have yet to be looked at. */
export async function countOrdersLeft(session: Session, { id }: Campaign): Promise<number> {
  const jobs = await listJobs<CancellationProgress>(session, lanes.cancellation, {
    status: "pending",
    limit: 1000,
  });
  const reached = jobs.filter(({ subject }) => subject === id).map(({ payload }) => payload.after);
  return reached.length === 0 ? 0 : countOrdersAfter(session, id, Math.min(...reached));
}
