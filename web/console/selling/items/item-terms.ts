import type { Item } from "rushgate/client";
import { moneyText } from "../../../shared/amounts.ts";
import type { NewItem } from "../../campaigns/items/item-form.ts";
import { hasFeature, type KindName } from "../../campaigns/kinds.ts";
import type { FieldReader } from "../../forms/field-reader.ts";
import { percentText } from "../../forms/percent.ts";

/** An item's product, options and metadata are not in it, so an edit leaves them as they are. */
export interface SellingItemForm {
  priceTypes: Record<"key" | "name" | "price", string>[];
  taxPercent: string;
  hidden: boolean;
}

export function sellingItemFormOf(
  { priceTypes = [], taxRatePpm, hidden = false }: Partial<Item>,
  currency: string,
): SellingItemForm {
  return {
    priceTypes: priceTypes.map(({ key, name, price }) => ({
      key,
      name,
      price: moneyText(price, currency),
    })),
    taxPercent: percentText(taxRatePpm),
    hidden,
  };
}

export function readSellingItem(
  fields: FieldReader,
  form: SellingItemForm,
  campaign: { kind: KindName; currency: string },
  prefix: string,
): Partial<NewItem> {
  return {
    ...(hasFeature(campaign, "priceTypes") && {
      priceTypes: form.priceTypes.map(({ key, name, price }, index) => {
        const path = `${prefix}priceTypes[${index}]`;
        return {
          key: fields.text(`${path}.key`, key),
          name: fields.text(`${path}.name`, name),
          price: fields.money(`${path}.price`, price, campaign.currency),
        };
      }),
    }),
    ...(hasFeature(campaign, "tax") && {
      taxRatePpm: fields.optionalPercent(`${prefix}taxRatePpm`, form.taxPercent) ?? null,
    }),
    ...(hasFeature(campaign, "promoCodes") && { hidden: form.hidden }),
  };
}
