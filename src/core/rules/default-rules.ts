import type { Campaign, Details } from "../campaign.ts";
import { type editCampaign, withEdit } from "./campaign-rules.ts";

/**
 * Writes a kind's defaults into the rules that lack them, so that every answer states them and a
 * later version cannot change them. A new campaign gets them from its first, empty edit.
 */
export function withDefaultRules(
  rule: typeof editCampaign,
  defaultsOf: (campaign: Campaign) => Details,
): typeof editCampaign {
  return {
    need: rule.need,
    decide(state, edit) {
      const edited = withEdit(state.campaign, edit);
      return rule.decide(state, { ...edit, rules: { ...defaultsOf(edited), ...edited.rules } });
    },
  };
}
