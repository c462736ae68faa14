import type { Campaign, Item } from "rushgate/client";
import { now } from "../app/clock.ts";
import { t } from "../messages/translate.ts";
import { describeStock, shortageOf } from "./stock.ts";

type Round = Campaign["rounds"][number];
type Schedule = Pick<Campaign, "rounds" | "closesAt">;

// The counts of a new round reach the page a moment after it has opened.
const countsLagMs = 3000;

/** Without those that the campaign's own end calls off. */
export function roundsOf({ rounds, closesAt }: Schedule): Round[] {
  return rounds.filter(({ opensAt }) => !closesAt || Date.parse(opensAt) < Date.parse(closesAt));
}

export function comingRounds(campaign: Schedule): Round[] {
  return roundsOf(campaign).filter(({ opensAt }) => now.value < Date.parse(opensAt));
}

/** When a round next releases more of it. */
export function nextRelease(campaign: Schedule, { key, unreleased }: Item): string | undefined {
  if (!unreleased) return undefined;
  return comingRounds(campaign).find(({ release }) => Number(release[key]) > 0)?.opensAt;
}

/** In place of "Sold out", if more is to come. */
export function describeLater(campaign: Schedule, item: Item): string | undefined {
  const isLater = shortageOf(item) === "sold_out" && nextRelease(campaign, item);
  return isLater ? t("round.later") : undefined;
}

export function describeItem(campaign: Schedule, item: Item): string {
  return describeLater(campaign, item) ?? describeStock(item);
}

/** The round that has only just followed straight on another, so that the counts may be the last one's. */
export function freshRound({ rounds }: Schedule): Round | undefined {
  return rounds.find(({ opensAt }, at) => {
    const endedAt = Date.parse(rounds[at - 1]?.closesAt ?? "");
    return Date.parse(opensAt) <= now.value && now.value < endedAt + countsLagMs;
  });
}

/** An item that looks gone is taken to have that round's release, so that the first tap can order. */
export function withRelease(item: Item, round: Round | undefined): Item {
  const units = Math.min(Number(round?.release[item.key]) || 0, item.unreleased ?? 0);
  if (units === 0 || item.available > 0) return item;
  return { ...item, available: units, total: item.total + units };
}
