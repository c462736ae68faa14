import type { Outcome } from "../outcome.ts";
import { answerWaitMs } from "./gate.ts";

export type Waiter = (outcome: Outcome) => void;

/** Resolves with the first outcome given to the waiter, or with `undecided` on a timeout. */
export function awaitOutcome(enlist: (waiter: Waiter) => void): Promise<Outcome> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, answerWaitMs, "undecided");
    enlist((outcome) => {
      clearTimeout(timer);
      resolve(outcome);
    });
  });
}
