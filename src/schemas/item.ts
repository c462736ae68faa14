import Type, { type Static } from "typebox";
import type { Campaign, Details } from "../core/campaign.ts";
import { defaultItemTerms, type Item, maxPrice, maxStock, type NewItem } from "../core/item.ts";
import { type InputOf, kindOf } from "../core/kinds.ts";
import {
  presentTask,
  splitTaskFields,
  taskEditFields,
  taskItemFields,
} from "../kinds/tasks/schemas.ts";
import { CountersOut, checked, fields, integer, Money, nullable, orNull, text } from "./fields.ts";
import { kindItemFields, plainDetailFields } from "./kind-fields.ts";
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
  expectedStock: Type.Optional(
    integer(0, maxStock, {
      description:
        "The total that you last read. If it has changed since, the answer is `wrong_state`.",
    }),
  ),
  ...optional,
  ...taskEditFields,
  ...plainDetailFields,
});

type PlainDetails = Static<Type.TObject<typeof plainDetailFields>>;

function plainDetailsOf(source: object): PlainDetails {
  return Object.fromEntries(Object.entries(source).filter(([name]) => name in plainDetailFields));
}

function splitDetails<Body extends Static<typeof ItemEditIn>>(
  body: Body,
): [Details, Omit<Body, keyof typeof taskEditFields | keyof PlainDetails>] {
  const [details, rest] = splitTaskFields(body);
  const terms = Object.entries(rest).filter(([name]) => !(name in plainDetailFields));
  return [{ ...details, ...plainDetailsOf(rest) }, Object.fromEntries(terms) as never];
}

/** A task has one place unless it says otherwise, and a tier none until its seats come. */
export function toNewItem(kind: string, body: Static<typeof NewItemIn>): NewItem {
  const [details, { seats, stock = kind === "tasks" ? 1 : 0, ...item }] = splitDetails(body);
  return {
    ...defaultItemTerms,
    ...item,
    stock,
    details: seats && stock === 0 ? { seated: true } : details,
  };
}

export function toItemEdit(key: string, body: Static<typeof ItemEditIn>): InputOf<"editItem"> {
  const [details, edit] = splitDetails(body);
  return { key, ...edit, ...(Object.keys(details).length > 0 && { details }) };
}

export const ItemOut = Type.Object({
  key: Type.String(),
  name: Type.String(),
  description: Type.String(),
  picture: nullable(PictureId),
  price: Type.Integer({ description: "In minor units. A prize's is 0, except to operators." }),
  listPrice: nullable(Money),
  perUserLimit: nullable(Type.Integer()),
  ...taskItemFields,
  ...plainDetailFields,
  seated: Type.Optional(Type.Boolean({ description: "True for a tier that has seats." })),
  ...CountersOut.properties,
});

export function publicPrice(campaign: Campaign, price: number): number {
  return kindOf(campaign).hasPrivatePrices ? 0 : price;
}

/** Only someone trusted is shown a task's private details, or what a prize costs. */
export function presentItem(
  campaign: Campaign,
  item: Item,
  isTrusted = false,
): Static<typeof ItemOut> {
  const { position: _position, dueAt: _dueAt, details, ...shown } = item;
  return {
    ...shown,
    price: isTrusted ? item.price : publicPrice(campaign, item.price),
    ...plainDetailsOf(details),
    ...(details.seated === true && { seated: true }),
    ...(details.phase !== undefined && { task: presentTask(campaign, item, isTrusted) }),
  };
}
