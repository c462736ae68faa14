import Type, { type Static } from "typebox";
import { type Campaign, defaultTerms, type Instant } from "../../core/campaign.ts";
import { maxPrice, maxStock } from "../../core/item.ts";
import {
  choice,
  InstantOut,
  integer,
  iso,
  Money,
  named,
  nullable,
  orNull,
  Seconds,
} from "../../schemas/fields.ts";
import { addressTerm, paymentTerms } from "../../schemas/sale-terms.ts";
import type { Condition } from "../../schemas/unused-settings.ts";
import { type Bargain, bargainStatuses, endOf, type Help, statusOf } from "./rules/bargain.ts";
import { maxCuts } from "./rules/cuts.ts";
import { defaultBargainLimits } from "./rules/defaults.ts";
import { bargainTermsOf } from "./rules/terms.ts";

export const bargainRules = {
  ...addressTerm,
  ...paymentTerms,
  curve: Type.Optional(
    nullable(
      Type.Object(
        { firstHelps: integer(1, maxCuts), sharePercent: integer(1, 99) },
        {
          additionalProperties: false,
          description: "The first helps take this share of the discount. Null, the default: even.",
        },
      ),
    ),
  ),
  helpsPerDay: Type.Optional(
    orNull(integer(1, maxStock), {
      description: `Per person. ${defaultBargainLimits.helpsPerDay} by default. Null: no limit.`,
    }),
  ),
  bargainsPerUser: Type.Optional(
    orNull(integer(1, maxStock), {
      description: `${defaultBargainLimits.bargainsPerUser} by default. Null: no limit.`,
    }),
  ),
  lifetimeSeconds: Type.Optional({
    ...Seconds,
    description: "How long a bargain stays open. A day by default.",
  }),
  paymentSeconds: Type.Optional({
    ...Seconds,
    description: "The hold at the floor price. A day by default.",
  }),
  buyEarly: Type.Optional(Type.Boolean({ description: "The owner may buy at the present price." })),
  reserveStock: Type.Optional(
    Type.Boolean({ description: "Starting a bargain holds a unit for it." }),
  ),
};

export const bargainItemFields = {
  floorPrice: Type.Optional(
    integer(0, maxPrice, { description: "In a bargain offer: the price after every cut." }),
  ),
  cuts: Type.Optional(
    integer(1, maxCuts, { description: "In a bargain offer: how many helps reach the floor." }),
  ),
};

export const BargainParams = Type.Object({ id: Type.String() });

const MaskedName = nullable(
  Type.String({ description: "Masked. Null if their token has no name." }),
);

export const BargainOut = named("Bargain", {
  id: Type.String(),
  campaignId: Type.String(),
  item: Type.String(),
  name: MaskedName,
  status: choice(bargainStatuses),
  startPrice: Money,
  price: Money,
  floorPrice: Money,
  cuts: Type.Integer(),
  cutsMade: Type.Integer(),
  createdAt: InstantOut,
  expiresAt: InstantOut,
  orderNo: nullable(
    Type.String({ description: "Once won or bought, or from the start if stock is reserved." }),
  ),
});

export const ShopBargainOut = named("ShopBargain", {
  ...BargainOut.properties,
  isOwnerAtLimit: Type.Boolean({
    description:
      "It is open, but takes no help while its owner has all that `perUserLimit` allows.",
  }),
});

export const AdminBargainOut = named("AdminBargain", {
  ...BargainOut.properties,
  userId: Type.String(),
});

export function presentBargain(
  bargain: Bargain,
  campaign: Campaign,
  now: Instant,
): Static<typeof BargainOut> {
  const { id, campaignId, item, startPrice, price, floorPrice, cuts, cutsMade, orderNo } = bargain;
  return {
    id,
    campaignId,
    item,
    name: bargain.maskedName,
    status: statusOf(bargain, campaign, now),
    startPrice,
    price,
    floorPrice,
    cuts,
    cutsMade,
    createdAt: iso(bargain.createdAt),
    expiresAt: iso(endOf(bargain, campaign)),
    orderNo,
  };
}

export const HelpOut = named("Help", {
  bargainId: Type.String(),
  number: Type.Integer({ description: "Counts from 1 in each bargain." }),
  cut: Money,
  name: MaskedName,
  at: InstantOut,
});

export function presentHelp({
  bargainId,
  number,
  cut,
  maskedName,
  at,
}: Help): Static<typeof HelpOut> {
  return { bargainId, number, cut, name: maskedName, at: iso(at) };
}

export const BargainTieOut = Type.Object(
  { id: Type.String(), stage: choice(["reserved", "won", "bought"]) },
  { description: "The bargain that led to the order. A `reserved` order cannot be paid yet." },
);

export const bargainPersonFields = {
  bargains: Type.Array(AdminBargainOut),
  helps: Type.Array(
    Type.Object({ ...HelpOut.properties, campaignId: Type.String(), isVoid: Type.Boolean() }),
  ),
};

export const bargainConditions: readonly Condition[] = [
  {
    field: "holdSeconds",
    message: "is only for rules.buyEarly: the hold at the floor price is rules.paymentSeconds",
    isHonoured(offer, seconds) {
      const { buyEarly, paymentSeconds } = bargainTermsOf(offer);
      return buyEarly || seconds === paymentSeconds || seconds === defaultTerms.holdSeconds;
    },
  },
];
