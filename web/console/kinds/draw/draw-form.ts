import { type FullCampaign, maxStock } from "../../campaigns/campaign.ts";
import type { FieldReader } from "../../forms/field-reader.ts";

type Rules = FullCampaign["rules"];

/** A draw's own rules as they are typed. */
export interface DrawForm {
  chancesPerDay: string;
  chancesTotal: string;
  maxWinsPerUser: string;
  consolation: string;
}

export function drawFormOf(rules: Rules): DrawForm {
  return {
    chancesPerDay: String(rules.chancesPerDay ?? ""),
    chancesTotal: String(rules.chancesTotal ?? ""),
    maxWinsPerUser: String(rules.maxWinsPerUser ?? ""),
    consolation: rules.consolation ?? "",
  };
}

export function readDrawRules(fields: FieldReader, form: DrawForm): Rules {
  return {
    chancesPerDay: fields.wholeOrNull("rules.chancesPerDay", form.chancesPerDay, 0, maxStock),
    chancesTotal: fields.wholeOrNull("rules.chancesTotal", form.chancesTotal, 0, maxStock),
    maxWinsPerUser: fields.wholeOrNull("rules.maxWinsPerUser", form.maxWinsPerUser, 1, maxStock),
    consolation: form.consolation || null,
  };
}
