import type { Body, Item } from "rushgate/client";
import { moneyText } from "../../../shared/amounts.ts";
import type { FieldErrors, FieldReader } from "../../forms/field-reader.ts";
import { freeKey } from "../../forms/typed-values.ts";
import {
  readSellingItem,
  type SellingItemForm,
  sellingItemFormOf,
} from "../../selling/items/item-terms.ts";
import { type FullCampaign, maxStock } from "../campaign.ts";
import { type KindName, kinds } from "../kinds.ts";

/** An item as it is typed, to which each kind adds its part. Prices are in major units. */
export interface ItemForm extends SellingItemForm {
  key: string;
  name: string;
  description: string;
  pictures: string[];
  price: string;
  listPrice: string;
  stock: string;
  perUserLimit: string;
}

export interface ItemFieldProps {
  /** Missing while the campaign itself is new. */
  campaign?: FullCampaign;
  currency: string;
  errors: FieldErrors;
  prefix: string;
  isNew: boolean;
}

export type NewItem = Body<"addItems">["items"][number];

export function blankItem(others: readonly { key: string }[]): ItemForm {
  return {
    key: freeKey("item", others),
    name: "",
    description: "",
    pictures: [],
    price: "",
    listPrice: "",
    stock: "",
    perUserLimit: "",
    ...addedParts({}, ""),
  } as ItemForm;
}

export function itemFormOf(item: Item, currency: string): ItemForm {
  return {
    key: item.key,
    name: item.name,
    description: item.description,
    pictures: item.picture ? [item.picture] : [],
    price: moneyText(item.price, currency),
    listPrice: item.listPrice === null ? "" : moneyText(item.listPrice, currency),
    stock: String(item.total),
    perUserLimit: String(item.perUserLimit ?? ""),
    ...addedParts(item, currency),
  } as ItemForm;
}

function addedParts(item: Partial<Item>, currency: string): Partial<ItemForm> {
  return Object.assign(
    sellingItemFormOf(item, currency),
    ...Object.values(kinds).map(({ items }) => items?.formOf?.(item, currency)),
  );
}

export function isStockTyped(kind: KindName, form: ItemForm): boolean {
  return !kinds[kind].items?.isCounted?.(form);
}

/** `prefix` is the item's place in the request, such as `items[0].`. */
export function readNewItem(
  fields: FieldReader,
  form: ItemForm,
  { kind, currency }: { kind: KindName; currency: string },
  prefix = "",
): NewItem {
  const readPrice = (name: "price" | "listPrice"): number =>
    fields.money(prefix + name, form[name], currency);
  return {
    key: fields.text(`${prefix}key`, form.key),
    name: fields.text(`${prefix}name`, form.name),
    description: form.description,
    picture: form.pictures[0] ?? null,
    price: readPrice("price"),
    stock: isStockTyped(kind, form)
      ? fields.whole(`${prefix}stock`, form.stock, 0, maxStock)
      : undefined,
    ...(!kinds[kind].items?.freeHint && {
      listPrice: form.listPrice.trim() === "" ? null : readPrice("listPrice"),
      perUserLimit: readLimit(fields, `${prefix}perUserLimit`, form.perUserLimit),
    }),
    ...readSellingItem(fields, form, { kind, currency }, prefix),
    ...kinds[kind].items?.read?.(fields, form, prefix, currency),
  };
}

export function readLimit(fields: FieldReader, field: string, typed: string): number | null {
  return fields.wholeOrNull(field, typed, 1, maxStock);
}
