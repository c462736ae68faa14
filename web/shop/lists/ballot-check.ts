import type { Answer, Entry, Result } from "rushgate/client";
import {
  ballotRank,
  commitmentTo,
  type RankKey,
} from "../../../src/selling/rules/lists/ballot-proof.ts";
import { BallotChecker } from "../../../src/selling/verify/ballot-checker.ts";
import { client } from "../app/client.ts";
import { hashing } from "../proofs/hashing.ts";
import type { Ballot } from "./live-ballot.ts";

type Sealed = Answer<"listSealedEntries">["data"][number];
type Fault = "commitment" | "signature" | "ownRank" | "digest" | "ranks" | "missing" | "passedOver";

export interface Verdict {
  readonly faults: readonly Fault[];
  /** The shopper's, as this browser works it out. */
  readonly rank?: number | undefined;
  /** From a check of the whole list: its entries, and where the shopper's came among them. */
  readonly entries?: readonly Sealed[];
  readonly position?: number | undefined;
}

interface Watcher {
  readonly signal: AbortSignal;
  onProgress(checked: number): void;
}

const pageSize = 1000;

function keyOf({ seed, digest, beacon }: Ballot): RankKey {
  return { seed: seed ?? "", digest: digest ?? "", signature: beacon?.signature ?? null };
}

/** That the ranks' key is the one promised, and that the shopper's rank follows from it. */
export async function checkRank(ballot: Ballot, own: Entry | undefined): Promise<Verdict> {
  const { beacon, commitment } = ballot;
  const key = keyOf(ballot);
  const faults: Fault[] = [];
  if (commitmentTo(hashing, key.seed, beacon?.round ?? null) !== commitment)
    faults.push("commitment");
  if (beacon) {
    const { isBeaconSignature } = await import("../../../src/selling/beacon/signature.ts");
    if (!isBeaconSignature(beacon.round, beacon.signature ?? "")) faults.push("signature");
  }
  const rank = own && ballotRank(hashing, key, own.id);
  if (own && rank !== own.rank) faults.push("ownRank");
  return { faults, rank };
}

async function readList(
  ballot: Ballot,
  { signal, onProgress }: Watcher,
): Promise<Result<{ checker: BallotChecker; entries: Sealed[]; hasWrongRank: boolean }>> {
  const checker = new BallotChecker(hashing, keyOf(ballot), ballot.commitment);
  const entries: Sealed[] = [];
  let hasWrongRank = false;
  const input = { path: { id: ballot.campaignId }, query: { limit: pageSize } };
  for await (const result of client.list("/v1/campaigns/{id}/ballot/entries", input)) {
    if (!result.ok) return result;
    if (signal.aborted) break;
    if (checker.add(result.data) !== result.data.rank) hasWrongRank = true;
    if (entries.push(result.data) % pageSize === 0) onProgress(entries.length);
  }
  return { ok: true, data: { checker, entries, hasWrongRank } };
}

/** That the digest covers just the listed entries, with the shopper's among them, and that offers went by rank. */
export async function checkList(
  ballot: Ballot,
  own: Entry | undefined,
  watcher: Watcher,
): Promise<Result<Verdict>> {
  const { faults: aboutKey, rank } = await checkRank(ballot, own);
  const first = await readList(ballot, watcher);
  if (!first.ok) return first;
  // Someone may have had an offer after their page was read. Only those who still wait were passed over.
  const latest = first.data.checker.passedOver().next().done
    ? first
    : await readList(ballot, watcher);
  if (!latest.ok) return latest;
  const { checker, entries, hasWrongRank } = latest.data;
  const isOwn = ({ id, item, quantity }: Sealed): boolean =>
    id === own?.id && item === own.item && quantity === own.quantity;

  const faults = [...aboutKey];
  if (checker.digest !== ballot.digest || checker.count !== ballot.entries) faults.push("digest");
  if (hasWrongRank) faults.push("ranks");
  if (own && !entries.some(isOwn)) faults.push("missing");
  if (!checker.passedOver(first.data.checker).next().done) faults.push("passedOver");
  const position =
    rank === undefined ? undefined : entries.filter((one) => Number(one.rank) <= rank).length;
  return { ok: true, data: { faults, rank, entries, position } };
}

/** The shopper's entry that took part in the draw, if they are signed in and have one. */
export async function findOwnEntry(id: string): Promise<Result<Entry | undefined>> {
  if (client.userId === null) return { ok: true, data: undefined };
  const result = await client.myEntries(id);
  if (!result.ok) return result;
  // One that still waits must have been in the draw, whether or not the server gives it a rank.
  const tookPart = ({ list, rank, status }: Entry): boolean =>
    list === "ballot" && (rank !== null || status === "waiting");
  return { ok: true, data: result.data.find(tookPart) };
}
