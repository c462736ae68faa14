import type { Instant } from "../../core/campaign.ts";
import type { Session } from "../../store/session.ts";
import { mayJoinOtherDraw } from "./rules/lot-id.ts";
import type { CodeLocation, Prize } from "./rules/prize.ts";
import { findCodesByDigest, listLots, type StoredLot } from "./tables/prize-codes.ts";

const digestsPerQuery = 1000;

export interface KnownCodes {
  /** What is wrong with each code that must not be imported, by its digest. */
  readonly faults: Map<string, string>;
  /** Prizes of closed draws that had some of the codes left over. */
  readonly leftOverIn: Set<StoredLot>;
}

/** A code is worth something once, so only one draw at a time may be able to issue it. */
export async function findKnownCodes(
  session: Session,
  campaignId: string,
  digests: readonly string[],
  now: Instant,
): Promise<KnownCodes> {
  const known: KnownCodes = { faults: new Map(), leftOverIn: new Set() };
  let lots: Map<string, StoredLot> | undefined;
  for (let start = 0; start < digests.length; start += digestsPerQuery) {
    const some = digests.slice(start, start + digestsPerQuery);
    for (const code of await findCodesByDigest(session, some)) {
      lots ??= await listLots(session);
      const owner = lots.get(code.lot);
      if (!owner) {
        if (mayJoinOtherDraw(code.lot, campaignId, now))
          known.faults.set(code.digest, "is being imported into another draw");
        continue;
      }
      const fault = faultOf(code, owner, campaignId);
      if (fault) known.faults.set(code.digest, fault);
      else known.leftOverIn.add(owner);
    }
  }
  return known;
}

function faultOf(code: CodeLocation, owner: StoredLot, campaignId: string): string | undefined {
  if (owner.campaignId === campaignId) return "has already been imported";
  const draw = `the draw ${JSON.stringify(owner.title)}`;
  if (isIssued(code, owner.prize)) return `has been issued by ${draw}`;
  return owner.isClosed ? undefined : `can still be issued by ${draw}. Close or delete that first`;
}

/** Codes are issued in order, lot by lot. */
function isIssued({ lot, number }: CodeLocation, { lots, codesIssued }: Prize): boolean {
  let position = number;
  for (const { id, count } of lots) {
    if (id === lot) break;
    position += count;
  }
  return position < codesIssued;
}
