import type { Campaign } from "../../core/campaign.ts";
import type { Item } from "../../core/item.ts";
import type { KindName } from "../../core/kinds.ts";
import { prizeWarnings } from "../../kinds/draw/prize-warnings.ts";
import { tierWarnings } from "../../kinds/ticketing/tier-warnings.ts";
import { priceCauses } from "../../payments/obstacles.ts";
import type { PaymentProvider } from "../../payments/provider.ts";
import { limitCodes, limitWarnings } from "./limit-warnings.ts";
import { priceWarnings } from "./price-warnings.ts";
import { itemsMissing, stockWarnings } from "./stock-warnings.ts";

export const warningCodes = [
  ...priceCauses,
  ...limitCodes,
  "no_way_to_pay",
  "no_items",
  "no_stock",
  "no_seats",
  "no_codes",
] as const;

/** Something that does not stop a campaign being published, but that its operator should know first. */
export interface Warning {
  readonly code: (typeof warningCodes)[number];
  readonly detail: string;
  readonly item?: string;
  readonly provider?: string;
  readonly amount?: number;
}

export interface Publication {
  readonly campaign: Campaign;
  readonly items: readonly Item[];
  readonly providers: readonly PaymentProvider[];
  /** The shop's, which an unpaid order shows as the way to pay. */
  readonly contact: string;
}

const checks: Record<KindName, readonly ((publication: Publication) => Warning[])[]> = {
  sale: [priceWarnings, itemsMissing, stockWarnings],
  ticketing: [priceWarnings, itemsMissing, tierWarnings],
  // A board may open empty, and takes no money.
  tasks: [limitWarnings],
  bargain: [priceWarnings, itemsMissing, stockWarnings, limitWarnings],
  draw: [itemsMissing, prizeWarnings, limitWarnings],
};

export function warningsAbout(publication: Publication): Warning[] {
  return checks[publication.campaign.kind as KindName].flatMap((check) => check(publication));
}
