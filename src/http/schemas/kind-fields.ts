import Type, { type TProperties } from "typebox";
import type { KindName } from "../../domain/kinds.ts";
import { type FieldError, refuseFields } from "../../domain/refusal.ts";
import { Refused } from "../answer.ts";
import { bargainItemFields, bargainRules } from "./bargain.ts";
import { drawRules, prizeFields } from "./draw.ts";
import { fields, InstantIn, integer, orNull } from "./fields.ts";
import { boardRules, taskEditFields, taskFields } from "./tasks.ts";
import { SeatsIn, ticketingRules } from "./ticketing.ts";

const paymentRules = {
  unpaidHolds: Type.Optional(
    orNull(integer(1, 1000), {
      description:
        "After this many holds cancelled or lapsed, a person must wait to make another. Null: never. 3 in a new campaign.",
    }),
  ),
  shopperRefunds: Type.Optional(
    Type.Boolean({ description: "Shoppers may refund their own confirmed orders." }),
  ),
  shopperRefundsUntil: Type.Optional(
    orNull(InstantIn, { description: "The last time for that. Null: none." }),
  ),
};

const addressRule = {
  requiresAddress: Type.Optional(Type.Boolean({ description: "Orders must give an address." })),
};

interface KindFields {
  readonly rules: TProperties;
  readonly item: TProperties;
  readonly requiredOfItem: readonly string[];
}

/** The fields that belong to some kinds only. The schemas have them all, so clients see one type. */
const fieldsOf = {
  sale: { rules: { ...addressRule, ...paymentRules }, item: {}, requiredOfItem: ["stock"] },
  ticketing: {
    rules: { ...ticketingRules, ...paymentRules },
    item: { seats: Type.Optional(SeatsIn) },
    requiredOfItem: [],
  },
  tasks: { rules: boardRules, item: taskEditFields, requiredOfItem: [] },
  bargain: {
    rules: { ...bargainRules, ...addressRule, ...paymentRules },
    item: bargainItemFields,
    requiredOfItem: ["stock", "floorPrice", "cuts"],
  },
  draw: { rules: drawRules, item: prizeFields, requiredOfItem: ["oddsPpm"] },
} satisfies Record<KindName, KindFields>;

export const Rules = fields({
  ...fieldsOf.sale.rules,
  ...fieldsOf.ticketing.rules,
  ...boardRules,
  ...bargainRules,
  ...drawRules,
});

/** These are kept in an item's details just as they are sent, and shown just as they are kept. */
export const plainDetailFields = { ...bargainItemFields, ...prizeFields };

export const kindItemFields = { ...fieldsOf.ticketing.item, ...taskFields, ...plainDetailFields };

const notShared = new Set(Object.values(fieldsOf).flatMap(({ item }) => Object.keys(item)));

interface Body {
  readonly showId?: string | null;
  readonly rules?: object;
  readonly items?: readonly object[];
}

/** Refuses what the schemas let by, but this kind does not have or cannot do without. */
export function requireFieldsOf(kind: string, { showId, rules = {}, items = [] }: Body): void {
  const own: KindFields = fieldsOf[kind as KindName];
  const message = `is not a field of a ${kind} campaign`;
  const errors: FieldError[] = [
    ...(showId && !own.rules.startsAt ? [{ field: "showId", message }] : []),
    ...Object.keys(rules)
      .filter((name) => !(name in own.rules))
      .map((name) => ({ field: `rules.${name}`, message })),
    ...items.flatMap((item, index) => [
      ...Object.keys(item)
        .filter((name) => notShared.has(name) && !(name in own.item))
        .map((name) => ({ field: `items[${index}].${name}`, message })),
      ...own.requiredOfItem
        .filter((name) => !(name in item))
        .map((name) => ({ field: `items[${index}].${name}`, message: "is required" })),
    ]),
  ];
  if (errors.length > 0) throw new Refused(refuseFields(errors));
}

export function requireItemFieldsOf(kind: string, edit: object): void {
  const foreign = Object.keys(edit).find(
    (name) => notShared.has(name) && !(name in fieldsOf[kind as KindName].item),
  );
  if (foreign)
    throw new Refused(
      refuseFields([{ field: foreign, message: `is not a field of a ${kind} campaign` }]),
    );
}
