import { lanes } from "../job.ts";
import { transitions } from "../order.ts";
import { refuse } from "../refusal.ts";
import type { Rule } from "../rule.ts";
import { moveOrder, orderRule } from "../rules/move-order.ts";
import { needMoney, refund } from "./refund-order.ts";

export interface Cancellation {
  /** Whether orders whose goods have gone out are refunded too. */
  readonly refundFulfilled: boolean;
}

/** From this commit on nothing is sold or confirmed, so one pass over the orders finds them all. */
export const cancelCampaign: Rule<Partial<Cancellation>, null> = {
  need(): void {},
  decide({ campaign, now }, { refundFulfilled = false }) {
    if (campaign.status === "draft") return refuse("wrong_state", "A draft has nothing to cancel.");
    if (campaign.rehearsalOf !== null)
      return refuse("wrong_state", "A rehearsal is thrown away, not cancelled.");
    const payload = { refundFulfilled, after: 0 };
    return {
      changes: [
        { type: "campaign", set: { status: "closed", cancelledAt: campaign.cancelledAt ?? now } },
        {
          type: "job",
          job: { lane: lanes.cancellation, subject: campaign.id, payload, dueAt: now },
        },
      ],
      result: null,
    };
  },
};

/** Undoes one order of a cancelled campaign, whatever has become of it since it was listed. */
export const undoOrder = orderRule<Cancellation>({
  need: needMoney,
  decide(state, order, { refundFulfilled }) {
    if (order.status === "held")
      return moveOrder(state, order, { action: transitions.cancel, by: "operator" });
    const isKept = order.status === "fulfilled" && !refundFulfilled;
    if (isKept) return { changes: [], result: order };
    return refund(state, order, { by: "operator", reason: "campaign_cancelled" });
  },
});
