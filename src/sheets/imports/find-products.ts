import type { FieldError } from "../../core/refusal.ts";
import type { ItemSellingTerms, Product } from "../../core/selling-terms.ts";
import { badValue, quote } from "../faults.ts";
import { Spellings } from "../spellings.ts";

interface VariantRow {
  readonly line: number;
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
    const shared = names.find((name, index) => names.includes(name, index + 1));
    const found = known.find((each) => each.key === key) ?? known.find(({ name }) => name === key);
    products.set(key, found ?? { key, name: shared ?? key });
  }
  return written.map((key) => products.get(key));
}

/** Makes the check of each row in turn. `Red` and `red` would be two choices in the shop, and `Tee` and `tee` two products. */
export function spellingChecker(
  known: readonly Product[],
): (row: VariantRow, item: ItemSellingTerms) => FieldError[] {
  const spellings = new Spellings((name) => name.replace(/[.。]$/, ""));
  for (const { key, name } of known) for (const each of [key, name]) spellings.rivalOf("", each);
  return (row, { product, options }) => {
    if (!product) return [];
    const isKnown = known.some(({ key }) => key === product);
    const written: [field: string, scope: string, text: string][] = [
      ["name", `name ${product}`, row.name],
    ];
    if (!isKnown) written.push([row.product ? "product" : "name", "", product]);
    for (const [name, value] of Object.entries(options ?? {}))
      written.push(["options", `option ${product}\0${name}`, value]);
    return written.flatMap(([field, scope, text]) => {
      const rival = spellings.rivalOf(scope, text);
      if (rival === undefined) return [];
      const why = `but elsewhere it is ${quote(rival)}. Spell both alike, or plainly apart`;
      return { row: row.line, field, message: badValue(text, why).fault };
    });
  };
}
