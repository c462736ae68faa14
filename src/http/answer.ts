import type { FastifyReply } from "fastify";
import { isRefusal, type Refusal, Refused, refuse } from "../core/refusal.ts";
import type { Outcome } from "../engine/outcome.ts";
import { internalError, sendProblem } from "./problem.ts";

export function found<Value>(value: Value | undefined, noun: string): Value {
  if (value === undefined) throw new Refused(refuse("not_found", `There is no such ${noun}.`));
  return value;
}

export function accepted<Value extends object>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Refused(value);
  return value;
}

const unknownOutcome = refuse(
  "busy",
  "It is not known whether this took effect. Look, then try again.",
);

/** The result of a call that has no idempotency key, and so cannot answer 202. */
export function resultOf<Result>(outcome: Outcome<Result>): Result {
  if (outcome === "broken") throw new Error("The command failed.");
  if (outcome === "undecided") throw new Refused(unknownOutcome);
  if ("refusal" in outcome) throw new Refused(outcome.refusal);
  return outcome.result;
}

/** Answers a call that has an idempotency key. A result that is JSON text already needs no `present`. */
export function sendKeyed<Result>(
  reply: FastifyReply,
  outcome: Outcome<Result> | Promise<Outcome<Result>>,
  present: (result: Result) => unknown = (result) => result,
): void {
  // Even a refusal waits until the others of its turn are decided. Writing them all together is a sixth quicker.
  Promise.resolve(outcome)
    .then((settled) => sendOutcome(reply, settled, present))
    .catch((error) => reply.send(error));
}

function sendOutcome<Result>(
  reply: FastifyReply,
  outcome: Outcome<Result>,
  present: (result: Result) => unknown,
): void {
  if (outcome === "undecided") {
    reply.code(202).header("retry-after", "1").send({ status: "pending" });
  } else if (outcome === "broken") {
    sendProblem(reply, internalError);
  } else if ("refusal" in outcome) {
    sendProblem(reply, outcome.refusal);
  } else {
    reply.code(201).type("application/json; charset=utf-8").send(present(outcome.result));
  }
}
