import type { Campaign } from "./campaign.ts";

/** The rules that the shared commands read, for the kinds that sell things. */
export interface SaleTerms {
  readonly requiresAddress?: boolean;
  readonly unpaidHolds?: number | null;
  readonly shopperRefunds?: boolean;
  readonly shopperRefundsUntil?: string | null;
}

export function saleTermsOf({ rules }: Campaign): SaleTerms {
  return rules;
}
