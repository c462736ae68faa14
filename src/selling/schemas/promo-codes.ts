import Type, { type Static } from "typebox";
import type { Instant } from "../../core/campaign.ts";
import { maxPrice, maxStock } from "../../core/item.ts";
import { million } from "../../core/pricing/arithmetic.ts";
import { plainCode } from "../../core/promo-code.ts";
import {
  InstantIn,
  InstantOut,
  integer,
  iso,
  isoOrNull,
  Money,
  named,
  namedFields,
  nullable,
  orNull,
} from "../../schemas/fields.ts";
import { ItemKey, ItemOut } from "../../schemas/item.ts";
import { PromoCodeIn, sellingFieldsOut } from "../../schemas/selling.ts";
import {
  type CodeLot,
  type CodeTerms,
  type NewPromoCode,
  noCodeTerms,
  type PromoCode,
} from "../rules/promo-codes.ts";

export const codeLimitFields = {
  maxUses: Type.Optional(orNull(integer(1, maxStock), { description: "Null: no limit." })),
  startsAt: Type.Optional(orNull(InstantIn)),
  endsAt: Type.Optional(orNull(InstantIn)),
};

export const codeTermFields = {
  ...codeLimitFields,
  amountOff: Type.Optional(
    orNull(integer(1, maxPrice), { description: "For each order, in minor units." }),
  ),
  ppmOff: Type.Optional(orNull(integer(1, million), { description: "100000 is 10% off." })),
  unlocks: Type.Optional(
    Type.Boolean({ description: "It opens a campaign that has `requiresCode`, and hidden items." }),
  ),
  items: Type.Optional(
    orNull(Type.Array(ItemKey, { minItems: 1, maxItems: 100 }), {
      description: "The keys of those that it applies to. Null: all.",
    }),
  ),
};

export const NewPromoCodeIn = namedFields("NewPromoCode", { code: PromoCodeIn, ...codeTermFields });

type Times = Partial<Pick<CodeTerms, "startsAt" | "endsAt">>;

export function readTimes<Given extends Partial<Record<keyof Times, string | null>>>({
  startsAt,
  endsAt,
  ...rest
}: Given): Omit<Given, keyof Times> & Times {
  const parse = (time: string | null): Instant | null => (time === null ? null : Date.parse(time));
  return {
    ...rest,
    ...(startsAt !== undefined && { startsAt: parse(startsAt) }),
    ...(endsAt !== undefined && { endsAt: parse(endsAt) }),
  };
}

export function toNewCode(given: Static<typeof NewPromoCodeIn>): NewPromoCode {
  return { ...noCodeTerms, maxUses: null, ...readTimes(given), code: plainCode(given.code) };
}

const shownTerms = {
  code: Type.String({ description: "In capitals, with no spaces." }),
  amountOff: nullable(Money),
  ppmOff: nullable(Type.Integer()),
  unlocks: Type.Boolean(),
  items: nullable(Type.Array(Type.String())),
  startsAt: nullable(InstantOut),
  endsAt: nullable(InstantOut),
};

export const PromoCodeOut = named("PromoCode", {
  ...shownTerms,
  maxUses: nullable(Type.Integer()),
  uses: Type.Integer({ description: "Orders that are held or were paid for." }),
  lot: nullable(Type.Integer({ description: "Null for one that was typed." })),
});

export const CheckedCodeOut = named("CheckedCode", {
  ...shownTerms,
  unlockedItems: Type.Array(ItemOut, { description: "The hidden items that it shows." }),
  unlockedProducts: Type.Array(sellingFieldsOut.products.items, {
    description: "The products of those items.",
  }),
  unlockedReleases: Type.Array(sellingFieldsOut.rounds.items.properties.release, {
    description: "For each of the campaign's rounds, what it releases of those items.",
  }),
});

export function presentCode(code: PromoCode): Static<typeof PromoCodeOut> {
  return {
    ...code,
    items: code.items && [...code.items],
    startsAt: isoOrNull(code.startsAt),
    endsAt: isoOrNull(code.endsAt),
    lot: code.lot || null,
  };
}

export const CodeLotOut = named("CodeLot", {
  id: Type.Integer(),
  name: Type.String(),
  count: Type.Integer(),
  ended: Type.Boolean(),
  createdAt: InstantOut,
});

export function presentLot({
  id,
  name,
  count,
  isEnded,
  createdAt,
}: CodeLot): Static<typeof CodeLotOut> {
  return { id, name, count, ended: isEnded, createdAt: iso(createdAt) };
}
