// How a ballot's ranks come about. The shop and the command line check them with the same code.

import type { Hashing } from "../../../core/hashing.ts";

/** drand's quicknet, which signs a numbered round every three seconds. */
export const beaconChain = {
  hash: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
  genesisMs: 1_692_803_367_000,
  periodMs: 3000,
} as const;

export function timeOfRound(round: number): number {
  return beaconChain.genesisMs + (round - 1) * beaconChain.periodMs;
}

export function firstRoundAfter(time: number): number {
  return Math.floor((time - beaconChain.genesisMs) / beaconChain.periodMs) + 2;
}

export function commitmentTo(hashing: Hashing, seed: string, round: number | null): string {
  return hashing.sha256(`${seed}:${round ?? 0}`);
}

export interface SealedEntry {
  readonly id: string;
  readonly item: string;
  readonly quantity: number;
}

/** The digest begins as the commitment, and takes in each entry in the order of entering. */
export function addToDigest(
  hashing: Hashing,
  digest: string,
  { id, item, quantity }: SealedEntry,
): string {
  return hashing.sha256(JSON.stringify([digest, id, item, quantity]));
}

export interface RankKey {
  readonly seed: string;
  readonly digest: string;
  /** Of the beacon's round, in hex. */
  readonly signature: string | null;
}

/** Every rank of a ballot is below this. */
export const ballotRanks = 2 ** 52;

export function ballotRank(
  hashing: Hashing,
  { seed, digest, signature }: RankKey,
  id: string,
): number {
  const hash = hashing.hmacSha256(`${seed}:${digest}:${signature ?? ""}`, id);
  return Number.parseInt(hash.slice(0, 13), 16);
}
