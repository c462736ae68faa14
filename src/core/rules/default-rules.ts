import type { Campaign } from "../campaign.ts";
import type { KindTypes } from "../kind-types.ts";
import type { Rule } from "../rule.ts";
import { type CampaignEdit, withEdit } from "./campaign-rules.ts";

type EditCampaign<Types extends KindTypes> = Rule<CampaignEdit, null, Types>;

/**
 * Writes a kind's defaults into the rules that lack them, so that every answer states them and a
 * later version cannot change them. A new campaign gets them from its first, empty edit.
 */
export function withDefaultRules<Types extends KindTypes>(
  rule: EditCampaign<Types>,
  defaultsOf: (campaign: Campaign<Types>) => Types["rules"],
): EditCampaign<Types> {
  return {
    need: rule.need,
    decide(state, edit) {
      const edited = withEdit(state.campaign, edit);
      return rule.decide(state, { ...edit, rules: { ...defaultsOf(edited), ...edited.rules } });
    },
  };
}
