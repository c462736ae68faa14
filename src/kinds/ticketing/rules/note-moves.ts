import { setDetails } from "../../../core/change.ts";
import { type Rule, withChanges } from "../../../core/rule.ts";
import { type CampaignEdit, withEdit } from "../../../core/rules/campaign-rules.ts";
import type { TicketingTypes } from "../types.ts";
import { isNews } from "./when-and-where.ts";

type EditCampaign = Rule<CampaignEdit, null, TicketingTypes>;

/** Keeps when the time or venue last changed, so that the shop can tell holders whom no message reaches. */
export function notingMoves(rule: EditCampaign): EditCampaign {
  return {
    need: rule.need,
    decide(state, edit) {
      const { campaign, now } = state;
      const isMoved =
        campaign.status !== "draft" && isNews(campaign.rules, withEdit(campaign, edit).rules, now);
      const noted = isMoved ? [setDetails(campaign, { movedAt: now })] : [];
      return withChanges(rule.decide(state, edit), noted);
    },
  };
}
