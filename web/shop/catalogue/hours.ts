import type { Campaign, CampaignSummary } from "rushgate/client";
import { dateTime } from "../../shared/format.ts";
import { hoursOf, phaseOf, unlessCalledOff } from "../../shared/phase.ts";
import { now } from "../app/clock.ts";
import { t } from "../messages/translate.ts";

export function hasEnded(campaign: Campaign | CampaignSummary): boolean {
  return phaseOf(campaign, now.value) === "ended";
}

/** When it opens and ends, for a `FactList`. */
export function hourFacts(campaign: Campaign): [string, string | null][] {
  const describe = (planned: string | null): string | null => {
    const time = unlessCalledOff(campaign, planned, now.value);
    return time && dateTime(time, campaign.timeZone);
  };
  const { closesAt } = hoursOf(campaign, Number.POSITIVE_INFINITY);
  return [
    [t("sale.opens"), describe(hoursOf(campaign, 0).opensAt)],
    [t(hasEnded(campaign) ? "sale.closed" : "sale.closes"), describe(closesAt)],
  ];
}
