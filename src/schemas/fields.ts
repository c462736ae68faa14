import { LRUCache } from "lru-cache";
import Type, { type Static, type TProperties, type TSchema } from "typebox";
import type { Instant } from "../core/campaign.ts";
import { isStorableText } from "../core/text.ts";

interface Notes {
  readonly description?: string;
  readonly default?: unknown;
  readonly examples?: readonly unknown[];
}

/** An object in a request. An unknown field is refused, since it is usually a misspelt one. */
export function fields<Properties extends TProperties>(
  properties: Properties,
): Type.TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false });
}

/** An object in an answer, with its name in the OpenAPI document. Any schema's `title` names it. */
export function named<Properties extends TProperties>(
  title: string,
  properties: Properties,
): Type.TObject<Properties> {
  return Type.Object(properties, { title });
}

/** As `fields`, with a name. */
export function namedFields<Properties extends TProperties>(
  title: string,
  properties: Properties,
): Type.TObject<Properties> {
  return Type.Object(properties, { title, additionalProperties: false });
}

export function text(minLength: number, maxLength: number, notes: Notes = {}): Type.TString {
  const schema = Type.String({ minLength, maxLength, ...notes });
  return checked(schema, isStorableText, "must not contain NUL or a lone surrogate");
}

export function checked(
  schema: Type.TString,
  isValid: (text: string) => boolean,
  rule: string,
): Type.TString {
  return Type.Refine(schema, isValid, () => rule);
}

export function integer(minimum: number, maximum: number, notes: Notes = {}): Type.TInteger {
  return Type.Integer({ minimum, maximum, ...notes });
}

export function choice<const Values extends readonly string[]>(
  values: Values,
): Type.TUnsafe<Values[number]> {
  return Type.Unsafe({ type: "string", enum: values });
}

/** For single values in requests. */
export function orNull<Schema extends TSchema>(
  schema: Schema,
  notes: Notes = {},
): Type.TUnion<[Schema, Type.TNull]> {
  return Type.Union([schema, Type.Null()], { ...notes });
}

/** For responses, whose serialiser is far quicker with a list of types, and for whole objects. */
export function nullable<Schema extends TSchema & { type: string }>(
  schema: Schema,
): Type.TUnsafe<Static<Schema> | null> {
  return Type.Unsafe({ ...schema, type: [schema.type, "null"] });
}

export const instantRule = "must be a time with an offset, such as 2027-01-01T10:00:00+08:00";

export const lastInstant = Date.parse("9999-12-31T23:59:59.999Z");

export const InstantIn = checked(
  Type.String({ format: "date-time" }),
  (time) => Date.parse(time) >= 0 && Date.parse(time) <= lastInstant,
  `${instantRule}, from 1970 to 9999 in UTC`,
);

export const InstantOut = Type.String({ format: "date-time" });

export const Money = Type.Integer({ description: "In the currency's minor units, such as cents." });

export const StockCountsOut = named("Stock", {
  total: Type.Integer(),
  available: Type.Integer(),
  held: Type.Integer(),
  sold: Type.Integer(),
});

// The orders of a batch share their times, and formatting one is slow.
const formatted = new LRUCache<Instant, string>({
  max: 16,
  memoMethod: (instant) => new Date(instant).toISOString(),
});

export function iso(instant: Instant): string {
  return formatted.memo(instant);
}

export function isoOrNull(instant: Instant | null): string | null {
  return instant === null ? null : iso(instant);
}

export const NoFields = fields({});

export const Seconds = integer(1, 365 * 86_400);

export const Person = text(1, 300, {
  description: "A user id, or the phone number or email address that they sign in with.",
});
