import type { Campaign, Instant } from "../../core/campaign.ts";
import { CounterSet } from "../../core/counters.ts";
import type { Item } from "../../core/item.ts";
import { type Refusal, refuse, refuseItem } from "../../core/refusal.ts";
import type { Acceptance, Decision, Rule } from "../../core/rule.ts";
import { allItems, needAllItems } from "../../core/rules/checked-set-up.ts";
import type { Line } from "../../core/stock.ts";
import { covers, findCode, lotOf, type PromoCode, refuseUsedUp } from "./promo-codes.ts";
import type { SellingState, SellingTypes } from "./types.ts";

export interface CodeRequest {
  readonly userId: string;
  readonly promoCode?: string | undefined;
}

export type NotTaken = Exclude<Decision<never>, Acceptance<never>>;

const guessesAllowed = 10;
const guessWindowMs = 15 * 60_000;

/** By person, and not by address, so that one guesser turns away nobody else. */
const guesses = new CounterSet("guesses:", { count: 0, until: 0 });

export function needCode(state: SellingState, { userId, promoCode }: CodeRequest): void {
  if (promoCode === undefined) return;
  state.tables.promoCodes.want(promoCode);
  guesses.need(state, userId);
}

/** The code, if it can be used now. One that nobody was given counts as a guess. */
function usableCode(
  state: SellingState,
  userId: string,
  typed: string,
): { found: PromoCode } | NotTaken {
  const { campaign, now } = state;
  const kept = guesses.read(state, userId);
  const { count, until } = now < kept.until ? kept : { count: 0, until: now + guessWindowMs };
  if (count >= guessesAllowed) {
    const retryAfterSeconds = Math.ceil((until - now) / 1000);
    const detail = `Too many wrong codes. Try again in ${retryAfterSeconds} s.`;
    return { ...refuse("rate_limited", detail), retryAfterSeconds };
  }
  const found = findCode(state, typed);
  if (!found) {
    const changes = [guesses.save(userId, { count: count + 1, until })];
    return {
      changes,
      refusal: because("unknown", refuse("invalid_code", "There is no such code.")),
    };
  }
  if (now < (found.startsAt ?? 0))
    return because("early", refuse("invalid_code", "The code cannot be used yet."));
  if (now >= (found.endsAt ?? Infinity) || lotOf(campaign, found)?.isEnded)
    return because("ended", refuse("invalid_code", "The code has ended."));
  const usedUp = refuseUsedUp(found);
  return usedUp ? because("used_up", usedUp) : { found };
}

export function isPresale({ requiresCode, requiresCodeUntil }: Campaign, now: Instant): boolean {
  return requiresCode && now < (requiresCodeUntil ?? Infinity);
}

/** The request's code, if it has one, provided that it fits the lines and unlocks all that is locked. */
export function codeFor(
  state: SellingState,
  { userId, promoCode }: CodeRequest,
  lines: readonly Line[],
): { found: PromoCode | undefined } | NotTaken {
  const read =
    promoCode === undefined ? { found: undefined } : usableCode(state, userId, promoCode);
  if (!("found" in read)) return read;
  const { found } = read;
  const isAllLocked = isPresale(state.campaign, state.now);
  const locked = lines.find(
    ({ item }) =>
      (isAllLocked || state.items.peek(item)?.hidden) && !(found?.unlocks && covers(found, item)),
  );
  // Whoever asks for a seat must not learn the key of its hidden tier.
  if (locked)
    return state.items.peek(locked.item)?.hidden
      ? refuse("code_required")
      : refuseItem("code_required", locked.item);
  return found && lines.length > 0 && !lines.some(({ item }) => covers(found, item))
    ? because("other_items", refuse("invalid_code", "The code is for other items."))
    : read;
}

export const codeFaults = ["unknown", "early", "ended", "used_up", "other_items"] as const;

function because(codeFault: (typeof codeFaults)[number], refusal: Refusal): Refusal {
  return { ...refusal, more: { codeFault } };
}

/** Says what a code would do, and uses nothing. */
export const checkCode: Rule<
  Required<CodeRequest> & { readonly promoCode: string },
  { terms: PromoCode; unlocked: Item[] },
  SellingTypes
> = {
  need(state, request): void {
    needCode(state, request);
    if (state.tables.promoCodes.peek(request.promoCode)?.unlocks) needAllItems(state);
  },
  decide(state, { userId, promoCode }) {
    const read = usableCode(state, userId, promoCode);
    if (!("found" in read)) return read;
    const terms = read.found;
    const items = terms.unlocks ? allItems(state) : [];
    return {
      changes: [],
      result: { terms, unlocked: items.filter(({ key, hidden }) => hidden && covers(terms, key)) },
    };
  },
};
