import { percentText } from "../../forms/percent.ts";
import { freeKey, optionalMoneyText } from "../../forms/typed-values.ts";
import type { SectionForm } from "./section.ts";

type FeeForm = Record<"key" | "name" | "perOrder" | "perUnit" | "percent", string>;

declare module "./section.ts" {
  interface SellingForm {
    fees: FeeForm[];
  }
}

export function blankFee(others: readonly FeeForm[]): FeeForm {
  return { key: freeKey("fee", others), name: "", perOrder: "", perUnit: "", percent: "" };
}

export const fees: SectionForm = {
  formOf: (campaign) => ({
    fees:
      campaign?.fees.map(({ key, name, perOrder, perUnit, ratePpm }) => ({
        key,
        name,
        perOrder: optionalMoneyText(perOrder, campaign.currency),
        perUnit: optionalMoneyText(perUnit, campaign.currency),
        percent: percentText(ratePpm),
      })) ?? [],
  }),
  read: (fields, { fees, currency }) => ({
    fees: fees.map((fee, index) => ({
      key: fee.key,
      name: fields.text(`fees[${index}].name`, fee.name),
      perOrder: fields.optionalMoney(`fees[${index}].perOrder`, fee.perOrder, currency),
      perUnit: fields.optionalMoney(`fees[${index}].perUnit`, fee.perUnit, currency),
      ratePpm: fields.optionalPercent(`fees[${index}].ratePpm`, fee.percent),
    })),
  }),
};
