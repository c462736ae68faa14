import { type FairnessTerms, noFairnessTerms } from "./fairness.ts";
import type { History } from "./history.ts";
import type { KindTypes } from "./kind-types.ts";
import { type Refusal, refuse, refuseField } from "./refusal.ts";
import { roundAt } from "./rounds.ts";
import { noSellingTerms, type SellingTerms } from "./selling-terms.ts";

/** Milliseconds since the epoch. */
export type Instant = number;

export const campaignStatuses = ["draft", "published", "paused", "closed"] as const;
export type CampaignStatus = (typeof campaignStatuses)[number];

export interface RateLimits {
  readonly userPerSecond: number;
  readonly ipPerSecond: number;
}

/** What an operator sets. */
export interface CampaignTerms<Types extends KindTypes = KindTypes>
  extends FairnessTerms,
    SellingTerms {
  readonly title: string;
  readonly description: string;
  /** Ids of uploaded pictures. The first is the cover. */
  readonly pictures: readonly string[];
  /** The group that it belongs to, for a kind that groups its campaigns. */
  readonly showId: string | null;
  readonly currency: string;
  readonly timeZone: string;
  readonly opensAt: Instant | null;
  readonly closesAt: Instant | null;
  readonly holdSeconds: number;
  readonly perUserLimit: number | null;
  readonly rateLimits: RateLimits;
  /** Settings that only the campaign's kind understands. */
  readonly rules: Readonly<Types["rules"]>;
}

export interface Campaign<Types extends KindTypes = KindTypes> extends CampaignTerms<Types> {
  readonly id: string;
  readonly kind: string;
  readonly status: CampaignStatus;
  readonly createdAt: Instant;
  /** A cancelled campaign is closed, and its orders are refunded. */
  readonly cancelledAt: Instant | null;
  /** When an operator archived it. Shoppers see no difference. */
  readonly archivedAt: Instant | null;
  /** For a hidden, throwaway copy: the campaign that it is a copy of. */
  readonly rehearsalOf: string | null;
  /** The kind's own state. Unlike `rules`, it is never shown or copied as it is. */
  readonly details: Readonly<Types["details"]>;
  /** When the last wait for unpaid holds ends. After that, orders skip loading the counter. */
  readonly coolUntil: Instant | null;
  /** When it next has work of its own to do, as at the start of a round. */
  readonly dueAt: Instant | null;
  /** When its ballot was drawn. */
  readonly drawnAt: Instant | null;
  /** Goes up with each change, so it puts rows in the order in which they were committed. */
  readonly version: number;
  /** Caches check this as well as the version, since a version can be used again after a failover. */
  readonly history: History;
  readonly ledgerLength: number;
  readonly itemCount: number;
}

export const defaultTerms = {
  ...noFairnessTerms,
  ...noSellingTerms,
  description: "",
  pictures: [],
  showId: null,
  opensAt: null,
  closesAt: null,
  holdSeconds: 300,
  perUserLimit: 1,
  rateLimits: { userPerSecond: 5, ipPerSecond: 200 },
  rules: {},
} as const satisfies Partial<CampaignTerms>;

export type Hours = Pick<Campaign, "status" | "opensAt" | "closesAt">;

type Schedule = Hours & Partial<Pick<Campaign, "rounds">>;

/** With rounds, it opens with the one that is on or next, and closes with the last. */
export function hoursAt(schedule: Schedule, now: Instant): Hours {
  const { status, closesAt, rounds = [] } = schedule;
  const last = rounds.at(-1);
  if (!last) return schedule;
  const { opensAt } = roundAt(rounds, now) ?? last;
  return { status, opensAt, closesAt: Math.min(closesAt ?? last.closesAt, last.closesAt) };
}

export function refuseUnlessOpen(schedule: Schedule, now: Instant): Refusal | undefined {
  const hours = hoursAt(schedule, now);
  if (hours.status === "draft") return refuse("not_found");
  if (hours.status === "closed") return refuse("closed");
  if (hours.closesAt !== null && now >= hours.closesAt) return refuse("closed");
  if (hours.status === "paused") return refuse("paused");
  if (hours.opensAt !== null && now < hours.opensAt) return refuse("not_open");
  return undefined;
}

export function isBeforeDraw({ ballot, drawnAt }: Campaign): boolean {
  return ballot !== null && drawnAt === null;
}

export function refuseBackwardHours({ opensAt, closesAt }: CampaignTerms): Refusal | undefined {
  return opensAt !== null && closesAt !== null && closesAt <= opensAt
    ? refuseField("closesAt", "must be later than opensAt")
    : undefined;
}
