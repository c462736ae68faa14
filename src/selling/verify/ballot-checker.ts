import type { Hashing } from "../../core/hashing.ts";
import {
  addToDigest,
  ballotRank,
  type RankKey,
  type SealedEntry,
} from "../rules/lists/ballot-proof.ts";

export interface PublicEntry extends SealedEntry {
  readonly allowSplit: boolean;
  readonly rank: number | null;
  readonly status: string;
}

interface Ranked extends PublicEntry {
  readonly rank: number;
}

/** Takes in a ballot's entries in their order. It keeps two for each item and size, however many there are. */
export class BallotChecker {
  count = 0;
  digest: string;
  readonly #hashing: Hashing;
  readonly #key: RankKey;
  readonly #bestWaiting = new Map<string, Ranked>();
  readonly #worstOffered = new Map<string, Ranked>();

  constructor(hashing: Hashing, key: RankKey, commitment: string) {
    this.#hashing = hashing;
    this.#key = key;
    this.digest = commitment;
  }

  /** Answers the rank that the entry should have. */
  add(entry: PublicEntry): number {
    const { id, item, quantity, allowSplit, status } = entry;
    const rank = ballotRank(this.#hashing, this.#key, id);
    const shape = JSON.stringify([item, quantity, allowSplit]);
    this.count += 1;
    this.digest = addToDigest(this.#hashing, this.digest, entry);
    if (status === "waiting" && rank < (this.#bestWaiting.get(shape)?.rank ?? Infinity))
      this.#bestWaiting.set(shape, { ...entry, rank });
    if (status === "offered" && rank > (this.#worstOffered.get(shape)?.rank ?? -1))
      this.#worstOffered.set(shape, { ...entry, rank });
    return rank;
  }

  /** Those who wait though a worse rank had an offer that would have fitted them. The offers can be an earlier reading's. */
  *passedOver(earlier: BallotChecker = this): Generator<string> {
    const offers = [...earlier.#worstOffered.values()];
    for (const waiting of this.#bestWaiting.values()) {
      const offered = offers.find(
        ({ item, quantity, allowSplit, rank }) =>
          item === waiting.item &&
          rank > waiting.rank &&
          quantity >= waiting.quantity &&
          (waiting.allowSplit || !allowSplit),
      );
      if (offered) yield `entry ${waiting.id} was passed over for entry ${offered.id}`;
    }
  }
}
