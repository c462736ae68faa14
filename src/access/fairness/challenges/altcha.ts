import { randomInt } from "node:crypto";
import { type Challenge, createChallenge, type Solution, verifySolution } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/sha";
import { sign } from "../../../runtime/secret-text.ts";
import { type ChallengeProvider, solutionLifeMs } from "./provider.ts";

/** Proof of work. A sender hashes between half of `work` times and all of it. */
export function altcha(secret: string, work: number): ChallengeProvider {
  // Without a key signature, some versions of the library accept a solution that took no work.
  const keysFor = (
    use: string,
  ): { hmacSignatureSecret: string; hmacKeySignatureSecret: string } => ({
    hmacSignatureSecret: sign(secret, "challenge", use),
    hmacKeySignatureSecret: sign(secret, "challenge key", use),
  });

  return {
    isHosted: false,

    async issue(use) {
      const challenge = await createChallenge({
        algorithm: "SHA-256",
        cost: 1,
        counter: randomInt(Math.floor(work / 2), work),
        deriveKey,
        expiresAt: new Date(Date.now() + solutionLifeMs),
        ...keysFor(use),
      });
      return { type: "altcha", challenge };
    },

    async verify(use, given) {
      const { challenge, solution } = given as { challenge: Challenge; solution: Solution };
      // It throws on what is malformed.
      const result = await verifySolution({
        challenge,
        solution,
        deriveKey,
        ...keysFor(use),
      }).catch(() => undefined);
      return result?.verified ? { id: challenge.parameters.nonce } : "wrong";
    },
  };
}
