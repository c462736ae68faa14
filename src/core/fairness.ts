import { type Refusal, refuse } from "./refusal.ts";

export const subjects = ["user", "device", "address"] as const;
export type Subject = (typeof subjects)[number];

export interface RoomTerms {
  readonly admitPerSecond: number;
  readonly passSeconds: number;
  /** The most unused passes, for each unit that is available. */
  readonly passesPerUnit: number;
  /** During a pass's first seconds, there are no more such new passes than available units. */
  readonly headStartSeconds: number;
}

export const defaultRoomTerms = { passSeconds: 120, passesPerUnit: 2, headStartSeconds: 10 };

export interface ChallengeTerms {
  readonly when: "always" | "on_signals";
  /** All of them, if left out. */
  readonly actions?: readonly string[];
}

export interface RateRule {
  readonly action: string;
  readonly subject: Subject;
  readonly count: number;
  readonly seconds: number;
}

interface Caps {
  readonly perDevice?: number;
  readonly perAddress?: number;
}

interface Eligibility {
  /** Any one of them will do. */
  readonly tags?: readonly string[];
  readonly minLevel?: number;
  /** From then on, everybody is eligible. */
  readonly until?: string;
}

/** An edit replaces each of these as a whole. */
export interface FairnessTerms {
  readonly waitingRoom: RoomTerms | null;
  readonly challenge: ChallengeTerms | null;
  readonly rateRules: readonly RateRule[];
  readonly caps: Caps | null;
  readonly eligibility: Eligibility | null;
}

export const noFairnessTerms = {
  waitingRoom: null,
  challenge: null,
  rateRules: [],
  caps: null,
  eligibility: null,
} as const satisfies FairnessTerms;

export function fairnessTermsOf(terms: FairnessTerms): FairnessTerms {
  const { waitingRoom, challenge, rateRules, caps, eligibility } = terms;
  return { waitingRoom, challenge, rateRules, caps, eligibility };
}

export function refuseIneligible(
  { eligibility }: FairnessTerms,
  person: { readonly level: number; readonly tags: readonly string[] },
  now: number,
): Refusal | undefined {
  if (!eligibility) return undefined;
  const { tags, minLevel = -Infinity, until } = eligibility;
  const hasTag = !tags || tags.some((tag) => person.tags.includes(tag));
  if (hasTag && person.level >= minLevel) return undefined;
  if (until === undefined) return refuse("not_eligible");
  return now < Date.parse(until)
    ? {
        ...refuse("not_eligible", "This is a presale. It opens to everyone later."),
        more: { until },
      }
    : undefined;
}

export const roomStates = ["before", "admitting", "paused", "sold_out", "closed"] as const;
