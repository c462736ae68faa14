import type { Campaign, Item } from "rushgate/client";

export type Product = Campaign["products"][number];

/** A value for each option's name, as far as they have been chosen. */
export type Picks = ReadonlyMap<string, string>;

/** A variant with no options is told apart by its name. */
export function picksOf({ name, options }: Item): Picks {
  const entries = Object.entries(options ?? {});
  return new Map(entries.length > 0 ? entries : [["", name]]);
}

/** Each option with its values, in the order of the variants. */
export function optionsOf(variants: readonly Item[]): Map<string, string[]> {
  const options = new Map<string, string[]>();
  for (const [name, value] of variants.flatMap((variant) => [...picksOf(variant)])) {
    const values = options.get(name) ?? [];
    if (!values.includes(value)) options.set(name, [...values, value]);
  }
  return options;
}

export function matching(variants: readonly Item[], picks: Picks): Item[] {
  return variants.filter((variant) => {
    const own = picksOf(variant);
    return [...picks].every(([name, value]) => own.get(name) === value);
  });
}

/** Adds a pick, and drops the earlier ones that no variant on offer has with it. */
export function withPick(
  offered: readonly Item[],
  picks: Picks,
  name: string,
  value: string,
): Picks {
  let kept = new Map([[name, value]]);
  for (const pick of picks) {
    const wider = new Map([pick, ...kept]);
    if (matching(offered, wider).length > 0) kept = wider;
  }
  return kept;
}

/** Items as they are listed: each on its own, or with its product where that first appears. */
export function entriesOf(
  products: readonly Product[],
  items: readonly Item[],
): { item: Item; product?: Product; variants: Item[] }[] {
  return items.flatMap((item) => {
    const product = products.find(({ key }) => key === item.product);
    const variants = product ? items.filter((one) => one.product === product.key) : [item];
    return variants[0] === item ? { item, product, variants } : [];
  });
}
