import type { Campaign, Instant } from "../../core/campaign.ts";
import type { Change } from "../../core/change.ts";
import { exceeds } from "../../core/limits.ts";
import type { Discount } from "../../core/pricing/price.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import type { SellingState, SellingTypes } from "./types.ts";

/** What a code does, and when. */
export interface CodeTerms {
  readonly amountOff: number | null;
  readonly ppmOff: number | null;
  readonly unlocks: boolean;
  readonly startsAt: Instant | null;
  readonly endsAt: Instant | null;
  /** The keys of the items that it discounts or unlocks. Null: all. */
  readonly items: readonly string[] | null;
}

export interface NewPromoCode extends CodeTerms {
  /** In its plain form. */
  readonly code: string;
  readonly maxUses: number | null;
}

export interface PromoCode extends NewPromoCode {
  /** 0 for a code that was typed. */
  readonly lot: number;
  /** Orders typed codes. 0 in a lot. */
  readonly position: number;
  readonly uses: number;
}

/** Codes that were generated or imported together. */
export interface CodeLot {
  readonly id: number;
  readonly name: string;
  readonly count: number;
  readonly createdAt: Instant;
  readonly isEnded: boolean;
  /** The idempotency key that made it. It is kept here so that it is checked under the campaign's lock. */
  readonly key?: { readonly id: string; readonly digest: string } | undefined;
}

export const noCodeTerms: CodeTerms = {
  amountOff: null,
  ppmOff: null,
  unlocks: false,
  startsAt: null,
  endsAt: null,
  items: null,
};

export function lotOf(
  { details }: Campaign<SellingTypes>,
  { lot }: Pick<PromoCode, "lot">,
): CodeLot | undefined {
  return details.codeLots?.find(({ id }) => id === lot);
}

/** The rows of a lot that was never finished are as if they were not there. */
export function isKnownCode(campaign: Campaign, code: Pick<PromoCode, "lot">): boolean {
  return code.lot === 0 || lotOf(campaign, code) !== undefined;
}

export function findCode({ campaign, tables }: SellingState, code: string): PromoCode | undefined {
  const found = tables.promoCodes.find(code);
  return found && isKnownCode(campaign, found) ? found : undefined;
}

export function countUse(state: SellingState, code: string | undefined, step: 1 | -1): Change[] {
  if (code === undefined) return [];
  const before = state.tables.promoCodes.get(code);
  return [state.tables.promoCodes.save({ ...before, uses: before.uses + step })];
}

export function refuseUsedUp({ uses, maxUses }: PromoCode): Refusal | undefined {
  return exceeds(uses + 1, maxUses)
    ? refuse("invalid_code", "The code has been used up.")
    : undefined;
}

export function discountOf({ code, amountOff, ppmOff, items }: PromoCode): Discount | undefined {
  return amountOff || ppmOff ? { name: code, amountOff, ppmOff, items } : undefined;
}

export function covers({ items }: CodeTerms, item: string): boolean {
  return items?.includes(item) ?? true;
}
