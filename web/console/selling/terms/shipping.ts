import type { ShippingRate, ShippingRegion } from "../../../../src/core/selling-terms.ts";
import type { FieldReader } from "../../forms/field-reader.ts";
import { listSeparators, optionalMoneyText, splitList } from "../../forms/typed-values.ts";
import { t } from "../../messages/translate.ts";
import type { SectionForm } from "./section.ts";

export const rateParts = ["price", "perExtraUnit", "freeFrom"] as const;
type RateForm = Record<(typeof rateParts)[number], string>;

interface RegionForm extends RateForm {
  names: string;
  isExcluded: boolean;
  /** An empty threshold is the one for elsewhere, so having none is a choice of its own. */
  isNeverFree: boolean;
}

declare module "./section.ts" {
  interface SellingForm {
    shipping: RateForm & { isOn: boolean; regions: RegionForm[] };
  }
}

function rateFormOf(rate: Partial<ShippingRate>, currency: string): RateForm {
  return Object.fromEntries(
    rateParts.map((part) => [part, optionalMoneyText(rate[part], currency)]),
  ) as RateForm;
}

export function regionFormOf(region: ShippingRegion, currency: string): RegionForm {
  return {
    // Places are compared without their punctuation, so a name means the same without its comma.
    names: region.names.map((name) => name.replace(listSeparators, "")).join(", "),
    isExcluded: region.excluded ?? false,
    isNeverFree: region.freeFrom === null,
    ...rateFormOf(region, currency),
  };
}

function readRate(
  fields: FieldReader,
  path: string,
  form: RateForm,
  currency: string,
): Partial<ShippingRate> {
  return Object.fromEntries(
    rateParts.map((part) => [part, fields.optionalMoney(`${path}.${part}`, form[part], currency)]),
  );
}

function readRegion(
  fields: FieldReader,
  path: string,
  form: RegionForm,
  currency: string,
): ShippingRegion & { names: string[] } {
  const names = splitList(form.names);
  if (names.length === 0) fields.refuse(`${path}.names`, t("field.required"));
  if (form.isExcluded) return { names, excluded: true };
  if (!form.isNeverFree) return { names, ...readRate(fields, path, form, currency) };
  return { names, ...readRate(fields, path, { ...form, freeFrom: "" }, currency), freeFrom: null };
}

export const shipping: SectionForm = {
  formOf(campaign) {
    const { shipping, currency = "" } = campaign ?? {};
    return {
      shipping: {
        isOn: Boolean(shipping),
        ...rateFormOf(shipping ?? {}, currency),
        regions: shipping?.regions?.map((region) => regionFormOf(region, currency)) ?? [],
      },
    };
  },
  read: (fields, { shipping, currency }) => ({
    shipping: shipping.isOn
      ? {
          ...readRate(fields, "shipping", shipping, currency),
          price: fields.money("shipping.price", shipping.price, currency),
          regions: shipping.regions.map((region, index) =>
            readRegion(fields, `shipping.regions[${index}]`, region, currency),
          ),
        }
      : null,
  }),
};
