import { isDeepStrictEqual } from "node:util";
import type { Campaign } from "../core/campaign.ts";
import type { Item } from "../core/item.ts";
import { hashing } from "../core/node-hashing.ts";
import type { AuditContext, KindAudit } from "../engine/audit/kind-audit.ts";
import { inPages } from "../store/page.ts";
import { type Ballot, frontOf, hasReached, isInDraw, rankOf } from "./rules/lists/ballot.ts";
import { addToDigest, commitmentTo } from "./rules/lists/ballot-proof.ts";
import { type EntryHead, quantityOf } from "./rules/lists/entry.ts";
import type { Queued } from "./rules/lists/queue.ts";
import type { SellingTypes } from "./rules/types.ts";
import { allEntryHeads } from "./tables/entries.ts";
import { readQueue } from "./tables/queue.ts";

type Ranked = Pick<Queued, "id" | "rank">;

/** The entries for one item that have one shape. */
interface Tally {
  waiting: number;
  /** The ranks and ids of those that should be in the queue, folded together. */
  queued: bigint;
  bestWaiting?: Ranked;
  worstOffered?: Ranked;
}

/** Each offer has one order, the queue is those who wait, nobody was passed over, and the ballot is as it was sealed. */
export async function auditLists(context: AuditContext): Promise<KindAudit> {
  const { session, reportOther: report, scratch } = context;
  const campaign: Campaign<SellingTypes> = context.campaign;
  const { ballot } = campaign.details;
  const offers = scratch.map<string>();
  const tallies = new Map<string, Map<number, Tally>>();
  let digest = ballot?.commitment ?? "";

  for await (const page of allEntryHeads(session, campaign.id)) {
    for (const entry of page) {
      const { id, item, shape, orderNo } = entry;
      const shapes = tallies.get(item) ?? new Map<number, Tally>();
      const tally = shapes.get(shape) ?? { waiting: 0, queued: 0n };
      tallies.set(item, shapes.set(shape, tally));
      addToTally(campaign, tally, entry);
      if (orderNo !== null) offers.set(id, orderNo);
      if (campaign.ballot && isInDraw(campaign.ballot, entry))
        digest = addToDigest(hashing, digest, { id, item, quantity: quantityOf(shape) });
    }
  }
  if (ballot && commitmentTo(hashing, ballot.seed, ballot.round) !== ballot.commitment)
    report("the ballot's seed is not the one that it committed to");
  if (ballot && hasReached(ballot, "beacon") && digest !== ballot.digest)
    report("the ballot's entries are not those that it sealed");

  async function foldQueue(item: string, shape: number): Promise<bigint> {
    let folded = 0n;
    const pages = inPages<Queued>((last, limit) =>
      readQueue(session, campaign.id, { item, shape, limit }, (last?.rank ?? -1) + 1),
    );
    for await (const page of pages) for (const queued of page) folded += fold(queued);
    return folded;
  }

  return {
    order({ no, entryId }): void {
      if (entryId !== undefined && !offers.takeIf(entryId, no))
        report(`order ${no}: it is not the offer of entry ${entryId}`);
    },

    async item({ key, waiting = {} }: Item): Promise<void> {
      const about = `item ${JSON.stringify(key)}`;
      const shapes = [...(tallies.get(key) ?? [])];
      const counts = shapes.flatMap(([shape, each]) =>
        each.waiting ? [[shape, each.waiting]] : [],
      );
      if (!isDeepStrictEqual(Object.fromEntries(counts), waiting))
        report(`${about}: its count of those who wait is not that of its entries`);
      for (const [shape, { queued, bestWaiting: best }] of shapes) {
        if ((await foldQueue(key, shape)) !== queued)
          report(`${about}: its queue is not the entries that wait`);
        const later = shapes.find(
          ([other, { worstOffered }]) =>
            fitsWherever(shape, other) && (worstOffered?.rank ?? -1) > (best?.rank ?? Infinity),
        );
        if (later)
          report(`entry ${best?.id} was passed over for entry ${later[1].worstOffered?.id}`);
      }
    },

    async finish() {
      await offers.visit((no, id) => report(`entry ${id}: its offer ${no} is missing`));
      return {};
    },
  };
}

function addToTally(campaign: Campaign<SellingTypes>, tally: Tally, entry: EntryHead): void {
  const { id, status, list } = entry;
  if (status === "waiting") tally.waiting += 1;
  const rank = rankOf(campaign, entry);
  if (rank === null) return;
  if (status === "offered" && rank > (tally.worstOffered?.rank ?? -1))
    tally.worstOffered = { id, rank };
  if (status !== "waiting") return;
  if (rank < (tally.bestWaiting?.rank ?? Infinity)) tally.bestWaiting = { id, rank };
  const { ballot } = campaign.details;
  if (!ballot || list === "waitlist" || hasQueued(ballot, entry, rank))
    tally.queued += fold({ id, rank });
}

function hasQueued(ballot: Ballot, { item, position }: EntryHead, rank: number): boolean {
  if (!ballot.fronts) return ballot.phase !== "ranking";
  const phase = rank < frontOf(ballot, item) ? "ranking" : "telling";
  return ballot.phase === phase ? position <= ballot.after : hasReached(ballot, phase);
}

function fold({ id, rank }: Ranked): bigint {
  return BigInt(`0x${hashing.sha256(`${rank} ${id}`).slice(0, 16)}`);
}

/** Whether the first shape fits any stock that the second does. An odd one allows a split. */
function fitsWherever(shape: number, other: number): boolean {
  return quantityOf(shape) <= quantityOf(other) && shape % 2 >= other % 2;
}
