import type { Answer, CampaignSummary, Item } from "rushgate/client";
import { phaseOf } from "../../shared/phase.ts";
import { api } from "../api/client.ts";

export type FullCampaign = Answer<"getCampaignInFull">;
export type Stock = CampaignSummary["stock"];

export const maxStock = 1_000_000_000;

export const maxHoldSeconds = 365 * 86_400;

export const stockStates = ["available", "held", "sold"] as const;

/** Charts draw on a canvas, which cannot read CSS variables. */
export const stockStateColours = {
  available: "#b9c6de",
  held: "#e3a22f",
  sold: "#2456c4",
} as const;

export function hasEnded(campaign: Parameters<typeof phaseOf>[0]): boolean {
  return phaseOf(campaign, api.clock.now()) === "ended";
}

/** Stock that is left after the end is available to nobody. */
export function stockLabel(
  campaign: FullCampaign,
  state: keyof Stock,
): `stock.${keyof Stock | "notTaken"}` {
  return state === "available" && hasEnded(campaign) ? "stock.notTaken" : `stock.${state}`;
}

export function itemNameIn({ items }: FullCampaign, key: string): string {
  return items.find((item) => item.key === key)?.name ?? key;
}

export function stockOf(items: readonly Item[]): Stock {
  const sum = (counter: keyof Stock): number =>
    items.reduce((units, item) => units + item[counter], 0);
  return { total: sum("total"), available: sum("available"), held: sum("held"), sold: sum("sold") };
}
