import type { Hashing } from "../../../core/hashing.ts";
import {
  commitmentTo,
  countsAsWin,
  type DrawResult,
  type FrozenTerms,
  isCapped,
  prizeAt,
  rollOf,
} from "./proof.ts";

export interface Proof extends FrozenTerms {
  readonly commitment: string;
  readonly seed: string;
}

export const drawFaults = {
  number: "a draw before it is missing or repeated",
  roll: "its roll does not come from the seed",
  prize: "its prize does not follow from its roll",
  cap: "the cap on wins was applied wrongly",
} as const;
export type DrawFault = keyof typeof drawFaults;

export interface DrawCount {
  readonly draws: number;
  readonly wins: number;
}

/** How many draws and wins each person has had so far. */
interface People {
  get(userId: string): DrawCount | undefined;
  set(userId: string, count: DrawCount): unknown;
}

/** Recomputes draws from a seed. Each person's must be given in order, from their first. */
export class Verifier {
  readonly #hashing: Hashing;
  readonly #proof: Proof;
  readonly #people: People;

  constructor(hashing: Hashing, proof: Proof, people: People = new Map()) {
    this.#people = people;
    this.#hashing = hashing;
    this.#proof = proof;
  }

  /** Whether the seed and the odds are the ones that were committed to. */
  get keepsCommitment(): boolean {
    return commitmentTo(this.#hashing, this.#proof.seed, this.#proof) === this.#proof.commitment;
  }

  check(userId: string, draw: DrawResult): DrawFault | undefined {
    const proof = this.#proof;
    const { number, roll, rolled, prize, downgrade } = draw;
    const { draws, wins } = this.#people.get(userId) ?? { draws: 0, wins: 0 };
    this.#people.set(userId, { draws: number, wins: wins + Number(countsAsWin(proof, prize)) });
    if (number !== draws + 1) return "number";
    if (roll !== rollOf(this.#hashing, proof.seed, userId, number)) return "roll";
    const isFit =
      downgrade === null
        ? prize === rolled
        : rolled !== null && prize !== rolled && !countsAsWin(proof, prize);
    if (rolled !== prizeAt(proof.prizes, roll) || !isFit) return "prize";
    return isCapped(proof, rolled, wins) === (downgrade === "cap_reached") ? undefined : "cap";
  }
}
