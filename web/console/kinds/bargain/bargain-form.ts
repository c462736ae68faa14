import { type Curve, maxCuts } from "../../../../src/kinds/bargain/rules/cuts.ts";
import { defaultBargainLimits } from "../../../../src/kinds/bargain/rules/defaults.ts";
import { type FullCampaign, maxStock } from "../../campaigns/campaign.ts";
import type { FieldReader } from "../../forms/field-reader.ts";

type Rules = FullCampaign["rules"];

/** A bargain offer's own rules as they are typed. */
export interface BargainForm {
  hasCurve: boolean;
  firstHelps: string;
  sharePercent: string;
  helpsPerDay: string;
  bargainsPerUser: string;
  lifetimeSeconds: string;
  paymentSeconds: string;
  buyEarly: boolean;
  reserveStock: boolean;
}

const daySeconds = 86_400;
const maxSeconds = 365 * daySeconds;

export function bargainFormOf(rules: Rules): BargainForm {
  const { helpsPerDay, bargainsPerUser } = { ...defaultBargainLimits, ...rules };
  return {
    hasCurve: Boolean(rules.curve),
    firstHelps: String(rules.curve?.firstHelps ?? 3),
    sharePercent: String(rules.curve?.sharePercent ?? 60),
    helpsPerDay: String(helpsPerDay ?? ""),
    bargainsPerUser: String(bargainsPerUser ?? ""),
    lifetimeSeconds: String(rules.lifetimeSeconds ?? daySeconds),
    paymentSeconds: String(rules.paymentSeconds ?? daySeconds),
    buyEarly: rules.buyEarly ?? false,
    reserveStock: rules.reserveStock ?? false,
  };
}

export function readCurve(fields: FieldReader, form: BargainForm): Curve | null {
  if (!form.hasCurve) return null;
  return {
    firstHelps: fields.whole("rules.curve.firstHelps", form.firstHelps, 1, maxCuts),
    sharePercent: fields.whole("rules.curve.sharePercent", form.sharePercent, 1, 99),
  };
}

export function readBargainRules(fields: FieldReader, form: BargainForm): Rules {
  return {
    curve: readCurve(fields, form),
    helpsPerDay: fields.wholeOrNull("rules.helpsPerDay", form.helpsPerDay, 1, maxStock),
    bargainsPerUser: fields.wholeOrNull("rules.bargainsPerUser", form.bargainsPerUser, 1, maxStock),
    lifetimeSeconds: fields.whole("rules.lifetimeSeconds", form.lifetimeSeconds, 1, maxSeconds),
    paymentSeconds: fields.whole("rules.paymentSeconds", form.paymentSeconds, 1, maxSeconds),
    buyEarly: form.buyEarly,
    reserveStock: form.reserveStock,
  };
}
