import type { Body } from "rushgate/client";
import type { FairnessTerms } from "../../../../src/core/fairness.ts";
import type { SellingTerms } from "../../../../src/core/selling-terms.ts";
import { language } from "../../../shared/language.ts";
import { changesBetween, isEmpty } from "../../forms/changes.ts";
import { FieldReader } from "../../forms/field-reader.ts";
import { readTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import type { SellingEdit, SellingForm } from "../../selling/terms/section.ts";
import { sectionsOf, sellingSections } from "../../selling/terms/sections.ts";
import { type FullCampaign, maxHoldSeconds } from "../campaign.ts";
import { readLimit } from "../items/item-form.ts";
import { type KindName, kinds } from "../kinds.ts";
import { readRules, type TypedRules, typedRulesOf } from "./rule-fields.ts";

/** A campaign's terms as they are typed, to which each kind and section adds its part. The times are on the clocks of `timeZone`. */
export interface TermsForm extends SellingForm {
  kind: KindName;
  showId: string;
  title: string;
  description: string;
  pictures: string[];
  unlisted: boolean;
  opensAt: string;
  closesAt: string;
  holdSeconds: string;
  perUserLimit: string;
  /** The kind's own. */
  rules: TypedRules;
  unpaidHolds: string;
  shopperRefunds: boolean;
  shopperRefundsUntil: string;
  userPerSecond: string;
  ipPerSecond: string;
}

type Terms = Omit<
  FullCampaign,
  | "id"
  | "kind"
  | "status"
  | "items"
  | "layoutId"
  | "movedAt"
  | "createdAt"
  | "cancelledAt"
  | "archivedAt"
  | "board"
  | "pause"
  | "holdSeconds"
  | keyof FairnessTerms
  | keyof SellingTerms
> &
  SellingEdit & { holdSeconds?: number };

const maxRate = 10_000_000;

export function blankTerms(kind: KindName, showId: string): TermsForm {
  return {
    kind,
    showId,
    title: "",
    description: "",
    pictures: [],
    unlisted: false,
    currency: language.value === "zh-CN" ? "CNY" : "USD",
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    opensAt: "",
    closesAt: "",
    holdSeconds: kinds[kind].terms.holdSeconds,
    perUserLimit: kinds[kind].terms.perUserLimit ?? "",
    rules: {},
    ...addedParts(undefined),
    unpaidHolds: "3",
    shopperRefunds: false,
    shopperRefundsUntil: "",
    userPerSecond: "5",
    ipPerSecond: "200",
  } as TermsForm;
}

export function termsFormOf(campaign: FullCampaign): TermsForm {
  const { title, description, currency, timeZone, opensAt, closesAt, rateLimits } = campaign;
  const { shopperRefunds = false, shopperRefundsUntil } = campaign.rules;
  return {
    kind: campaign.kind,
    showId: campaign.showId ?? "",
    title,
    description,
    pictures: [...campaign.pictures],
    unlisted: campaign.unlisted,
    currency,
    timeZone,
    opensAt: opensAt ? toWallTime(opensAt, timeZone) : "",
    closesAt: closesAt ? toWallTime(closesAt, timeZone) : "",
    holdSeconds: String(campaign.holdSeconds),
    perUserLimit: String(campaign.perUserLimit ?? ""),
    rules: typedRulesOf(kinds[campaign.kind].terms.rules ?? [], campaign),
    ...addedParts(campaign),
    unpaidHolds: String(campaign.rules.unpaidHolds ?? ""),
    shopperRefunds,
    shopperRefundsUntil: shopperRefundsUntil ? toWallTime(shopperRefundsUntil, timeZone) : "",
    userPerSecond: String(rateLimits.userPerSecond),
    ipPerSecond: String(rateLimits.ipPerSecond),
  } as TermsForm;
}

/** Of every kind, since a new campaign's kind can be changed while its form is open. */
function addedParts(campaign: FullCampaign | undefined): Partial<TermsForm> {
  return Object.assign(
    {},
    ...Object.values(kinds).map(({ terms }) => terms.formOf?.(campaign?.rules)),
    ...sellingSections.map(({ formOf }) => formOf(campaign)),
  );
}

export function usesHold(form: TermsForm): boolean {
  return kinds[form.kind].terms.usesHold?.(form) ?? true;
}

export function readTerms(
  fields: FieldReader,
  form: TermsForm,
  itemKeys?: readonly string[],
): Terms {
  const readRate = (name: keyof Terms["rateLimits"]): number =>
    fields.whole(`rateLimits.${name}`, form[name], 1, maxRate);
  const own = kinds[form.kind].terms;
  const selling: SellingEdit = Object.assign(
    {},
    ...sectionsOf(form).map(({ read }) => read(fields, form, itemKeys)),
  );
  return {
    ...selling,
    unlisted: form.unlisted,
    showId: (own.belongsToShow && form.showId) || null,
    title: fields.text("title", form.title),
    description: form.description,
    pictures: form.pictures,
    currency: form.currency,
    timeZone: form.timeZone,
    opensAt: readTime(fields, "opensAt", form.opensAt, form.timeZone),
    closesAt: readTime(fields, "closesAt", form.closesAt, form.timeZone),
    holdSeconds: usesHold(form)
      ? fields.whole("holdSeconds", form.holdSeconds, 1, maxHoldSeconds)
      : undefined,
    perUserLimit:
      own.perUserLimit === null ? null : readLimit(fields, "perUserLimit", form.perUserLimit),
    rules: readKindRules(fields, form),
    rateLimits: { userPerSecond: readRate("userPerSecond"), ipPerSecond: readRate("ipPerSecond") },
  };
}

function readKindRules(fields: FieldReader, form: TermsForm): Terms["rules"] {
  const { terms, takesNoMoney } = kinds[form.kind];
  const own = {
    ...readRules(fields, terms.rules ?? [], form.rules, form.timeZone),
    ...terms.readRules?.(fields, form),
  };
  if (takesNoMoney) return own;
  return {
    ...own,
    unpaidHolds: fields.wholeOrNull("rules.unpaidHolds", form.unpaidHolds, 1, 1000),
    shopperRefunds: form.shopperRefunds,
    shopperRefundsUntil: form.shopperRefunds
      ? readTime(fields, "rules.shopperRefundsUntil", form.shopperRefundsUntil, form.timeZone)
      : null,
  };
}

/** Compares with the form as it opened, so that a time which it shows inexactly is left alone. */
export function readTermsEdit(
  fields: FieldReader,
  form: TermsForm,
  original: TermsForm,
): Body<"editCampaign"> {
  const before = readTerms(new FieldReader(), original);
  const after = readTerms(fields, form);
  const rateLimits = changesBetween(before.rateLimits, after.rateLimits);
  const rules = changesBetween(before.rules, after.rules);
  return {
    ...changesBetween(before, after),
    ...(!isEmpty(rules) && { rules }),
    ...(!isEmpty(rateLimits) && { rateLimits }),
  };
}
