import type { Item } from "rushgate/client";
import { maxItemsPerCampaign } from "../../../../src/core/item.ts";
import { moneyText } from "../../../shared/amounts.ts";
import { count } from "../../../shared/format.ts";
import { type FullCampaign, maxStock } from "../../campaigns/campaign.ts";
import { type NewItem, readLimit } from "../../campaigns/items/item-form.ts";
import type { FieldReader } from "../../forms/field-reader.ts";
import { freeKey, splitList } from "../../forms/typed-values.ts";
import { t } from "../../messages/translate.ts";

export type Product = FullCampaign["products"][number];

interface OptionForm {
  name: string;
  /** The values that stored variants have. */
  kept: string[];
  typed: string;
}

export interface Cells {
  isOffered: boolean;
  key: string;
  price: string;
  stock: string;
}

export interface Variant extends Cells {
  /** Its name in `ProductForm.cells`. */
  id: string;
  name: string;
  values: string[];
  isStored: boolean;
  /** Where errors name it, such as `items[3].`. */
  prefix: string;
}

export interface ProductForm {
  key: string;
  name: string;
  description: string;
  perUserLimit: string;
  options: OptionForm[];
  /** For each new variant that has none of its own. */
  price: string;
  stock: string;
  /** What has been typed for single variants. */
  cells: Record<string, Partial<Cells>>;
  /** A null name is one that the grid made, and follows the product's. */
  stored: { key: string; name: string | null; values: string[]; price: string; stock: string }[];
}

export const blankOption = (): OptionForm => ({ name: "", kept: [], typed: "" });

function nameOf(productName: string, values: readonly string[]): string {
  return [...`${productName.trim()} ${values.join(" / ")}`.trim()].slice(0, 200).join("");
}

export function blankProduct(others: readonly { key: string }[]): ProductForm {
  return productFormOf({ key: freeKey("product", others), name: "" }, [], "");
}

export function productFormOf(
  product: Product,
  items: readonly Item[],
  currency: string,
): ProductForm {
  const { key, name, description = "", perUserLimit } = product;
  const variants = items.filter((item) => item.product === key);
  const optionNames = Object.keys(variants[0]?.options ?? {});
  const stored = variants.map((item) => {
    const values = optionNames.map((option) => item.options?.[option] ?? "");
    return {
      key: item.key,
      name: item.name === nameOf(name, values) ? null : item.name,
      values,
      price: moneyText(item.price, currency),
      stock: String(item.total),
    };
  });
  const options = optionNames.map((option, at) => ({
    name: option,
    kept: [...new Set(stored.map(({ values }) => values[at] as string))],
    typed: "",
  }));
  return {
    ...{ key, name, description, perUserLimit: String(perUserLimit ?? "") },
    options: stored.length > 0 ? options : [blankOption()],
    ...{ price: "", stock: "", cells: {}, stored },
  };
}

const valuesOf = ({ kept, typed }: OptionForm): string[] => [
  ...new Set([...kept, ...splitList(typed)]),
];

function isTooLarge({ options }: ProductForm): boolean {
  return options.reduce((size, option) => size * valuesOf(option).length, 1) > maxItemsPerCampaign;
}

function combinationsOf(form: ProductForm): string[][] {
  const lists = form.options.map(valuesOf).filter((values) => values.length > 0);
  if (lists.length === 0 || isTooLarge(form)) return [];
  return lists.reduce<string[][]>(
    (heads, values) => heads.flatMap((head) => values.map((value) => [...head, value])),
    [[]],
  );
}

/** The stored ones, and then the other combinations. `firstItem` is the place of the first new one in the request. */
export function variantsOf(form: ProductForm, firstItem = 0): Variant[] {
  const stored = form.stored.map((variant) => {
    const id = JSON.stringify(variant.key);
    const name = variant.name ?? nameOf(form.name, variant.values);
    return {
      ...variant,
      id,
      name,
      isOffered: true,
      isStored: true,
      prefix: `items[${id}].`,
      ...form.cells[id],
    };
  });
  const taken = new Set(stored.map(({ values }) => JSON.stringify(values)));
  let place = firstItem;
  const added = combinationsOf(form).flatMap((values) => {
    const id = JSON.stringify(values);
    if (taken.has(id)) return [];
    const cells: Cells = {
      // A combination of stored values has been left out on purpose.
      isOffered: values.some((value, at) => !form.options[at]?.kept.includes(value)),
      key: [...[form.key.trim(), ...values].join("-").replace(/\s+/g, "-")].slice(0, 64).join(""),
      price: form.price,
      stock: form.stock,
      ...form.cells[id],
    };
    const prefix = cells.isOffered ? `items[${place++}].` : `${id}.`;
    return { ...cells, id, values, name: nameOf(form.name, values), isStored: false, prefix };
  });
  return [...stored, ...added];
}

export const isNew = ({ isOffered, isStored }: Variant): boolean => isOffered && !isStored;

/** `path` is the product's place in the request, such as `products[0]`. */
export function readProduct(fields: FieldReader, form: ProductForm, path: string): Product {
  for (const [index, option] of form.options.entries()) {
    const at = `${path}.options[${index}]`;
    const name = fields.text(`${at}.name`, option.name);
    if (form.options.findIndex((other) => other.name.trim() === name) < index)
      fields.refuse(`${at}.name`, t("field.usedTwice"));
    if (valuesOf(option).length === 0) fields.refuse(`${at}.values`, t("field.required"));
    if (splitList(option.typed).some((value) => [...value].length > 64))
      fields.refuse(`${at}.values`, t("options.tooLong"));
  }
  if (isTooLarge(form))
    fields.refuse(path, t("products.tooMany", { max: count(maxItemsPerCampaign) }));
  if (!variantsOf(form).some(({ isOffered }) => isOffered))
    fields.refuse(path, t("products.needsVariant"));
  return {
    key: fields.text(`${path}.key`, form.key),
    name: fields.text(`${path}.name`, form.name),
    description: form.description,
    perUserLimit: readLimit(fields, `${path}.perUserLimit`, form.perUserLimit),
  };
}

/** What the grid can change of a stored variant too. */
export function readVariant(
  fields: FieldReader,
  { name, price, stock, prefix }: Variant,
  currency: string,
): Pick<NewItem, "name" | "price" | "stock"> {
  return {
    name,
    price: fields.money(`${prefix}price`, price, currency),
    stock: fields.whole(`${prefix}stock`, stock, 0, maxStock),
  };
}

export function readNewVariants(
  fields: FieldReader,
  form: ProductForm,
  currency: string,
  firstItem = 0,
): NewItem[] {
  return variantsOf(form, firstItem)
    .filter(isNew)
    .map((variant) => ({
      ...readVariant(fields, variant, currency),
      key: fields.text(`${variant.prefix}key`, variant.key),
      product: form.key.trim(),
      options: Object.fromEntries(
        form.options.map(({ name }, at) => [name.trim(), variant.values[at] ?? ""]),
      ),
    }));
}
