import type { OrderLine } from "../order.ts";
import { type Refusal, refuseField } from "../refusal.ts";
import type { State } from "../rule.ts";
import { noSellingTerms } from "../selling-terms.ts";
import type { Line } from "../stock.ts";
import { type Basket, type Price, priceBasket } from "./price.ts";

export interface PricedLines extends Omit<Price, "lineTotals"> {
  readonly lines: readonly OrderLine[];
}

interface PriceTerms {
  readonly lines: readonly Line[];
  readonly unitPrice?: number | undefined;
  readonly isGift?: boolean | undefined;
  readonly isHandedOver?: boolean | undefined;
}

/** Prices lines of loaded items on the campaign's present terms. */
export function priceLines(
  { campaign, items }: State,
  { address, discount }: Omit<Basket, "lines">,
  terms: PriceTerms,
): PricedLines | Refusal {
  const named: OrderLine[] = [];
  for (const { item, quantity, priceType } of terms.lines) {
    const { name, price, priceTypes } = items.get(item);
    const type =
      priceType === undefined ? undefined : priceTypes?.find(({ key }) => key === priceType);
    if (priceType !== undefined && !type)
      return refuseField(
        "lines",
        `name a price type that ${JSON.stringify(item)} does not have: ${JSON.stringify(priceType)}`,
      );
    const unitPrice = terms.isGift ? 0 : (terms.unitPrice ?? type?.price ?? price);
    const line = { item, quantity, name, unitPrice };
    named.push(type ? { ...line, priceType, priceTypeName: type.name } : line);
  }
  const taxed = campaign.tax
    ? named.map(({ item, quantity, unitPrice }) => ({
        item,
        quantity,
        unitPrice,
        taxRatePpm: items.get(item).taxRatePpm,
      }))
    : named;
  const { subtotal, charges, amount, lineTotals } = priceBasket(
    terms.isGift ? noSellingTerms : terms.isHandedOver ? { ...campaign, shipping: null } : campaign,
    { lines: taxed, address, discount },
  );
  if (!Number.isSafeInteger(Math.max(subtotal, amount)))
    return refuseField("lines", "add up to too large an amount");
  if (charges.length > 0)
    for (const [index, line] of named.entries()) Object.assign(line, { total: lineTotals[index] });
  return { subtotal, charges, amount, lines: named };
}
