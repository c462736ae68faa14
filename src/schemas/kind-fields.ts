import Type, { type TProperties } from "typebox";
import type { Campaign } from "../core/campaign.ts";
import type { CrowdAction, FairnessTerms } from "../core/fairness.ts";
import { hasManyItems, type KindName } from "../core/kinds.ts";
import { type FieldError, refuseField, refuseFields } from "../core/refusal.ts";
import { Refused } from "../http/answer.ts";
import { bargainItemFields, bargainRules } from "../kinds/bargain/schemas.ts";
import { drawRules, prizeFields } from "../kinds/draw/schemas.ts";
import { boardRules, taskEditFields, taskFields } from "../kinds/tasks/schemas.ts";
import { SeatsIn, ticketingRules } from "../kinds/ticketing/schemas/tickets.ts";
import { fields, InstantIn, integer, orNull } from "./fields.ts";
import {
  bargainConditions,
  boardConditions,
  type Condition,
  drawConditions,
  foreignActions,
  unmetConditions,
} from "./unused-settings.ts";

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
  /** Fields that every item has, and that mean nothing here. They can only be null. */
  readonly unusedOfItem?: readonly string[];
  readonly conditions?: readonly Condition[];
  /** What the crowd can do in it. */
  readonly actions: readonly CrowdAction[];
}

/** The fields that belong to some kinds only. The schemas have them all, so clients see one type. */
const fieldsOf = {
  sale: {
    rules: { ...addressRule, ...paymentRules },
    item: {},
    requiredOfItem: ["stock"],
    actions: ["order"],
  },
  ticketing: {
    rules: { ...ticketingRules, ...paymentRules },
    item: { seats: Type.Optional(SeatsIn) },
    requiredOfItem: [],
    actions: ["order"],
  },
  tasks: {
    rules: boardRules,
    item: taskEditFields,
    requiredOfItem: [],
    unusedOfItem: ["perUserLimit"],
    conditions: boardConditions,
    actions: ["order", "bid"],
  },
  bargain: {
    rules: { ...bargainRules, ...addressRule, ...paymentRules },
    item: bargainItemFields,
    requiredOfItem: ["stock", "floorPrice", "cuts"],
    conditions: bargainConditions,
    actions: ["start", "help"],
  },
  draw: {
    rules: drawRules,
    item: prizeFields,
    requiredOfItem: ["oddsPpm"],
    unusedOfItem: ["perUserLimit"],
    conditions: drawConditions,
    actions: ["draw"],
  },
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

interface Body extends Partial<Pick<FairnessTerms, "challenge" | "rateRules">> {
  readonly showId?: string | null;
  readonly rules?: object;
  readonly items?: readonly object[];
}

const foreign = (kind: string, field: string): FieldError => ({
  field,
  message: `is not a field of a ${kind} campaign`,
});

function foreignItemFields(kind: string, item: object, path: string): FieldError[] {
  const { item: own, unusedOfItem = [] }: KindFields = fieldsOf[kind as KindName];
  return Object.entries(item)
    .filter(([name, value]) =>
      notShared.has(name) ? !(name in own) : unusedOfItem.includes(name) && value !== null,
    )
    .map(([name]) => foreign(kind, path + name));
}

/** Refuses what the schemas let by, but this kind does not have, would not act on or cannot do without. */
export function requireFieldsOf(kind: string, body: Body, stored?: Campaign): void {
  const { showId, rules = {}, items = [] } = body;
  const own: KindFields = fieldsOf[kind as KindName];
  const edited = { ...stored, ...body, kind, rules: { ...stored?.rules, ...rules } } as Campaign;
  const errors: FieldError[] = [
    ...(showId && !own.rules.startsAt ? [foreign(kind, "showId")] : []),
    ...Object.keys(rules)
      .filter((name) => !(name in own.rules))
      .map((name) => foreign(kind, `rules.${name}`)),
    ...unmetConditions(own.conditions ?? [], body, edited, stored),
    ...foreignActions(own.actions, body, stored),
    ...items.flatMap((item, index) => [
      ...foreignItemFields(kind, item, `items[${index}].`),
      ...own.requiredOfItem
        .filter((name) => !(name in item))
        .map((name) => ({ field: `items[${index}].${name}`, message: "is required" })),
    ]),
  ];
  if (errors.length > 0) throw new Refused(refuseFields(errors));
}

export function requireItemFieldsOf(kind: string, edit: object): void {
  const errors = foreignItemFields(kind, edit, "");
  if (errors.length > 0) throw new Refused(refuseFields(errors));
}

/** For the filters that only a board's list of items has. */
export function requireBoardFor(campaign: Campaign, filters: Record<string, unknown>): void {
  const given = Object.keys(filters).find((name) => filters[name] !== undefined);
  if (given && !hasManyItems(campaign))
    throw new Refused(refuseField(given, "is a filter only of a board's tasks"));
}
