import type { Problem } from "rushgate/client";
import { kinds } from "../campaigns/kinds.ts";
import { crossedMessage } from "../forms/crossed-edits.ts";
import { type MessageKey, t } from "./translate.ts";

/** What codes mean for one action, where that is more exact than their usual message. */
export type Explanations = Partial<Record<Problem["code"], MessageKey>>;

export function explain(problem: Problem, explanations: Explanations = {}): string {
  const { code, detail, retryAfterMs = 0 } = problem;
  if (problem.errors?.[0]?.message === crossedMessage) return t("field.crossed");
  // These terms can stand in the way of publishing, copying or changing an item, which have no field for them.
  const ofTerms = problem.errors?.find(({ field }) => /^(rounds|ballot|registration)/.test(field));
  if (ofTerms) return fieldMessage(ofTerms.message, ofTerms.field);
  if (code === "rate_limited" && retryAfterMs > 60_000) {
    return t("field.lockedOut", { minutes: Math.ceil(retryAfterMs / 60_000) });
  }
  return t(explanations[code] ?? `problem.${code}`, { detail });
}

export type KnownFieldError = readonly [RegExp, MessageKey, onlyOfField?: string];

// The server words its field errors in English. These are the ones that only it can find.
const knownFieldErrors: readonly KnownFieldError[] = [
  [/^is already taken/, "field.taken"],
  [/^was changed by someone else/, "field.crossed"],
  [/^is already the key/, "field.keyTaken"],
  [/^is wrong/, "field.wrongPassword"],
  [/^must be an http or https URL/, "field.webUrl"],
  [/^is a private or loopback/, "field.privateUrl"],
  [/^must be 2 to 64 letters/, "field.username"],
  [/^must be a user id of/, "people.hint"],
  [/^must be an IP address/, "blocks.badAddress"],
  [/^must be 1 to 64 visible ASCII/, "blocks.badDevice"],
  [/^must be one line/, "holders.oneLine"],
  [/^is (\d+) characters too long for an SMS/, "holders.longForSms"],
  [/^must be an address on a channel/, "holders.badAddress"],
  [/^must be an email address/, "checklist.badEmail"],
  [/^must be a mobile number in (.+)/, "checklist.badPhone"],
  [/^is not one that the shop ships to/, "address.excluded"],
  [/^is required, since shipping/, "address.needsRegion"],
  [/that is left to refund$/, "refund.amountOvertaken"],
  [/^is used twice/, "field.usedTwice"],
  [/^is below what is in use/, "problem.stock_in_use"],
  [/^needs a perOrder/, "fees.needsAmount"],
  [/^needs the campaign's tax/, "tax.neededByItem"],
  [/^names (".*"), which is listed already/, "regions.listedTwice"],
  [/^must either be excluded/, "regions.needsPrice"],
  [/^must not be before the end of the round/, "rounds.overlaps"],
  [/^must not be before the campaign opens/, "rounds.beforeOpening"],
  [/^must be before the campaign closes/, "rounds.afterClosing"],
  [/^takes what is released of (".*") over/, "rounds.overStock"],
  [/^must have released by now .* of (".*")$/, "rounds.underSold"],
  [/^names no item here: (".*")$/, "rounds.namesItem"],
  [/^cannot be combined with rounds/, "ballot.withRounds"],
  [/^must leave the draw before/, "ballot.drawsLate"],
  [/^must be in the future/, "ballot.closesInPast", "ballot.entriesCloseAt"],
  [/^can be added or removed only while/, "ballot.onlyInDraft"],
  [/^was fixed at publishing/, "ballot.fixed"],
  [/^must not be after the campaign closes/, "registration.closesLate"],
  [/^is already a code/, "cause.codeTaken"],
  [/^must have 1 to 64 characters besides/, "promo.badCode"],
  [/^must not be below the (\d+) uses/, "promo.belowUses"],
  [/^must be later than startsAt/, "promo.backward"],
  [/opensAt/, "field.backwardHours"],
  [/^must be <= /, "field.tooLarge"],
];

export function fieldMessage(message: string, field?: string): string {
  const ofKinds = Object.values(kinds).flatMap(({ fieldErrors = [] }) => fieldErrors);
  const known = [...ofKinds, ...knownFieldErrors].find(
    ([pattern, , only = field]) => only === field && pattern.test(message),
  );
  const [, number = ""] = known?.[0].exec(message) ?? [];
  return t(known?.[1] ?? "field.refused", { message, number });
}
