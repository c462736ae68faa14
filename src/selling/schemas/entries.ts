import Type, { type Static } from "typebox";
import type { Campaign, Instant } from "../../core/campaign.ts";
import {
  choice,
  InstantOut,
  integer,
  iso,
  isoOrNull,
  named,
  namedFields,
  nullable,
} from "../../schemas/fields.ts";
import { ItemKey } from "../../schemas/item.ts";
import { LineIn } from "../../schemas/lines.ts";
import { OrderIn } from "../../schemas/place-order.ts";
import { drawTimeOf, isInDraw, rankOf } from "../rules/lists/ballot.ts";
import { beaconChain, timeOfRound } from "../rules/lists/ballot-proof.ts";
import {
  type EntryHead,
  endReasons,
  entryStatuses,
  maxEntryQuantity,
  quantityOf,
} from "../rules/lists/entry.ts";
import type { SellingTypes } from "../rules/types.ts";

export const maxPlace = 10_000;

const { lines: _, ...orderFields } = OrderIn.properties;

export const EntryIn = namedFields("NewEntry", {
  item: ItemKey,
  quantity: integer(1, maxEntryQuantity),
  priceType: LineIn.properties.priceType,
  ...orderFields,
});

export const EntryOut = named("Entry", {
  id: Type.String(),
  campaignId: Type.String(),
  userId: Type.String(),
  list: choice(["ballot", "waitlist"]),
  item: Type.String(),
  quantity: Type.Integer(),
  status: choice(entryStatuses),
  reason: Type.Optional(choice(endReasons)),
  orderNo: nullable(Type.String({ description: "Its offer." })),
  rank: nullable(Type.Integer({ description: "In a ballot, after the draw. The lowest wins." })),
  place: Type.Optional(
    Type.Integer({
      description: `In one's own list: 1 is the first who waits for the item, and ${maxPlace} is that or later.`,
    }),
  ),
  createdAt: InstantOut,
});

export type ShownEntry = Static<typeof EntryOut>;

/** As it is stored. What has become of its offer is not in it. */
export function presentEntry(campaign: Campaign, entry: EntryHead): ShownEntry {
  const { id, campaignId, userId, list, item, status, reason, orderNo } = entry;
  const isRanked =
    campaign.drawnAt !== null && campaign.ballot !== null && isInDraw(campaign.ballot, entry);
  return {
    ...{ id, campaignId, userId, list, item, status, orderNo },
    quantity: quantityOf(entry.shape),
    reason: reason ?? undefined,
    rank: isRanked ? rankOf(campaign, entry) : null,
    createdAt: iso(entry.createdAt),
  };
}

const Hash = (description: string): Type.TUnsafe<string | null> =>
  nullable(Type.String({ description }));

export const BallotOut = named("Ballot", {
  campaignId: Type.String(),
  state: choice(["open", "closed", "awaiting_beacon", "drawn"]),
  entriesCloseAt: InstantOut,
  drawAt: InstantOut,
  commitment: Type.String({ description: "To the seed and the beacon's round, from publishing." }),
  digest: Hash("Of the entries, once they are sealed."),
  entries: nullable(Type.Integer({ description: "How many the digest covers." })),
  sealedAt: nullable(InstantOut),
  beacon: nullable(
    named("Beacon", {
      chain: Type.String(),
      round: Type.Integer(),
      at: InstantOut,
      signature: Hash("Once it has been fetched and verified."),
      overdue: Type.Boolean({ description: "It cannot be reached, and the draw waits for it." }),
    }),
  ),
  seed: Hash("From the draw on."),
  drawnAt: nullable(InstantOut),
});

const overdueAfterMs = 10_000;

/** Nothing for a campaign that has no published ballot. */
export function presentBallot(
  { id, ballot: terms, details: { ballot }, drawnAt }: Campaign<SellingTypes>,
  now: Instant,
): Static<typeof BallotOut> | undefined {
  if (!terms || !ballot) return undefined;
  const { commitment, round, signature, sealedAt, phase } = ballot;
  const shut = phase === "beacon" ? "awaiting_beacon" : drawnAt === null ? "closed" : "drawn";
  return {
    campaignId: id,
    state: now < terms.entriesCloseAt ? "open" : shut,
    entriesCloseAt: iso(terms.entriesCloseAt),
    drawAt: iso(drawTimeOf(terms)),
    commitment,
    digest: sealedAt === null ? null : ballot.digest,
    entries: sealedAt === null ? null : ballot.count,
    sealedAt: isoOrNull(sealedAt),
    beacon:
      round === null
        ? null
        : {
            ...{ chain: beaconChain.hash, round, signature, at: iso(timeOfRound(round)) },
            overdue: phase === "beacon" && now > timeOfRound(round) + overdueAfterMs,
          },
    seed: drawnAt === null ? null : ballot.seed,
    drawnAt: isoOrNull(drawnAt),
  };
}

export const SealedEntryOut = named("SealedEntry", {
  id: Type.String(),
  item: Type.String(),
  quantity: Type.Integer(),
  allowSplit: Type.Boolean({ description: "It takes seats that are not together." }),
  rank: nullable(Type.Integer()),
  status: choice(["waiting", "offered", "withdrawn", "ended"]),
});
