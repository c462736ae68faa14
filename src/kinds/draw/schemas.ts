import Type, { type Static } from "typebox";
import type { Campaign, Instant } from "../../core/campaign.ts";
import { type Item, maxStock } from "../../core/item.ts";
import { isoDate } from "../../core/local-day.ts";
import type { Order } from "../../core/order.ts";
import {
  choice,
  fields,
  InstantOut,
  integer,
  iso,
  named,
  nullable,
  orNull,
  text,
} from "../../schemas/fields.ts";
import type { Condition } from "../../schemas/unused-settings.ts";
import { chancesLeft, type Entrant } from "./rules/chances.ts";
import type { Grant } from "./rules/grant-chances.ts";
import type { Draw } from "./rules/make-draw.ts";
import { daysOf, inPool } from "./rules/pool.ts";
import { awardOf, deliveries, prizeOf } from "./rules/prize.ts";
import { downgrades, million } from "./rules/proof.ts";
import { frozenTermsOf, publicationOf, revealedSeed } from "./rules/terms.ts";

const perPerson = (
  minimum: number,
  description: string,
): Type.TOptional<Type.TUnion<[Type.TInteger, Type.TNull]>> =>
  Type.Optional(
    orNull(integer(minimum, maxStock), {
      description: `${description} Null: no limit.`,
    }),
  );

export const drawRules = {
  chancesPerDay: perPerson(
    0,
    "Everybody's chances each day, in the campaign's zone. 1 by default, unless the draw is made with a `chancesTotal`.",
  ),
  chancesTotal: perPerson(0, "Everybody's chances in all. Granted ones come on top."),
  maxWinsPerUser: perPerson(1, "The consolation prize does not count."),
  consolation: Type.Optional(
    orNull(text(1, 64), {
      description: "The key of the prize given when the one rolled is gone, or at the cap.",
    }),
  ),
};

export const prizeFields = {
  oddsPpm: Type.Optional(
    integer(0, million, { description: "In a draw: wins per million draws." }),
  ),
  delivery: Type.Optional({ ...choice(deliveries), description: "In a draw. `goods` by default." }),
  daily: Type.Optional(
    nullable(fields({ perDay: integer(1, maxStock), carryOver: Type.Boolean() })),
  ),
};

const PrizeKey = nullable(Type.String());

export const OddsOut = named("Odds", {
  campaignId: Type.String(),
  commitment: nullable(
    Type.String({ description: "A hash of the seed and the odds. Null in a draft." }),
  ),
  seed: nullable(Type.String({ description: "Null until the draw has closed." })),
  consolation: PrizeKey,
  maxWinsPerUser: nullable(Type.Integer()),
  firstDay: Type.String({ format: "date", description: "Daily releases count from this day." }),
  prizes: Type.Array(
    Type.Object({
      item: Type.String(),
      oddsPpm: Type.Integer(),
      inPool: Type.Integer({ description: "How many can be won now." }),
      inStock: Type.Integer({ description: "Those, and the ones that later days will release." }),
      given: Type.Integer({ description: "How many operators gave outside the draw." }),
    }),
  ),
});

export function presentOdds(
  campaign: Campaign,
  items: readonly Item[],
  now: Instant,
): Static<typeof OddsOut> {
  const days = daysOf(campaign, now);
  return {
    ...frozenTermsOf(campaign, items),
    commitment: publicationOf(campaign)?.commitment ?? null,
    seed: revealedSeed(campaign),
    firstDay: isoDate(days.first),
    prizes: items.map((item) => {
      const { oddsPpm, given } = prizeOf(item);
      return {
        item: item.key,
        oddsPpm,
        inPool: days.today < days.first ? 0 : inPool(item, days),
        inStock: item.available,
        given,
      };
    }),
  };
}

const ChancesLeft = nullable(Type.Integer({ description: "Null if the draw sets no limit." }));

export const DrawOut = named("Draw", {
  id: Type.String(),
  campaignId: Type.String(),
  userId: Type.String(),
  number: Type.Integer({ description: "Counts each person's draws from 1." }),
  roll: Type.Integer({ description: "From 0 to 999,999." }),
  rolled: nullable(Type.String({ description: "The prize that the roll fell on." })),
  downgrade: Type.Unsafe<Draw["downgrade"]>({
    type: ["string", "null"],
    enum: [...downgrades, null],
    description: "Why `prize` is not `rolled`.",
  }),
  prize: PrizeKey,
  orderNo: nullable(Type.String()),
  chancesLeft: ChancesLeft,
  at: InstantOut,
});

export function presentDraw(draw: Draw): Static<typeof DrawOut> {
  const { campaignId, userId, number, roll, rolled, downgrade, prize, orderNo, chancesLeft } = draw;
  const [id, at] = [`${campaignId}-${draw.position}`, iso(draw.at)];
  return {
    id,
    campaignId,
    userId,
    number,
    roll,
    rolled,
    downgrade,
    prize,
    orderNo,
    chancesLeft,
    at,
  };
}

export const ChancesOut = named("Chances", {
  campaignId: Type.String(),
  userId: Type.String(),
  chancesLeft: ChancesLeft,
  granted: Type.Integer({ description: "How many of those were granted, and can be revoked." }),
  draws: Type.Integer(),
  wins: Type.Integer(),
});

export function presentChances(
  campaign: Campaign,
  userId: string,
  entrant: Entrant,
  now: Instant,
): Static<typeof ChancesOut> {
  const { granted, draws, wins } = entrant;
  return {
    campaignId: campaign.id,
    userId,
    chancesLeft: chancesLeft(campaign, entrant, now),
    granted,
    draws,
    wins,
  };
}

export const GrantOut = named("Grant", {
  campaignId: Type.String(),
  userId: Type.String(),
  reference: Type.String(),
  chances: Type.Integer(),
  applied: Type.Integer({
    description: "A revocation takes no more than is left of what was granted.",
  }),
  reason: nullable(Type.String()),
  at: InstantOut,
});

export function presentGrant(grant: Grant): Static<typeof GrantOut> {
  const { campaignId, userId, reference, chances, applied, reason, at } = grant;
  return { campaignId, userId, reference, chances, applied, reason, at: iso(at) };
}

export const AwardOut = Type.Object(
  { delivery: choice(deliveries), isGift: Type.Boolean({ description: "An operator gave it." }) },
  { description: "For a prize. Only its winner can read a code, at `/v1/orders/{no}/code`." },
);

export function presentAward(order: Order): Static<typeof AwardOut> | undefined {
  const award = awardOf(order);
  return award && { delivery: award.delivery, isGift: award.isGift };
}

export const drawPersonFields = {
  draws: Type.Array(DrawOut),
  grants: Type.Array(GrantOut),
  chances: Type.Array(ChancesOut, { description: "In each draw that `draws` or `grants` names." }),
};

export const drawConditions: readonly Condition[] = [
  {
    field: "perUserLimit",
    message: "is not a field of a draw: use rules.maxWinsPerUser",
    isHonoured: () => false,
  },
];
