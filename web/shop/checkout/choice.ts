import type { Campaign } from "rushgate/client";
import type { TypedAddress } from "./address.ts";
import { type Draft, toOrder } from "./draft.ts";
import type { Compose } from "./purchase.ts";
import type { Line } from "./selection.ts";

/** What the shopper has chosen, in whatever form the campaign's kind keeps it. */
export interface Choice {
  /** The same array for as long as the choice is the same. */
  lines(): readonly Line[];
  reduceTo(lines: Line[]): void;
  /** Whether any units of this item will do, so that having fewer is a matter of counting. */
  isCounted(item: string): boolean;
  address(): TypedAddress;
  readonly compose: Compose;
}

export function choiceIn(draft: Draft, campaign: () => Campaign): Choice {
  return {
    lines: () => draft.lines,
    reduceTo(lines): void {
      draft.lines = lines;
    },
    isCounted: () => true,
    address: () => draft.address,
    compose: () => toOrder(campaign(), draft),
  };
}
