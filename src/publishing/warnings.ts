import type { Campaign } from "../domain/campaign.ts";
import type { Item } from "../domain/item.ts";
import { priceCauses } from "../payments/obstacles.ts";
import type { PaymentProvider } from "../payments/provider.ts";
import { limitCodes, limitWarnings } from "./limit-warnings.ts";
import { priceWarnings } from "./price-warnings.ts";

export const warningCodes = [...priceCauses, ...limitCodes] as const;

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
}

const checks: readonly ((publication: Publication) => Warning[])[] = [priceWarnings, limitWarnings];

export function warningsAbout(publication: Publication): Warning[] {
  return checks.flatMap((check) => check(publication));
}
