import Type, { type Static } from "typebox";
import type { Campaign } from "../core/campaign.ts";
import { maxItemsPerCampaign, maxPrice, maxStock } from "../core/item.ts";
import { million } from "../core/pricing/arithmetic.ts";
import { chargeTypes } from "../core/pricing/price.ts";
import { isPromoCode, plainCode } from "../core/promo-code.ts";
import { maxProducts, type SellingTerms } from "../core/selling-terms.ts";
import { isStorableText } from "../core/text.ts";
import { hasVisibleText } from "../core/visible-text.ts";
import {
  checked,
  choice,
  InstantIn,
  InstantOut,
  integer,
  iso,
  isoOrNull,
  named,
  namedFields,
  nullable,
  orNull,
  text,
} from "./fields.ts";
import { filledText } from "./filled-text.ts";

const Amount = integer(0, maxPrice, { description: "In minor units." });
const Rate = integer(0, million, { description: "In parts per million: 130000 is 13%." });
const Key = text(1, 64);
const Name = filledText(100);
const maxReleases = 5000;

/** An object whose names are the sender's own. */
function record<Value extends Type.TSchema>(
  value: Value,
  maxProperties: number,
  description: string,
): Type.TUnsafe<Record<string, Static<Value>>> & { type: "object" } {
  return withFitNames(
    Type.Object({}, { additionalProperties: value, maxProperties, description }),
  ) as never;
}

/** `nullable` drops a schema's refinement, so this also goes around that. */
function withFitNames<Schema extends Type.TSchema>(schema: Schema): Schema {
  const isName = (name: string): boolean =>
    isStorableText(name) && hasVisibleText(name) && [...name].length <= 64;
  return Type.Refine(
    schema,
    (given) => Object.keys(given ?? {}).every(isName),
    () => "must have names of 1 to 64 characters",
  ) as Schema;
}

export const MetadataField = record(
  Type.Refine(
    Type.Unsafe<string | number | boolean | null>({
      type: ["string", "number", "boolean", "null"],
      maxLength: 200,
    }),
    (value) => typeof value !== "string" || isStorableText(value),
    () => "must not contain NUL or a lone surrogate",
  ),
  20,
  "Your own ids: up to 20 texts, numbers or booleans.",
);

const shippingRate = {
  perExtraUnit: Type.Optional(Amount),
  freeFrom: Type.Optional(
    nullable(integer(0, maxPrice, { description: "A subtotal after discounts." })),
  ),
};

const taxFields = { name: Name, ratePpm: Rate };
const release = record(integer(0, maxStock), maxItemsPerCampaign, "Units, by item key.");

const offerSeconds = integer(1, 365 * 86_400, { description: "The time to pay for an offer." });

const alike = {
  fees: Type.Array(
    namedFields("Fee", {
      key: Key,
      name: Name,
      perOrder: Type.Optional(Amount),
      perUnit: Type.Optional(Amount),
      ratePpm: Type.Optional(
        integer(0, million, { description: "Of the subtotal after discounts." }),
      ),
    }),
    { maxItems: 10 },
  ),
  shipping: nullable(
    namedFields("Shipping", {
      price: integer(0, maxPrice, { description: "For the first unit." }),
      ...shippingRate,
      regions: Type.Optional(
        Type.Array(
          namedFields("ShippingRegion", {
            names: Type.Array(Name, {
              minItems: 1,
              maxItems: 50,
              description: "Each is compared with an address's `region`, and then its `country`.",
            }),
            price: Type.Optional(Amount),
            ...shippingRate,
            excluded: Type.Optional(Type.Boolean({ description: "Nothing is sent there." })),
          }),
          { maxItems: 20, description: "What a region leaves out is as elsewhere." },
        ),
      ),
    }),
  ),
  products: Type.Array(
    namedFields("Product", {
      key: Key,
      name: filledText(200),
      description: Type.Optional(text(0, 500)),
      perUserLimit: Type.Optional(
        nullable(integer(1, maxStock, { description: "Over all its variants." })),
      ),
    }),
    { maxItems: maxProducts },
  ),
  requiresCode: Type.Boolean({ description: "Only someone with a code that `unlocks` can order." }),
  unlisted: Type.Boolean({
    description: "It is in no public list, and open to whoever has its address.",
  }),
  waitlist: nullable(namedFields("Waitlist", { offerSeconds })),
};

const ballotOptions = {
  reviewSeconds: integer(0, 30 * 86_400, {
    description: "From the close to the draw, for excluding entries. 0 by default.",
  }),
  beacon: Type.Boolean({ description: "Mix in a drand round that falls after the close." }),
};

