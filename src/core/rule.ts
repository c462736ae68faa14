import type { Campaign } from "./campaign.ts";
import type { CampaignState } from "./campaign-state.ts";
import type { Change } from "./change.ts";
import type { KeyedRequest } from "./order.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import type { Line } from "./stock.ts";

/** What a rule may see: the campaign, the batch's time, randomness, and the rows that it asked for. */
export type State = Pick<
  CampaignState,
  | "campaign"
  | "now"
  | "stored"
  | "random"
  | "goods"
  | "reservations"
  | "seatMaps"
  | "standings"
  | "bids"
  | "bidRequests"
  | "bargains"
  | "bargainStarts"
  | "helps"
  | "helpers"
  | "draws"
  | "grants"
  | "hashing"
  | "items"
  | "itemKeys"
  | "orders"
  | "requests"
  | "holdings"
  | "confirmations"
  | "payments"
  | "refunds"
  | "announced"
>;

export interface Acceptance<Result> {
  readonly changes: readonly Change[];
  readonly result: Result;
}

/** A refusal that is itself written down, so that it can be given again. */
interface RecordedRefusal {
  readonly changes: readonly Change[];
  readonly refusal: Refusal;
}

export type Decision<Result> = Acceptance<Result> | RecordedRefusal | Refusal;

/** Adds changes to a decision, unless it is a refusal. */
export function withChanges<Made extends Decision<unknown>>(
  decision: Made,
  more: readonly Change[],
): Made {
  return isRefusal(decision) ? decision : { ...decision, changes: [...decision.changes, ...more] };
}

export interface Rule<Input, Result> {
  /** Calls `want` for each row that `decide` reads. Called again after each round of loading. */
  need(state: State, input: Input): void;
  decide(state: State, input: Input): Decision<Result>;
}

/** The stock that a request needs, so that the gate can refuse it once that is gone. At most one line for each item. */
export type Claim = readonly Line[];

export const noClaim: Claim = [];

/** A rule for what the crowd asks. Its requests carry a key, and pass the gate and the lane. */
export interface CrowdRule<Input extends KeyedRequest, Result> extends Rule<Input, Result> {
  claim(campaign: Campaign, input: Input): Claim;
  /** What a key that has already succeeded is answered. */
  recall(state: State, input: Input): Acceptance<Result> | Refusal | undefined;
}
