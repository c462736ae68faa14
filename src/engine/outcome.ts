import type { Answer } from "../core/command.ts";
import { type Refusal, refuse } from "../core/refusal.ts";

/**
 * What became of a command. `undecided` is not a no: it may have succeeded, or may yet.
 * `broken` is a fault in Rushgate or in its data, and changed nothing.
 */
export type Outcome<Result = unknown> = Answer<Result> | "undecided" | "broken";

export const busy = { refusal: refuse("busy"), isOutage: true } as const;

/** Whether the store could not take it. A command that came too late is refused with the same code. */
export function isBusy(outcome: Outcome | undefined): boolean {
  return typeof outcome === "object" && "isOutage" in outcome;
}

export function isSuccess<Result>(
  outcome: Outcome<Result>,
): outcome is Extract<Answer<Result>, { result: unknown }> {
  return typeof outcome === "object" && "result" in outcome;
}

export function refusalOf(outcome: Outcome): Refusal | undefined {
  return typeof outcome === "object" && "refusal" in outcome ? outcome.refusal : undefined;
}

/** If so, a repeat of the command must be allowed to reach the store. */
export function mayHaveSucceeded(outcome: Outcome): boolean {
  return outcome === "undecided" || isSuccess(outcome);
}
