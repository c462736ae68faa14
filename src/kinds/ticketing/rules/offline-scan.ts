import type { Instant } from "../../../core/campaign.ts";
import type { KeyedRequest } from "../../../core/order.ts";
import { orderRule } from "../../../core/rules/move-order.ts";
import type { TicketingTypes } from "../types.ts";
import { findPlace, noSuchTicket, savePassage, voidVerdicts, whyVoidOf } from "./check-in.ts";
import { findDoubled, passesOf, withPass } from "./passes.ts";
import { type Pass, type Place, replacePlace } from "./places.ts";
import { ticketIdOf } from "./ticket-id.ts";

export const conflictTypes = ["used", ...voidVerdicts] as const;

export type Sighting = Pick<Pass, "at" | "by" | "gate">;

/** A passage that a gate allowed from its own list, and reported later. Its `key` is the gate's id for it. */
export interface OfflineScan extends KeyedRequest, Sighting, Pick<Pass, "direction"> {
  readonly campaignId: string;
  readonly position: number;
  readonly reportedAt: Instant;
  readonly ticketId: string;
  /** What the server would have said in place of letting them in. */
  readonly conflict: (typeof conflictTypes)[number] | null;
  /** For `used`: the ticket's other entry. */
  readonly other: Sighting | null;
}

/** The person has passed already, so nothing is refused: a scan that should not have admitted is kept as a conflict. */
export const recordScan = orderRule<
  KeyedRequest & Pass & { readonly code: string },
  OfflineScan,
  TicketingTypes
>({
  need: (state, _order, input) => state.tables.scans.need(input),

  decide(state, order, input) {
    const { campaign, now, tables } = state;
    const earlier = tables.scans.recall(input);
    if (earlier) return earlier;
    const { userId, key, digest, code, by, gate, direction, request } = input;
    const place = findPlace(campaign, order, code);
    if (!place) return noSuchTicket;

    const pass = { at: Math.min(input.at, now), by, gate, direction, request };
    // The gate may have asked first, and given up on an answer that was on its way. Someone else
    // may have signed in there since, so only the key is compared.
    const isKnown = passesOf(place).some(
      (each) => each.direction === direction && each.request?.endsWith(` ${key}`),
    );
    const isNewEntry = direction === "in" && !isKnown;
    const whyVoid = whyVoidOf(campaign, place, code);
    const allowsReEntry = campaign.rules.reEntry === true;
    const doubled = isNewEntry && !whyVoid && findDoubled(place, pass.at, allowsReEntry);
    const scan: OfflineScan = {
      ...{ campaignId: campaign.id, position: campaign.version + 1, userId, key, digest },
      ...{ at: pass.at, by, gate, direction, reportedAt: now },
      ticketId: ticketIdOf(order, place),
      conflict: doubled ? "used" : (isNewEntry && whyVoid) || null,
      other: doubled ? { at: doubled.at, by: doubled.by, gate: doubled.gate } : null,
    };
    // With re-entry a double counts too, or an exit that is reported later would reopen the ticket.
    const passage =
      isKnown || whyVoid || (doubled && !allowsReEntry)
        ? []
        : savePassage(state, replacePlace(order, place, withPass(place, pass)));
    return { changes: [tables.scans.save(scan), ...passage], result: scan };
  },
});

/** Whether a seeming double was a re-entry, whose exit was reported after it. */
export function isReEntry({ at, other }: OfflineScan, place: Place): boolean {
  if (!other) return false;
  const [first, second] = [Math.min(at, other.at), Math.max(at, other.at)];
  return passesOf(place).some(
    (pass) => pass.direction === "out" && pass.at > first && pass.at < second,
  );
}
