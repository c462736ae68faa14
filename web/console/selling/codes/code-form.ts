import type { Answer, Body } from "rushgate/client";
import { type FullCampaign, maxStock } from "../../campaigns/campaign.ts";
import type { FieldReader } from "../../forms/field-reader.ts";
import { readTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import { t } from "../../messages/translate.ts";

export type PromoCode = Answer<"editPromoCode">;
export type CodeLot = Answer<"editCodeLot">;
type Limits = Pick<PromoCode, "maxUses" | "startsAt" | "endsAt">;

/** What can be changed once a code exists. */
export type LimitsForm = Record<keyof Limits, string>;

export function limitsFormOf({ maxUses, startsAt, endsAt }: Limits, timeZone: string): LimitsForm {
  return {
    maxUses: String(maxUses ?? ""),
    startsAt: startsAt ? toWallTime(startsAt, timeZone) : "",
    endsAt: endsAt ? toWallTime(endsAt, timeZone) : "",
  };
}

export function readLimits(fields: FieldReader, form: LimitsForm, timeZone: string): Limits {
  return {
    maxUses: fields.wholeOrNull("maxUses", form.maxUses, 1, maxStock),
    startsAt: readTime(fields, "startsAt", form.startsAt, timeZone),
    endsAt: readTime(fields, "endsAt", form.endsAt, timeZone),
  };
}

export interface CodeForm extends LimitsForm {
  discount: "amount" | "percent" | "none";
  amount: string;
  percent: string;
  unlocks: boolean;
  items: string[];
}

export function readCodeTerms(
  fields: FieldReader,
  form: CodeForm,
  { currency, timeZone }: FullCampaign,
): Omit<Body<"addPromoCodes">["codes"][number], "code"> {
  const ppmOff = form.discount === "percent" ? fields.percent("ppmOff", form.percent) : null;
  if (ppmOff === 0) fields.refuse("ppmOff", t("field.aboveZero"));
  return {
    ...readLimits(fields, form, timeZone),
    amountOff:
      form.discount === "amount" ? fields.positiveMoney("amountOff", form.amount, currency) : null,
    ppmOff,
    unlocks: form.unlocks || form.discount === "none",
    items: form.items.length > 0 ? form.items : null,
  };
}
