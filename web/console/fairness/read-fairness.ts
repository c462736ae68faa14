import { type FullCampaign, maxStock } from "../campaigns/campaign.ts";
import type { KindName } from "../campaigns/kinds.ts";
import { changesBetween } from "../forms/changes.ts";
import { FieldReader } from "../forms/field-reader.ts";
import { readTime } from "../forms/read-time.ts";
import { t } from "../messages/translate.ts";
import { challengedIn } from "./actions.ts";
import type { FairnessForm } from "./fairness-form.ts";

type Terms = Pick<FullCampaign, "waitingRoom" | "challenge" | "rateRules" | "caps" | "eligibility">;

const maxTags = 20;
const maxTagLength = 64;

/** Only the terms that differ from `saved`. */
export function readFairnessEdit(
  fields: FieldReader,
  form: FairnessForm,
  saved: FairnessForm,
  kind: KindName,
): Partial<Terms> {
  return changesBetween(readTerms(new FieldReader(), saved, kind), readTerms(fields, form, kind));
}

function readTerms(fields: FieldReader, form: FairnessForm, kind: KindName): Terms {
  return {
    waitingRoom: form.hasRoom ? readRoom(fields, form) : null,
    challenge: readChallenge(fields, form, kind),
    rateRules: form.rateRules.map((rule, index) => ({
      ...rule,
      count: fields.whole(`rateRules[${index}].count`, rule.count, 1, 10_000),
      seconds: fields.whole(`rateRules[${index}].seconds`, rule.seconds, 1, 86_400),
    })),
    caps: readCaps(fields, form),
    eligibility: form.hasEligibility ? readEligibility(fields, form) : null,
  };
}

function readRoom(fields: FieldReader, { room }: FairnessForm): Terms["waitingRoom"] {
  const read = (name: keyof typeof room, min: number, max: number): number =>
    fields.whole(`waitingRoom.${name}`, room[name], min, max);
  const passesPerUnit = Number(room.passesPerUnit.normalize("NFKC").replace("。", "."));
  if (!(passesPerUnit >= 0.01 && passesPerUnit <= 1000))
    fields.refuse("waitingRoom.passesPerUnit", t("room.badPassesPerUnit"));
  return {
    admitPerSecond: read("admitPerSecond", 1, 1_000_000),
    passSeconds: read("passSeconds", 1, 3600),
    passesPerUnit,
    headStartSeconds: read("headStartSeconds", 0, 3600),
  };
}

function readChallenge(
  fields: FieldReader,
  { challengeWhen: when, challenged }: FairnessForm,
  kind: KindName,
): Terms["challenge"] {
  if (when === "off") return null;
  const offered = challengedIn(kind);
  const actions = offered.filter((action) => challenged.includes(action));
  if (actions.length === 0) fields.refuse("challenge.actions", t("challenge.needsAction"));
  return actions.length === offered.length ? { when } : { when, actions };
}

function readCaps(fields: FieldReader, { caps }: FairnessForm): Terms["caps"] {
  const read = (name: keyof typeof caps): number | undefined =>
    fields.wholeOrNull(`caps.${name}`, caps[name], 1, maxStock) ?? undefined;
  const [perDevice, perAddress] = [read("perDevice"), read("perAddress")];
  return perDevice || perAddress ? { perDevice, perAddress } : null;
}

function readEligibility(
  fields: FieldReader,
  { eligibility: typed, timeZone }: FairnessForm,
): Terms["eligibility"] {
  const tags = [...new Set(typed.tags.split(/[,，、]/).map((tag) => tag.trim()))].filter(Boolean);
  const hasLevel = typed.minLevel.trim() !== "";
  if (tags.length > maxTags || tags.some((tag) => [...tag].length > maxTagLength)) {
    const limits = { max: maxTags, length: maxTagLength };
    fields.refuse("eligibility.tags", t("eligibility.badTags", limits));
  }
  if (tags.length === 0 && !hasLevel) fields.refuse("eligibility.tags", t("eligibility.needsTest"));
  return {
    tags: tags.length > 0 ? tags : undefined,
    minLevel: hasLevel
      ? fields.signed("eligibility.minLevel", typed.minLevel, maxStock)
      : undefined,
    until: readTime(fields, "eligibility.until", typed.until, timeZone) ?? undefined,
  };
}
