// The shared schemas accept every kind's fields. These checks refuse those of another kind.

import type { Campaign } from "../core/campaign.ts";
import type { FairnessTerms } from "../core/fairness.ts";
import type { Kinds } from "../core/kinds.ts";
import { type FieldError, Refused, refuseFields } from "../core/refusal.ts";
import { actionsOf } from "../core/rule.ts";
import { featureOfField } from "../core/selling-terms.ts";
import type { FieldSlot, KindApi } from "./kind-api.ts";
import { pick } from "./kind-slots.ts";
import { foreignActions, unmetConditions } from "./unused-settings.ts";

interface Body extends Partial<Pick<FairnessTerms, "challenge" | "rateRules">> {
  readonly rules?: object;
  readonly items?: readonly object[];
}

/** Other kinds' fields in one slot. */
export function foreignFields(
  kinds: Kinds<KindApi>,
  kind: KindApi,
  slot: FieldSlot,
  given: object,
  path = "",
): FieldError[] {
  const isForeign = (name: string): boolean =>
    !kind.fields[slot]?.[name] && kinds.all.some(({ fields }) => fields[slot]?.[name]);
  return Object.keys(given)
    .filter(isForeign)
    .map((name) => foreign(kind, path + name));
}

export function hasField({ features }: Pick<KindApi, "features">, name: string): boolean {
  const feature = featureOfField[name];
  return feature === undefined || features?.includes(feature) === true;
}

/** Selling terms that the kind does not have. An empty one asks for nothing. */
function foreignFeatures(kind: KindApi, given: object, path = ""): FieldError[] {
  const isEmpty = (value: unknown): boolean =>
    value === null || value === false || Object(value).length === 0;
  return Object.keys(given)
    .filter((name) => !hasField(kind, name) && !isEmpty(Object(given)[name]))
    .map((name) => foreign(kind, path + name));
}

const foreign = ({ name }: KindApi, field: string): FieldError => ({
  field,
  message: `is not a field of a ${name} campaign`,
});

function itemFaults(
  kinds: Kinds<KindApi>,
  kind: KindApi,
  slot: "newItem" | "itemEdit",
  item: object,
  path: string,
): FieldError[] {
  const unused = Object.entries(pick(item, kind.unusedOfItem ?? []));
  return [
    ...foreignFields(kinds, kind, slot, item, path),
    ...foreignFeatures(kind, item, path),
    ...unused.flatMap(([name, value]) => (value === null ? [] : foreign(kind, path + name))),
  ];
}

/** Also refuses what the kind would not act on, or cannot do without. */
export function requireFieldsOf(
  kinds: Kinds<KindApi>,
  kind: KindApi,
  body: Body,
  stored?: Campaign,
): void {
  const { rules = {}, items = [] } = body;
  const edited = {
    ...stored,
    ...body,
    kind: kind.name,
    rules: { ...stored?.rules, ...rules },
  } as Campaign;
  const required = [
    ...(kind.defaultStock === undefined ? ["stock"] : []),
    ...(kind.requiredOfItem ?? []),
  ];
  requireNone([
    ...foreignRequests(kinds, kind, "campaignEdit", body),
    ...foreignFields(kinds, kind, "rules", rules, "rules."),
    ...unmetConditions(kind, body, edited, stored),
    ...foreignActions(actionsOf(kind), body, stored),
    ...items.flatMap((item, index) => [
      ...itemFaults(kinds, kind, "newItem", item, `items[${index}].`),
      ...required
        .filter((name) => !(name in item))
        .map((name) => ({ field: `items[${index}].${name}`, message: "is required" })),
    ]),
  ]);
}

export function requireItemFieldsOf(kinds: Kinds<KindApi>, kind: KindApi, edit: object): void {
  requireNone(itemFaults(kinds, kind, "itemEdit", edit, ""));
}

export function requireNone(errors: readonly FieldError[]): void {
  if (errors.length > 0) throw new Refused(refuseFields(errors));
}

/** A null or a false asks for nothing, so a client may send it to any kind. */
export function foreignRequests(
  kinds: Kinds<KindApi>,
  kind: KindApi,
  slot: "campaignEdit" | "newOrder",
  body: object,
): FieldError[] {
  const own = foreignFields(kinds, kind, slot, body).filter(({ field }) => Object(body)[field]);
  return [...own, ...foreignFeatures(kind, body)];
}
