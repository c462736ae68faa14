import type { Fee, SellingTerms, Tax } from "../selling-terms.ts";
import { million, roundedPortionOf, spread, sum } from "./arithmetic.ts";
import { type Destination, shippingCost } from "./shipping.ts";

export const chargeTypes = ["discount", "fee", "shipping", "tax", "adjustment"] as const;

export interface Charge {
  readonly type: (typeof chargeTypes)[number];
  readonly name: string;
  /** Negative for a discount. */
  readonly amount: number;
  /** It is part of the other amounts, and is not added to them. */
  readonly included?: boolean;
  /** A tax's: each rate that added to it, lowest first. */
  readonly ratesPpm?: number[];
  /** An adjustment's. */
  readonly reference?: string;
}

export interface Discount {
  readonly name: string;
  readonly amountOff: number | null;
  readonly ppmOff: number | null;
  /** The keys of the items that it applies to. Null: all. */
  readonly items: readonly string[] | null;
}

interface PricedLine {
  readonly item: string;
  readonly quantity: number;
  readonly unitPrice: number;
  readonly taxRatePpm?: number | null | undefined;
}

export interface Basket {
  readonly lines: readonly PricedLine[];
  readonly address?: Destination | undefined;
  readonly discount?: Discount | undefined;
}

export interface Price {
  readonly subtotal: number;
  /** None has an amount of 0. */
  readonly charges: readonly Charge[];
  readonly amount: number;
  /** Each line with its share of discounts, fees and added tax. The rest of the amount is for shipping. */
  readonly lineTotals: readonly number[];
}

export type ChargeTerms = Pick<SellingTerms, "fees" | "shipping" | "tax">;

/** The one calculation behind a quote and an order. Refunds follow from its line totals. */
export function priceBasket({ fees, shipping, tax }: ChargeTerms, basket: Basket): Price {
  const { lines, address = null, discount } = basket;
  const gross = lines.map(({ quantity, unitPrice }) => quantity * unitPrice);
  const subtotal = sum(gross);
  const charges: Charge[] = [];
  if (!discount && fees.length === 0 && !shipping && !tax)
    return { subtotal, charges, amount: subtotal, lineTotals: gross };

  const quantities = lines.map(({ quantity }) => quantity);
  const off = discount ? discountShares(discount, lines, gross) : [];
  const net = gross.map((amount, index) => amount - (off[index] ?? 0));
  if (discount) charges.push({ type: "discount", name: discount.name, amount: -sum(off) });

  let feeShares = lines.map(() => 0);
  for (const fee of fees) {
    const shares = sharesOfFee(fee, net, quantities);
    feeShares = added(feeShares, shares);
    charges.push({ type: "fee", name: fee.name, amount: sum(shares) });
  }

  const delivery = shipping ? shippingCost(shipping, address, sum(quantities), sum(net)) : 0;
  charges.push({ type: "shipping", name: "Shipping", amount: delivery });

  let lineTotals = added(net, feeShares);
  if (tax) {
    // Goods are taxed at their item's rate, and fees and shipping at the campaign's.
    const rates = lines.map(({ taxRatePpm }) => taxRatePpm ?? tax.ratePpm);
    const taxes = taxOn([...net, ...feeShares, delivery], rates, tax);
    if (!tax.included) lineTotals = added(added(lineTotals, taxes), taxes.slice(lines.length));
    const applied = taxes.flatMap((share, index) => (share ? (rates[index] ?? tax.ratePpm) : []));
    const ratesPpm = [...new Set(applied)].sort((first, second) => first - second);
    const { name, included } = tax;
    charges.push({ type: "tax", name, amount: sum(taxes), included, ratesPpm });
  }
  const made = charges.filter(({ amount }) => amount !== 0);
  return { subtotal, charges: made, amount: amountOf(subtotal, made), lineTotals };
}

export function amountOf(subtotal: number, charges: readonly Charge[]): number {
  return charges.reduce((total, { amount, included }) => total + (included ? 0 : amount), subtotal);
}

function discountShares(
  { amountOff, ppmOff, items }: Discount,
  lines: readonly PricedLine[],
  gross: readonly number[],
): number[] {
  const covered = lines.map(({ item }, index) =>
    items === null || items.includes(item) ? (gross[index] as number) : 0,
  );
  const worth = sum(covered);
  return spread(
    Math.min(amountOff ?? roundedPortionOf(worth, ppmOff ?? 0, million), worth),
    covered,
  );
}

function sharesOfFee(
  { perOrder = 0, perUnit = 0, ratePpm = 0 }: Fee,
  net: readonly number[],
  quantities: readonly number[],
): number[] {
  const whole = perOrder + roundedPortionOf(sum(net), ratePpm, million);
  const shares = spread(whole, sum(net) > 0 ? net : quantities);
  return shares.map((share, index) => share + perUnit * (quantities[index] as number));
}

/** The tax on each amount. It is rounded once for each rate, and amounts beyond `rates` have the usual one. */
function taxOn(amounts: readonly number[], rates: readonly number[], tax: Tax): number[] {
  let taxes = amounts.map(() => 0);
  for (const rate of new Set([...rates, tax.ratePpm])) {
    const bases = amounts.map((amount, index) =>
      (rates[index] ?? tax.ratePpm) === rate ? amount : 0,
    );
    const whole = roundedPortionOf(sum(bases), rate, tax.included ? million + rate : million);
    taxes = added(taxes, spread(whole, bases));
  }
  return taxes;
}

function added(first: readonly number[], second: readonly number[]): number[] {
  return first.map((value, index) => value + (second[index] ?? 0));
}
