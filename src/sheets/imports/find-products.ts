import type { Product } from "../../core/selling-terms.ts";

interface VariantRow {
  readonly name: string;
  readonly product?: string | undefined;
  readonly options?: string | undefined;
}

/** The product of each row that is a variant: the campaign's of that key or name, or else a new one. */
export function findProducts(
  rows: readonly VariantRow[],
  known: readonly Product[],
): (Product | undefined)[] {
  // With no column for it, rows that have options are variants of the product that they name.
  const written = rows.map(({ name, product, options }) => product ?? (options && name));
  const products = new Map<string | undefined, Product>();
  for (const key of new Set(written)) {
    if (key === undefined) continue;
    const names = rows.filter((_, index) => written[index] === key).map(({ name }) => name);
    const shared = names.length > 1 && new Set(names).size === 1 ? names[0] : undefined;
    const found = known.find((each) => each.key === key) ?? known.find(({ name }) => name === key);
    products.set(key, found ?? { key, name: shared ?? key });
  }
  return written.map((key) => products.get(key));
}
