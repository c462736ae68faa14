import { cancelCampaign } from "../../../core/payments/cancel-campaign.ts";
import { refuseField } from "../../../core/refusal.ts";
import type { RuleLike } from "../../../core/rule.ts";
import type { TicketingTypes } from "../types.ts";

/** Tickets that were already handed over are refunded too, since the performance will not take place. */
export const cancelPerformance: RuleLike<typeof cancelCampaign, TicketingTypes> = {
  ...cancelCampaign,
  decide: (state, { refundFulfilled }) =>
    refundFulfilled === false
      ? refuseField(
          "refundFulfilled",
          "cannot be false: cancelling a performance refunds every ticket",
        )
      : cancelCampaign.decide(state, { refundFulfilled: true }),
};