export const sellingEditFields = Type.Partial(
  Type.Object({
    ...alike,
    tax: nullable(
      namedFields("NewTax", {
        ...taxFields,
        included: Type.Optional(
          Type.Boolean({ description: "Whether prices have it in them. True by default." }),
        ),
      }),
    ),
    rounds: Type.Refine(
      Type.Array(namedFields("NewRound", { opensAt: InstantIn, closesAt: InstantIn, release }), {
        maxItems: 100,
        description: "In order of time. What a round leaves is carried into the next.",
      }),
      (rounds) => rounds.flatMap((round) => Object.keys(round.release)).length <= maxReleases,
      () => `must have at most ${maxReleases} releases in all`,
    ),
    requiresCodeUntil: orNull(InstantIn, { description: "From then on, everybody can order." }),
    ballot: nullable(
      namedFields("NewBallot", {
        entriesCloseAt: InstantIn,
        offerSeconds,
        ...Type.Partial(Type.Object(ballotOptions)).properties,
      }),
    ),
    registration: nullable(namedFields("NewRegistration", { closesAt: InstantIn })),
  }),
).properties;

export const sellingFieldsOut = {
  ...alike,
  tax: nullable(named("Tax", { ...taxFields, included: Type.Boolean() })),
  rounds: Type.Array(named("Round", { opensAt: InstantOut, closesAt: InstantOut, release })),
  requiresCodeUntil: nullable(InstantOut),
  ballot: nullable(
    named("BallotTerms", {
      entriesCloseAt: InstantOut,
      offerSeconds,
      ...ballotOptions,
      drawnAt: nullable(InstantOut),
    }),
  ),
  registration: nullable(named("Registration", { closesAt: InstantOut })),
};

export type SellingEdit = Static<Type.TObject<typeof sellingEditFields>>;

/** The fields that are not kept just as they are sent. */
export function readSellingTerms({
  tax,
  rounds,
  requiresCodeUntil: until,
  ballot,
  registration,
}: SellingEdit): Partial<SellingTerms> {
  const timed = rounds?.map((round) => ({
    ...round,
    opensAt: Date.parse(round.opensAt),
    closesAt: Date.parse(round.closesAt),
  }));
  return {
    ...(tax !== undefined && { tax: tax && { included: true, ...tax } }),
    ...(timed && { rounds: timed }),
    ...(ballot !== undefined && {
      ballot: ballot && {
        ...{ reviewSeconds: 0, beacon: false },
        ...ballot,
        entriesCloseAt: Date.parse(ballot.entriesCloseAt),
      },
    }),
    ...(registration !== undefined && {
      registration: registration && { closesAt: Date.parse(registration.closesAt) },
    }),
    ...(until !== undefined && { requiresCodeUntil: until === null ? null : Date.parse(until) }),
  };
}

export function presentSellingTerms(terms: Campaign): object {
  const { fees, shipping, tax, products, requiresCode, unlisted } = terms;
  const { waitlist, ballot, registration, drawnAt } = terms;
  return {
    ...{ fees, shipping, tax, products, requiresCode, unlisted },
    rounds: terms.rounds.map((round) => ({
      ...round,
      opensAt: iso(round.opensAt),
      closesAt: iso(round.closesAt),
    })),
    requiresCodeUntil: isoOrNull(terms.requiresCodeUntil),
    waitlist,
    ballot: ballot && {
      ...ballot,
      entriesCloseAt: iso(ballot.entriesCloseAt),
      drawnAt: isoOrNull(drawnAt),
    },
    registration: registration && { closesAt: iso(registration.closesAt) },
  };
}

const itemFields = {
  product: text(1, 64, { description: "The key of the product that it is a variant of." }),
  options: record(filledText(64), 3, "What sets this variant apart, such as its size and colour."),
  priceTypes: Type.Array(namedFields("PriceType", { key: Key, name: Name, price: Amount }), {
    maxItems: 10,
    description: "Other prices for the same stock, such as a child's.",
  }),
  taxRatePpm: integer(0, million, { description: "In place of the campaign's rate." }),
  hidden: Type.Boolean({ description: "Only a code that unlocks it shows it." }),
  metadata: MetadataField,
};

export const itemSellingFieldsOut = Type.Partial(Type.Object(itemFields)).properties;

export const itemSellingFieldsIn = {
  ...itemSellingFieldsOut,
  product: Type.Optional(orNull(itemFields.product)),
  options: Type.Optional(withFitNames(nullable(itemFields.options))),
  taxRatePpm: Type.Optional(orNull(itemFields.taxRatePpm)),
  metadata: Type.Optional(withFitNames(nullable(MetadataField))),
};

export const ChargesOut = Type.Array(
  named("Charge", {
    type: choice(chargeTypes),
    name: Type.String(),
    amount: Type.Integer({ description: "Negative for a discount." }),
    included: Type.Optional(
      Type.Boolean({ description: "It is part of the other amounts, and not added." }),
    ),
    ratesPpm: Type.Optional(
      Type.Array(Type.Integer(), {
        description: "A tax's: each rate that added to it, lowest first.",
      }),
    ),
    reference: Type.Optional(Type.String({ description: "An adjustment's." })),
  }),
);

export const PromoCodeIn = checked(
  text(1, 200, { description: "Case and spaces do not matter." }),
  (typed) => isPromoCode(plainCode(typed)),
  "must have 1 to 64 characters besides spaces",
);
