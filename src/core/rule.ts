import type { Campaign } from "./campaign.ts";
import type { CampaignState } from "./campaign-state.ts";
import type { Change } from "./change.ts";
import type { Item } from "./item.ts";
import type { Rulebook } from "./kind.ts";
import type { KindTypes } from "./kind-types.ts";
import type { Loaded } from "./loaded.ts";
import type { KeyedRequest, Order } from "./order.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import type { Line } from "./stock.ts";

/** What a rule may see: the campaign, the batch's time, randomness, and the rows that it asked for. */
export interface State<Types extends KindTypes = KindTypes>
  extends Pick<
    CampaignState,
    | "now"
    | "random"
    | "goods"
    | "reservations"
    | "counters"
    | "itemKeys"
    | "requests"
    | "holdings"
    | "confirmations"
    | "payments"
    | "refunds"
    | "announced"
  > {
  readonly campaign: Campaign<Types>;
  /** The campaign as it was when locked. */
  readonly stored: Campaign<Types>;
  readonly items: Loaded<Item<Types>>;
  readonly orders: Loaded<Order<Types>>;
  readonly tables: Types["tables"];
}

export interface Acceptance<Result> {
  readonly changes: readonly Change[];
  readonly result: Result;
}

/** A refusal that is stored, so that a repeated request gets the same one. */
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

export interface Rule<Input, Result, Types extends KindTypes = KindTypes> {
  /** Calls `want` for each row that `decide` reads. Called again after each round of loading. */
  need(state: State<Types>, input: Input): void;
  decide(state: State<Types>, input: Input): Decision<Result>;
}

/** A kind's own version of a shared rule. */
export type RuleLike<Shared, Types extends KindTypes> =
  Shared extends Rule<infer Input, infer Result> ? Rule<Input, Result, Types> : never;

export type InputOf<Each> = Each extends Rule<infer Input, unknown> ? Input : never;

/** How admission control treats a crowd command. */
export interface AccessPolicy {
  /** Its name in challenges, rate rules and caps. */
  readonly action: string;
  /** In a waiting room: whether it needs a pass, and whether a success uses that up. */
  readonly pass: "spent" | "shown" | "none";
  /** What a silently blocked sender gets. With `void`, the rule runs with `isVoid` in its input. */
  readonly silentBlock: "all_held" | "blocked" | "void";
}

/** A rule for what the crowd asks. Its requests carry a key, and pass the gate and the lane. */
export interface CrowdRule<Input extends KeyedRequest, Result, Types extends KindTypes = KindTypes>
  extends Rule<Input, Result, Types> {
  readonly access: AccessPolicy;
  /** The stock that a request needs, so that the gate can refuse it once that is gone. At most one line for each item. */
  stockNeeded(campaign: Campaign<Types>, input: Input): readonly Line[];
  /** The stored answer, if this idempotency key has already succeeded. */
  recall(state: State<Types>, input: Input): Acceptance<Result> | Refusal | undefined;
}

export type AnyRule = Rule<unknown, unknown> & Partial<CrowdRule<KeyedRequest, unknown>>;

export function findRule({ commands }: Rulebook, name: string): AnyRule | undefined {
  return commands[name];
}

/** What the crowd can do in a kind of campaign. */
export function actionsOf(kind: Rulebook): string[] {
  return [
    ...new Set(
      Object.keys(kind.commands).flatMap((name) => findRule(kind, name)?.access?.action ?? []),
    ),
  ];
}
