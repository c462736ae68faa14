import type { Problem } from "rushgate/client";
import { secondsUntil } from "../../app/clock.ts";
import { explain } from "../../messages/translate.ts";
import { roughWait } from "../../messages/wording.ts";
import { say } from "./messages.ts";

/** A refusal in a worker's words, since the usual ones speak of sales and stock. */
export function explainToWorker(problem: Problem): string {
  const { code, item, why, until } = problem;
  const wait = roughWait(Math.max(1, until ? secondsUntil(Date.parse(until)) : 0));
  switch (code) {
    case "sold_out":
    case "all_held":
      return say("refusal.taken");
    case "not_eligible":
      return why === "tags" || why === "dropped" || why === "cool_down"
        ? say(`refusal.${why}`, { wait })
        : explain(problem);
    case "not_open":
      return until ? say("refusal.headStart", { wait }) : say("refusal.notOpen");
    case "paused":
      return say("refusal.paused");
    case "closed":
      return say(item ? "refusal.over" : "refusal.closed");
    case "limit_reached":
      return say(item ? "refusal.placed" : "refusal.cap");
    case "key_reused":
      return say("refusal.placed");
    case "wrong_amount":
      return say("refusal.reward");
    case "wrong_state":
      return say("refusal.changed");
    case "pending":
      return say("refusal.unanswered");
    default:
      return explain(problem);
  }
}

export function explainToBidder(problem: Problem): string {
  if (problem.code === "limit_reached") return say("refusal.bids");
  // The page checked the amount, so the reward must have been lowered since.
  return problem.code === "invalid_request" ? say("refusal.reward") : explainToWorker(problem);
}

/** Whether the refusal means that nobody can have the task now. */
export function isTaskGone({ code, item }: Problem): boolean {
  return ["sold_out", "all_held", "not_found"].includes(code) || (code === "closed" && !!item);
}

/** Shows a refusal, or with no words clears it. Not an event: its card may be gone by then. */
export type Report = (words?: string, cause?: Problem) => void;
