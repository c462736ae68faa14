import type { Campaign } from "rushgate/client";
import { type Basket, type Price, priceBasket } from "../../../src/core/pricing/price.ts";

export type Terms = Pick<Campaign, "fees" | "shipping" | "tax" | "currency">;

/** As a quote or an order has it. */
export type Cost = Pick<Price, "subtotal" | "charges" | "amount">;

/** What the server would charge on these terms, by its own calculation. */
export function costOf(terms: Terms, basket: Basket): Cost {
  if (basket.lines.length === 0) return { subtotal: 0, charges: [], amount: 0 };
  const { subtotal, charges, amount } = priceBasket(terms, basket);
  return { subtotal, charges, amount };
}

/** The price to show for a unit: what one costs on its own, with the fees that nobody can avoid. */
export function withFees({ fees }: Pick<Terms, "fees">, unitPrice: number): number {
  const lines = [{ item: "", quantity: 1, unitPrice }];
  return priceBasket({ fees, shipping: null, tax: null }, { lines }).amount;
}
