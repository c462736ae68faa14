import { type Order, subtotalOf } from "../../core/order.ts";
import type { Charge } from "../../core/pricing/price.ts";
import { type ExportFormat, moneyColumns } from "./format.ts";

const columnOf: Readonly<Record<Charge["type"], string>> = {
  discount: "discount",
  fee: "fees",
  shipping: "shipping",
  tax: "tax",
  adjustment: "adjustments",
};

const sums = ["subtotal", ...Object.values(columnOf)].map(
  (name) => moneyColumns(name) as [major: string, minor: string],
);

export const chargeColumns = [...sums.flat(), "taxIncluded"];

/** They have the signs of the order's charges, so they add up to its total, but for included tax. */
export function chargeCells(order: Order, format: ExportFormat): object {
  const amounts = new Map([["subtotal", subtotalOf(order)]]);
  const cells: Record<string, string | number> = {};
  for (const { type, amount, included } of order.charges ?? []) {
    amounts.set(columnOf[type], (amounts.get(columnOf[type]) ?? 0) + amount);
    if (type === "tax") cells.taxIncluded = included ? "yes" : "no";
  }
  for (const [major, minor] of sums) {
    const amount = amounts.get(major) ?? 0;
    cells[major] = format.money(amount);
    cells[minor] = amount;
  }
  return cells;
}
