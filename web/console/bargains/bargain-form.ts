import { type Curve, maxCuts } from "../../../src/domain/bargain/cuts.ts";
import { bargainTermsOf } from "../../../src/domain/bargain/terms.ts";
import { maxStock } from "../../../src/domain/item.ts";
import type { FullCampaign } from "../campaigns/campaign.ts";
import type { FieldReader } from "../forms/field-reader.ts";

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

const maxSeconds = 365 * 86_400;

export function bargainFormOf(rules: Rules): BargainForm {
  const terms = bargainTermsOf({ rules });
  return {
    hasCurve: terms.curve !== null,
    firstHelps: String(terms.curve?.firstHelps ?? 3),
    sharePercent: String(terms.curve?.sharePercent ?? 60),
    helpsPerDay: String(terms.helpsPerDay ?? ""),
    bargainsPerUser: String(terms.bargainsPerUser ?? ""),
    lifetimeSeconds: String(terms.lifetimeSeconds),
    paymentSeconds: String(terms.paymentSeconds),
    buyEarly: terms.buyEarly,
    reserveStock: terms.reserveStock,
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
