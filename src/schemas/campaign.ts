import Type, { type Static } from "typebox";
import { campaignStatuses, defaultTerms } from "../core/campaign.ts";
import { maxItemsPerCampaign } from "../core/item.ts";
import type { CampaignEdit } from "../core/rules/campaign-rules.ts";
import {
  fairnessEditFields,
  privateFairnessFields,
  publicFairnessFields,
  toRoomTerms,
} from "./fairness.ts";
import {
  checked,
  choice,
  fields,
  InstantIn,
  InstantOut,
  integer,
  named,
  namedFields,
  nullable,
  orNull,
  StockCountsOut,
  text,
} from "./fields.ts";
import { filledText } from "./filled-text.ts";
import { ItemOut, NewItemIn, UserLimit } from "./item.ts";
import { kindChoice, kindFields } from "./kind-slots.ts";
import { readSellingTerms, sellingEditFields, sellingFieldsOut } from "./selling.ts";
import { PictureId } from "./shop.ts";

export const CampaignParams = Type.Object({ id: Type.String() });

const currencies = new Set(Intl.supportedValuesOf("currency"));

function isTimeZone(timeZone: string): boolean {
  // Abbreviations are ambiguous: Intl takes CST for Chicago, not China.
  if (/^[a-z]{3}$/i.test(timeZone) && timeZone !== "UTC") return false;
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const Rules = namedFields("Rules", kindFields("rules"));

const rate = (fallback: number): Type.TOptional<Type.TInteger> =>
  Type.Optional(integer(1, 10_000_000, { description: `${fallback} in a new campaign.` }));

const required = {
  title: filledText(200, { examples: ["Phone drop"] }),
  currency: checked(
    Type.String({ examples: ["CNY"] }),
    (code) => currencies.has(code),
    "must be an ISO 4217 code in capitals, such as CNY",
  ),
  timeZone: checked(
    Type.String({ maxLength: 64, examples: ["Asia/Shanghai"] }),
    isTimeZone,
    "must be an IANA time zone, such as Asia/Shanghai",
  ),
};

// No schema here has a `default`: a generated client would fill it into an edit.
const optional = {
  description: Type.Optional(text(0, 10_000)),
  pictures: Type.Optional(
    Type.Array(PictureId, { maxItems: 10, description: "The first is the cover." }),
  ),
  ...kindFields("campaignEdit"),
  opensAt: Type.Optional(orNull(InstantIn, { description: "Null: open once published." })),
  closesAt: Type.Optional(orNull(InstantIn, { description: "Null: open until closed." })),
  holdSeconds: Type.Optional(
    integer(1, 365 * 86_400, {
      description: `How long an unpaid order keeps its stock. ${defaultTerms.holdSeconds} in a new campaign.`,
    }),
  ),
  perUserLimit: Type.Optional(
    orNull(UserLimit, {
      description: `Units per person in live orders, over all items. Null: no limit. ${defaultTerms.perUserLimit} in a new campaign.`,
    }),
  ),
  rateLimits: Type.Optional(
    fields({
      userPerSecond: rate(defaultTerms.rateLimits.userPerSecond),
      ipPerSecond: rate(defaultTerms.rateLimits.ipPerSecond),
    }),
  ),
  rules: Type.Optional(Rules),
  ...fairnessEditFields,
  ...sellingEditFields,
};

export const NewItemsIn = Type.Array(NewItemIn, { minItems: 1, maxItems: maxItemsPerCampaign });

export const NewCampaignIn = fields({
  kind: kindChoice("kind"),
  ...required,
  ...optional,
  items: Type.Array(NewItemIn, {
    maxItems: maxItemsPerCampaign,
    description: "Only a kind whose items keep arriving, as a board's do, may start with none.",
  }),
});

export const CampaignEditIn = namedFields("CampaignEdit", {
  title: Type.Optional(required.title),
  currency: Type.Optional(required.currency),
  timeZone: Type.Optional(required.timeZone),
  ...optional,
});

export function toEdit({
  opensAt,
  closesAt,
  waitingRoom,
  ...rest
}: Static<typeof CampaignEditIn>): CampaignEdit {
  const parse = (time: string | null): number | null => (time === null ? null : Date.parse(time));
  return {
    ...(rest as CampaignEdit),
    ...readSellingTerms(rest),
    ...(waitingRoom !== undefined && { waitingRoom: toRoomTerms(waitingRoom) }),
    ...(opensAt !== undefined && { opensAt: parse(opensAt) }),
    ...(closesAt !== undefined && { closesAt: parse(closesAt) }),
  };
}

export const TermsOut = Type.Object({
  id: Type.String(),
  kind: kindChoice("kind"),
  status: choice(campaignStatuses),
  title: Type.String(),
  description: Type.String(),
  pictures: Type.Array(PictureId),
  ...kindFields("campaign"),
  currency: Type.String(),
  timeZone: Type.String(),
  opensAt: nullable(InstantOut),
  closesAt: nullable(InstantOut),
  holdSeconds: Type.Integer(),
  perUserLimit: nullable(Type.Integer()),
  rules: Rules,
  ...publicFairnessFields,
  ...sellingFieldsOut,
  createdAt: InstantOut,
  cancelledAt: nullable(InstantOut),
});

export const CampaignSummaryOut = named("CampaignSummary", {
  ...TermsOut.properties,
  priceFrom: Type.Integer({ description: "The lowest price of its items." }),
  stock: StockCountsOut,
});

const archivedAt = nullable(InstantOut);

export const AdminSummaryOut = named("AdminCampaignSummary", {
  ...CampaignSummaryOut.properties,
  archivedAt,
});

export const CampaignOut = named("Campaign", {
  ...TermsOut.properties,
  items: Type.Array(ItemOut, {
    description: "Of a board, only some: page through `/items` for all.",
  }),
});

export const AdminCampaignOut = named("AdminCampaign", {
  ...CampaignOut.properties,
  ...privateFairnessFields,
  archivedAt,
  pause: nullable(
    Type.Object(
      {
        cause: choice(["operator", "mismatch"]),
        at: InstantOut,
        by: Type.String(),
        problems: Type.Array(Type.String()),
      },
      { description: "Why it is paused, until it is resumed." },
    ),
  ),
  rateLimits: Type.Object({ userPerSecond: Type.Integer(), ipPerSecond: Type.Integer() }),
});

/** Enough for a stadium's seats. */
export const itemsBodyLimit = 16 * 1024 * 1024;
