import type { FastifyRequest } from "fastify";
import type { Challenges, Use } from "../access/fairness/challenges/challenges.ts";
import type { SignInClient } from "../access/identity/sign-in-client.ts";
import type { ChallengeTerms } from "../core/fairness.ts";
import { Refused } from "../core/refusal.ts";
import { visitorOf } from "./visitor.ts";

const nobody = { userId: "", level: 0, tags: [] };

export function signInClientOf(request: FastifyRequest): SignInClient {
  const { device, address } = visitorOf(request, nobody);
  // Even a proxy that is not trusted tells people apart, and forging this gains no more than forging a device id.
  const [forwardedFor] = `${request.headers["x-forwarded-for"] ?? ""}`.split(",", 1);
  return { id: device ?? `${address} ${forwardedFor}`, device, address };
}

/** Checks a solution that was sent, and insists on one as `when` says. */
export async function challengedClientOf(
  request: FastifyRequest,
  challenges: Challenges,
  { when, now, ...use }: Use & { when?: ChallengeTerms["when"]; now: number },
): Promise<SignInClient> {
  const visitor = { ...visitorOf(request, nobody), ...use };
  const hasSolvedChallenge = visitor.solution !== undefined;
  const checked = hasSolvedChallenge ? "always" : when;
  const refusal = checked && (await challenges.check(checked, visitor, now));
  if (refusal) throw new Refused(refusal);
  return { ...signInClientOf(request), hasSolvedChallenge };
}
