import { type Curve, type CutTerms, maxCuts } from "../../../../src/kinds/bargain/rules/cuts.ts";
import { parseMoney, parseWhole } from "../../../shared/amounts.ts";
import type { ItemForm } from "../../campaigns/items/item-form.ts";

/** Undefined until the price, the floor and the number of helps can all be read. */
export function cutTermsOf(
  form: ItemForm,
  currency: string,
  curve: Curve | null,
): CutTerms | undefined {
  const startPrice = parseMoney(form.price, currency);
  const floorPrice = parseMoney(form.floorPrice, currency);
  const cuts = parseWhole(form.cuts);
  if (startPrice === undefined || floorPrice === undefined || !cuts || cuts > maxCuts)
    return undefined;
  return { startPrice, floorPrice, cuts, curve };
}

/** The discount if every unit goes at its floor. */
export function mostCostOf(forms: readonly ItemForm[], currency: string): number {
  return forms.reduce((sum, form) => {
    const { startPrice = 0, floorPrice = 0 } = cutTermsOf(form, currency, null) ?? {};
    return sum + Math.max(startPrice - floorPrice, 0) * (parseWhole(form.stock) ?? 0);
  }, 0);
}
