import type { Campaign, Instant } from "../../../core/campaign.ts";
import { setDetails } from "../../../core/change.ts";
import { newSeed } from "../../../core/hashing.ts";
import { hashing } from "../../../core/node-hashing.ts";
import { type Refusal, refuse, refuseField } from "../../../core/refusal.ts";
import { type Rule, withChanges } from "../../../core/rule.ts";
import type { CampaignEdit } from "../../../core/rules/campaign-rules.ts";
import type { BallotTerms } from "../../../core/selling-terms.ts";
import type { SellingState, SellingTypes } from "../types.ts";
import {
  ballotRank,
  ballotRanks,
  commitmentTo,
  firstRoundAfter,
  type RankKey,
} from "./ballot-proof.ts";
import type { EntryHead } from "./entry.ts";

const phases = ["open", "sealing", "beacon", "ranking", "telling", "done"] as const;

/** A ballot from its publishing on. The seed is secret until all entries are ranked. */
export interface Ballot extends RankKey {
  readonly commitment: string;
  readonly round: number | null;
  readonly phase: (typeof phases)[number];
  /** The position of the last entry that this phase has been through. */
  readonly after: number;
  /** How many entries the digest has taken in. */
  readonly count: number;
  readonly sealedAt: Instant | null;
  /**
   * For each item with far more entries than stock, the rank below which they are queued first. The
   * rest are queued as they are told, so that the winners need not wait for that.
   */
  readonly fronts?: readonly (readonly [item: string, rank: number])[] | undefined;
  /** The items whose front has run out. Their offers go on once the rest are queued. */
  readonly spent?: readonly string[] | undefined;
}

/** All who wait for the item with a lower rank than this are in its queue, once the ranking is over. */
export function frontOf(ballot: Ballot | undefined, item: string): number {
  return ballot?.fronts?.find(([key]) => key === item)?.[1] ?? Infinity;
}

/** Time to publish the digest before anyone can know the beacon. */
const sealingMs = 60_000;

export function hasReached({ phase }: Ballot, reached: Ballot["phase"]): boolean {
  return phases.indexOf(phase) >= phases.indexOf(reached);
}

/** From then on, nothing changes who is in the draw. */
export function drawTimeOf({ entriesCloseAt, reviewSeconds }: BallotTerms): Instant {
  return entriesCloseAt + reviewSeconds * 1000;
}

export function isInDraw(terms: BallotTerms, { list, leftAt }: EntryHead): boolean {
  return list === "ballot" && (leftAt ?? Infinity) >= drawTimeOf(terms);
}

/** A waiting list goes by arrival, behind all of a ballot. A ballot's entry has no rank before the draw. */
export function rankOf({ details }: Campaign<SellingTypes>, entry: EntryHead): number | null {
  if (entry.list === "waitlist") return ballotRanks + entry.position;
  const { ballot } = details;
  return ballot && hasReached(ballot, "ranking") ? ballotRank(hashing, ballot, entry.id) : null;
}

/** Publishing commits to the seed, and to the beacon's round. */
export function committingToBallot<Input, Result, Types extends SellingTypes>(
  setStatus: Rule<Input, Result, Types>,
): Rule<Input, Result, Types> {
  return {
    need: setStatus.need,
    decide(state, input) {
      const decision = setStatus.decide(state, input);
      const { campaign, now, random }: SellingState = state;
      const terms = campaign.ballot;
      if (!terms || campaign.status !== "draft" || !("result" in decision)) return decision;
      const seed = newSeed(random);
      const round = terms.beacon ? firstRoundAfter(drawTimeOf(terms) + sealingMs) : null;
      const commitment = commitmentTo(hashing, seed, round);
      const ballot: Ballot = {
        ...{ seed, round, commitment, digest: commitment, signature: null },
        ...{ phase: "open", after: 0, count: 0, sealedAt: null },
      };
      return (
        refusePastClose(terms, now) ?? withChanges(decision, [setDetails(campaign, { ballot })])
      );
    },
  };
}

/** What people were promised on entering stays as it was. */
export function keepingBallot<Result, Types extends SellingTypes>(
  editCampaign: Rule<CampaignEdit, Result, Types>,
): Rule<CampaignEdit, Result, Types> {
  return {
    need: editCampaign.need,
    decide: (state, edit) => refuseBallotEdit(state, edit) ?? editCampaign.decide(state, edit),
  };
}

function refuseBallotEdit(
  { campaign: { status, ballot: before }, now }: SellingState,
  { ballot: after = before }: CampaignEdit,
): Refusal | undefined {
  if (status === "draft" || after === before) return undefined;
  if (!before || !after)
    return refuseField("ballot", "can be added or removed only while the campaign is a draft");
  if (before.beacon !== after.beacon)
    return refuseField("ballot.beacon", "was fixed at publishing");
  const moved = (["entriesCloseAt", "reviewSeconds"] as const).find(
    (field) => before[field] !== after[field],
  );
  if (!moved) return undefined;
  if (before.beacon)
    return refuseField(`ballot.${moved}`, "was fixed at publishing, with the beacon's round");
  return now >= before.entriesCloseAt
    ? refuse("wrong_state", "Entries have closed, so the ballot's times cannot change.")
    : refusePastClose(after, now);
}

function refusePastClose({ entriesCloseAt }: BallotTerms, now: Instant): Refusal | undefined {
  return entriesCloseAt > now
    ? undefined
    : refuseField("ballot.entriesCloseAt", "must be in the future");
}
