import { percentText } from "../../forms/percent.ts";
import type { SectionForm } from "./section.ts";

declare module "./section.ts" {
  interface SellingForm {
    tax: { isOn: boolean; name: string; percent: string; included: boolean };
  }
}

export const tax: SectionForm = {
  formOf(campaign) {
    const { name = "", ratePpm, included = true } = campaign?.tax ?? {};
    return { tax: { isOn: Boolean(campaign?.tax), name, percent: percentText(ratePpm), included } };
  },
  read: (fields, { tax: { isOn, name, percent, included } }) => ({
    tax: isOn
      ? {
          name: fields.text("tax.name", name),
          ratePpm: fields.percent("tax.ratePpm", percent),
          included,
        }
      : null,
  }),
};
