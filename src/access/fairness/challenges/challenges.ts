import type { Instant } from "../../../core/campaign.ts";
import type { ChallengeTerms } from "../../../core/fairness.ts";
import { type Refusal, refuse } from "../../../core/refusal.ts";
import { neighbourhoodOf } from "../address-ranges.ts";
import { crowdWindow, refuseForNow } from "../rate-rules.ts";
import type { RequestSource } from "../visitor.ts";
import type { WaitingRoomStore } from "../waiting-room-store.ts";
import { type ChallengeProvider, type Puzzle, solutionLifeMs } from "./provider.ts";

/** What a solution is good for. `scope` is a campaign's id, `sign-in` or `console`. */
export interface Use {
  readonly scope: string;
  readonly action: string;
  readonly userId: string;
}

const burst = { count: 10, ms: 10_000 };
const accountsOnDevice = { count: 3, ms: 3_600_000 };
const accountsInRange = { count: 30, ms: 3_600_000 };

/** A node whose clock is behind accepts a solution for that much longer. */
const spentForMs = solutionLifeMs + 180_000;

const wrongSolution = refuse(
  "challenge_required",
  "The solution is wrong, expired or used. Solve a new challenge.",
);

export class Challenges {
  readonly #challenger: ChallengeProvider;
  readonly #memory: WaitingRoomStore;

  constructor(challenger: ChallengeProvider, memory: WaitingRoomStore) {
    this.#challenger = challenger;
    this.#memory = memory;
  }

  issue(use: Use): Promise<Puzzle> {
    return this.#challenger.issue(spell(use));
  }

  /** If a challenge is required, verifies the solution and marks it as used. */
  async check(
    when: ChallengeTerms["when"],
    request: Use & RequestSource & { readonly solution: string | undefined },
    now: Instant,
  ): Promise<Refusal | undefined> {
    if (when === "on_signals" && !(await this.#looksScripted(request, now))) return undefined;
    if (request.solution === undefined) return refuse("challenge_required");
    const waitMs = this.#challenger.isHosted ? await this.#countHostedCheck(request, now) : 0;
    if (waitMs > 0) return refuseForNow(waitMs);
    const verdict = await this.#challenger.verify(spell(request), decode(request.solution));
    if (verdict === "unknown")
      return refuse("busy", "The solution could not be checked. Try again.");
    return verdict !== "wrong" && (await this.#memory.spend(verdict.id, spentForMs))
      ? undefined
      : wrongSolution;
  }

  #countHostedCheck({ userId, address }: RequestSource, now: Instant): Promise<number> {
    const windows = [{ name: `user:${userId}`, count: 30, ms: 60_000 }, crowdWindow(address)];
    return this.#memory.count("solutions", windows, now);
  }

  async #looksScripted(
    { scope, userId, device, address }: Use & RequestSource,
    now: Instant,
  ): Promise<boolean> {
    if (device === undefined) return true;
    const groups = [
      { name: `device:${device}`, ...accountsOnDevice },
      { name: `range:${neighbourhoodOf(address)}`, ...accountsInRange },
    ];
    const [waitMs, isCrowded] = await Promise.all([
      this.#memory.count(scope, [{ name: `burst:${userId}`, ...burst }], now),
      this.#memory.isCrowded(scope, groups, userId, now),
    ]);
    return waitMs > 0 || isCrowded;
  }
}

function spell({ scope, action, userId }: Use): string {
  return `${scope} ${action} ${userId}`;
}

function decode(solution: string): object {
  try {
    return { ...JSON.parse(Buffer.from(solution, "base64").toString()) };
  } catch {
    return {};
  }
}
