import type { Item } from "../../../core/item.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import type { DrawTypes } from "../types.ts";
import { prizeOf, savePrize } from "./prize.ts";

interface LeftOver {
  readonly item: string;
  /** How many the prize had issued when the rest were found to be left over. */
  readonly codesIssued: number;
}

/** A closed draw can still give prizes. That ends before another draw takes its leftover codes. */
export const releaseCodes: Rule<LeftOver, null, DrawTypes> = {
  need(state, { item }): void {
    state.items.want(item);
  },
  decide(state, input) {
    const item = state.items.get(input.item);
    return prizeOf(item).codesIssued === input.codesIssued
      ? { changes: [savePrize(item, { hasReleasedCodes: true })], result: null }
      : refuse("busy", "Another draw issued a code meanwhile. Send the file again.");
  },
};

export function refuseReleasedCodes(item: Item): Refusal | undefined {
  return prizeOf(item).hasReleasedCodes
    ? refuse("wrong_state", "This prize's leftover codes were imported into another draw.")
    : undefined;
}
