import type { Campaign } from "../../../core/campaign.ts";
import type { Offered } from "../../../core/rules/checked-set-up.ts";
import type { BargainTypes } from "../types.ts";
import type { Curve, CutTerms } from "./cuts.ts";
import { defaultBargainLimits } from "./defaults.ts";

export interface BargainTerms {
  readonly curve: Curve | null;
  readonly helpsPerDay: number | null;
  readonly bargainsPerUser: number | null;
  readonly lifetimeSeconds: number;
  /** How long someone who has reached the floor has to pay. */
  readonly paymentSeconds: number;
  readonly buyEarly: boolean;
  readonly reserveStock: boolean;
  readonly requiresAddress: boolean;
}

const defaultBargainTerms: BargainTerms = {
  curve: null,
  ...defaultBargainLimits,
  lifetimeSeconds: 86_400,
  paymentSeconds: 86_400,
  buyEarly: false,
  reserveStock: false,
  requiresAddress: false,
};

export function bargainTermsOf({ rules }: Pick<Campaign<BargainTypes>, "rules">): BargainTerms {
  return { ...defaultBargainTerms, ...rules };
}

export function cutTermsOf(
  { price, details }: Offered<BargainTypes>,
  { curve }: BargainTerms,
): CutTerms {
  const { floorPrice = price, cuts = 0 } = details;
  return { startPrice: price, floorPrice, cuts, curve };
}
