import Type, { type Static } from "typebox";
import { defaultItemTerms, maxPrice, maxStock, type NewItem } from "../core/item.ts";
import type { ItemEdit } from "../core/rules/item-rules.ts";
import {
  checked,
  integer,
  Money,
  named,
  namedFields,
  nullable,
  orNull,
  StockCountsOut,
  text,
} from "./fields.ts";
import type { FieldSlot, KindApi } from "./kind-api.ts";
import { kindFields, pick } from "./kind-slots.ts";
import { itemSellingFieldsIn, itemSellingFieldsOut } from "./selling.ts";
import { PictureId } from "./shop.ts";

const Price = integer(0, maxPrice, { description: "In minor units, such as cents." });

export const ItemKey = checked(
  text(1, 64, { examples: ["black"] }),
  // Browsers and HTTP clients rewrite these two when they appear in a path.
  (key) => key !== "." && key !== "..",
  'must not be "." or ".."',
);

export const ItemParams = Type.Object({ id: Type.String(), key: ItemKey });

export const UserLimit = integer(1, maxStock);

const required = {
  name: text(1, 200, { examples: ["Black, 256 GB"] }),
  price: Price,
  stock: integer(0, maxStock, { description: "The total, held and sold units included." }),
};

const optional = {
  description: Type.Optional(text(0, 2000)),
  picture: Type.Optional(orNull(PictureId)),
  listPrice: Type.Optional(
    orNull(Price, { description: "The usual price, shown for comparison." }),
  ),
  perUserLimit: Type.Optional(orNull(UserLimit, { description: "Units of this item per person." })),
  ...itemSellingFieldsIn,
};

export const NewItemIn = namedFields("NewItem", {
  key: ItemKey,
  ...required,
  stock: Type.Optional(required.stock),
  ...optional,
  ...kindFields("newItem"),
});

export const ItemEditIn = namedFields("ItemEdit", {
  name: Type.Optional(required.name),
  price: Type.Optional(required.price),
  stock: Type.Optional(required.stock),
  expectedStock: Type.Optional(
    integer(0, maxStock, {
      description:
        "The total that you last read. If it has changed since, the answer is `wrong_state`.",
    }),
  ),
  ...optional,
  ...kindFields("itemEdit"),
});

/** Takes the kind's own fields out of an item's. */
function split<Body extends { stock?: number }>(
  kind: KindApi,
  slot: FieldSlot,
  body: Body,
): [object, Body] {
  const own = pick(body, Object.keys(kind.fields[slot] ?? {}));
  const rest = Object.entries(body).filter(([name]) => !(name in own));
  return [kind.readItem?.(own, body.stock) ?? own, Object.fromEntries(rest) as Body];
}

export function toNewItem(kind: KindApi, body: Static<typeof NewItemIn>): NewItem {
  const [details, { stock = kind.defaultStock ?? 0, ...item }] = split(kind, "newItem", body);
  return { ...defaultItemTerms, ...item, stock, details };
}

export function toItemEdit(kind: KindApi, key: string, body: Static<typeof ItemEditIn>): ItemEdit {
  const [details, edit] = split(kind, "itemEdit", body);
  return { key, ...edit, ...(Object.keys(details).length > 0 && { details }) };
}

export const ItemOut = named("Item", {
  key: Type.String(),
  name: Type.String(),
  description: Type.String(),
  picture: nullable(PictureId),
  price: Type.Integer({ description: "In minor units. A prize's is 0, except to operators." }),
  listPrice: nullable(Money),
  perUserLimit: nullable(Type.Integer()),
  ...itemSellingFieldsOut,
  viewKey: Type.Optional(
    Type.String({ description: "On a hidden item that a code shows. It also shows its seats." }),
  ),
  ...kindFields("item"),
  ...StockCountsOut.properties,
  unreleased: Type.Optional(
    Type.Integer({
      description:
        "With rounds: units that are not on sale in the one that is on or next. Only operators' counts include them.",
    }),
  ),
});
