import Type, { type Static } from "typebox";
import {
  defaultItemTerms,
  type Item,
  maxPrice,
  maxStock,
  type NewItem,
} from "../../domain/item.ts";
import { checked, fields, integer, Money, nullable, orNull, text } from "./fields.ts";
import { kindItemFields } from "./kind-fields.ts";
import { PictureId } from "./shop.ts";

const Price = integer(0, maxPrice, { description: "In minor units, such as cents." });

export const ItemKey = checked(
  text(1, 64, { examples: ["black"] }),
  // Browsers and HTTP clients rewrite these two when they appear in a path.
  (key) => key !== "." && key !== "..",
  'must not be "." or ".."',
);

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
};

export const NewItemIn = fields({
  key: ItemKey,
  ...required,
  stock: Type.Optional(required.stock),
  ...optional,
  ...kindItemFields,
});

export const ItemEditIn = fields({
  name: Type.Optional(required.name),
  price: Type.Optional(required.price),
  stock: Type.Optional(required.stock),
  ...optional,
});

export function toNewItem({ seats, stock = 0, ...item }: Static<typeof NewItemIn>): NewItem {
  return {
    ...defaultItemTerms,
    ...item,
    stock,
    details: seats && stock === 0 ? { seated: true } : {},
  };
}

export const CountersOut = Type.Object({
  total: Type.Integer(),
  available: Type.Integer(),
  held: Type.Integer(),
  sold: Type.Integer(),
});

export const ItemOut = Type.Object({
  key: Type.String(),
  name: Type.String(),
  description: Type.String(),
  picture: nullable(PictureId),
  price: Money,
  listPrice: nullable(Money),
  perUserLimit: nullable(Type.Integer()),
  seated: Type.Optional(Type.Boolean({ description: "True for a tier that has seats." })),
  ...CountersOut.properties,
});

export function presentItem({
  position: _position,
  details,
  ...item
}: Item): Static<typeof ItemOut> {
  return { ...item, ...details };
}
