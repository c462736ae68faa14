import type { Campaign } from "rushgate/client";
import type { ShippingRate } from "../../../src/core/selling-terms.ts";
import { money } from "../../shared/format.ts";
import { locale } from "../../shared/language.ts";
import { t } from "../messages/translate.ts";
import { price } from "../messages/wording.ts";
import { type Terms, withFees } from "./prices.ts";

export function shownPrice(terms: Terms, unitPrice: number): string {
  return price(withFees(terms, unitPrice), terms.currency);
}

/** What a shown price has in it, and what comes on top. Empty if there is nothing to say. */
export function priceNote({ fees, shipping, tax }: Terms): string {
  return [
    fees.length > 0 && t("charge.feesIncluded"),
    tax && t(tax.included ? "charge.includes" : "charge.plus", { name: tax.name }),
    shipping && t("charge.plusShipping"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function percent(ppm: number): string {
  return (ppm / 1e6).toLocaleString(locale.value, { style: "percent", maximumFractionDigits: 4 });
}

function describeFees({ fees, currency }: Terms): string {
  const lines = fees.map(({ name, perOrder, perUnit, ratePpm }) => {
    const parts = [
      perOrder && t("charge.perOrder", { amount: money(perOrder, currency) }),
      perUnit && t("charge.perUnit", { amount: money(perUnit, currency) }),
      ratePpm && percent(ratePpm),
    ];
    return t("charge.named", { name, terms: parts.filter(Boolean).join(" + ") });
  });
  return lines.join("\n");
}

function describeRate(rate: ShippingRate, currency: string): string {
  const { perExtraUnit, freeFrom = null } = rate;
  return [
    price(rate.price, currency),
    perExtraUnit && t("charge.perExtraUnit", { amount: money(perExtraUnit, currency) }),
    freeFrom !== null && t("charge.freeFrom", { amount: money(freeFrom, currency) }),
  ]
    .filter(Boolean)
    .join(t("charge.comma"));
}

function describeShipping({ shipping, currency }: Terms): string | null {
  if (!shipping) return null;
  const regions = (shipping.regions ?? []).map((region) =>
    t("charge.named", {
      name: region.names.join(t("charge.comma")),
      terms: region.excluded
        ? t("charge.excluded")
        : describeRate({ ...shipping, ...region }, currency),
    }),
  );
  return [describeRate(shipping, currency), ...regions].join("\n");
}

function describeTax({ tax, items }: Campaign): string | null {
  if (!tax) return null;
  const rates = new Set([tax.ratePpm, ...items.map(({ taxRatePpm }) => taxRatePpm ?? tax.ratePpm)]);
  const values = { name: tax.name, rate: [...rates].map(percent).join(" / ") };
  return t(tax.included ? "charge.taxIncluded" : "charge.taxAdded", values);
}

/** For a `FactList`. */
export function chargeFacts(campaign: Campaign): [string, string | null][] {
  return [
    [t("charge.fees"), describeFees(campaign)],
    [t("charge.shipping"), describeShipping(campaign)],
    [t("charge.tax"), describeTax(campaign)],
  ];
}

/** With its price type, if it has one. */
export function nameOfLine(line: { name: string; priceTypeName?: string }): string {
  return line.priceTypeName ? `${line.name} · ${line.priceTypeName}` : line.name;
}
