import { type Admission, admit, needAdmission } from "./admission.ts";
import type { Instant } from "./campaign.ts";
import type { CampaignState } from "./campaign-state.ts";
import type { KeyedRequest } from "./order.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { type AnyRule, type Decision, findRule, type Rule, withChanges } from "./rule.ts";

export interface Command {
  readonly type: string;
  readonly input: unknown;
  /** From this time on, a repeat still gets its stored result, and a new command gets `busy`. */
  readonly deadline?: Instant;
  /** It is decided, and nothing is changed. */
  readonly isDryRun?: boolean;
  /** A refusal from an earlier check. It applies unless the idempotency key has already succeeded. */
  readonly pendingRefusal?: Refusal | undefined;
  readonly admission?: Admission | undefined;
  readonly requestId?: string | undefined;
}

export type Answer<Result = unknown> =
  { readonly result: Result; readonly hasSpentPass?: true } | { readonly refusal: Refusal };

export function needForCommand(state: CampaignState, { type, input, admission }: Command): void {
  if (admission) needAdmission(state, admission);
  findRule(state.kind, type)?.need(state, input);
}

/** Decides one command and applies its changes, so that the next command sees them. */
export function runCommand(state: CampaignState, command: Command): Answer {
  const decision = decide(state, command);
  if (isRefusal(decision)) return { refusal: decision };
  state.requestId = command.requestId ?? null;
  if (!command.isDryRun) for (const change of decision.changes) state.apply(change);
  if ("refusal" in decision) return { refusal: decision.refusal };
  // A repeated request changes nothing, so it does not use up the pass.
  const hasSpentPass = command.admission?.passEndsAt !== undefined && decision.changes.length > 0;
  return hasSpentPass ? { result: decision.result, hasSpentPass } : { result: decision.result };
}

function decide(state: CampaignState, command: Command): Decision<unknown> {
  const { kind } = state;
  const rule = findRule(kind, command.type);
  if (!rule) return refuse("wrong_state", `A ${kind.name} campaign does not allow this.`);
  const isLate = command.deadline !== undefined && state.now >= command.deadline;
  return (
    rule.recall?.(state, command.input as KeyedRequest) ??
    command.pendingRefusal ??
    (isLate ? refuse("busy") : decideAdmitted(state, rule, command))
  );
}

function decideAdmitted(
  state: CampaignState,
  rule: AnyRule,
  { input, admission }: Command,
): Decision<unknown> {
  if (!admission) return rule.decide(state, input);
  const counted = admit(state, admission);
  if (isRefusal(counted)) return counted;
  const decision = rule.decide(state, input);
  return "result" in decision ? withChanges(decision, counted) : decision;
}

/** A command that is made now and sent later. */
export interface PreparedCommand {
  readonly rule: Rule<never, unknown>;
  readonly input: never;
}

export function prepare<Input>(rule: Rule<Input, unknown>, input: NoInfer<Input>): PreparedCommand {
  return { rule, input } as PreparedCommand;
}
