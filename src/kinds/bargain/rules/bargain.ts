import type { Campaign, Instant } from "../../../core/campaign.ts";
import { type Change, setDetails } from "../../../core/change.ts";
import type { Address, KeyedRequest, Order } from "../../../core/order.ts";
import { type Random, randomCharacters } from "../../../core/order-number.ts";
import type { BargainState, BargainTypes } from "../types.ts";
import type { CutTerms } from "./cuts.ts";

export const bargainStatuses = ["open", "won", "bought", "expired"] as const;
export type BargainStatus = (typeof bargainStatuses)[number];

/** One person's attempt on one item. It keeps the terms that it was started under. */
export interface Bargain extends KeyedRequest, CutTerms {
  readonly id: string;
  readonly campaignId: string;
  readonly position: number;
  readonly item: string;
  readonly maskedName: string | null;
  readonly address: Address | null;
  readonly price: number;
  readonly cutsMade: number;
  /** The stored status does not change when time runs out: see `statusOf`. */
  readonly status: BargainStatus;
  /** The end of its lifetime. The offer may close first: see `endOf`. */
  readonly expiresAt: Instant;
  /** An open bargain has an order only if stock was reserved at its start. */
  readonly orderNo: string | null;
  readonly createdAt: Instant;
}

export interface Help extends KeyedRequest {
  readonly bargainId: string;
  readonly campaignId: string;
  readonly position: number;
  /** Counts from 1 in each bargain. */
  readonly number: number;
  readonly cut: number;
  /** Its sender was silently blocked. Only they were shown its number and cut, and it changed nothing. */
  readonly isVoid: boolean;
  readonly maskedName: string | null;
  readonly at: Instant;
}

/** What an order is to its bargain. `bought` is before the floor was reached. */
export interface BargainTie {
  readonly id: string;
  readonly stage: "reserved" | "won" | "bought";
}

export interface Tally {
  readonly started: number;
  readonly helps: number;
  readonly won: number;
  readonly bought: number;
}

export const noTally: Tally = { started: 0, helps: 0, won: 0, bought: 0 };

const randomLength = 16;

/** It begins with its campaign's id, so that a help finds its lane with no query. */
export function newBargainId(campaignId: string, random: Random): string {
  return campaignId + (randomCharacters(random) + randomCharacters(random)).toLowerCase();
}

export function campaignIdOfBargain(id: string): string | undefined {
  return /^[0-9a-z]{32}$/.test(id) ? id.slice(0, -randomLength) : undefined;
}

export function tieOf({ details }: Order<BargainTypes>): BargainTie | undefined {
  return details?.bargain;
}

/** Worked out afresh each time, because the offer's closing time can be moved. */
export function endOf({ expiresAt }: Bargain, { closesAt }: Campaign): Instant {
  return Math.min(expiresAt, closesAt ?? expiresAt);
}

export function statusOf(bargain: Bargain, campaign: Campaign, now: Instant): BargainStatus {
  const isOver = now >= endOf(bargain, campaign) || campaign.status === "closed";
  return bargain.status === "open" && isOver ? "expired" : bargain.status;
}

export function tallyOf({ details }: Campaign<BargainTypes>): Tally {
  return details.tally ?? noTally;
}

/** Adds a bargain to a tally, or with a sign of -1 takes it away. */
export function withBargain(tally: Tally, { cutsMade, status }: Bargain, sign: 1 | -1): Tally {
  return {
    started: tally.started + sign,
    helps: tally.helps + sign * cutsMade,
    won: tally.won + (status === "won" ? sign : 0),
    bought: tally.bought + (status === "bought" ? sign : 0),
  };
}

export function saveBargain(
  { campaign, tables: { bargains } }: BargainState,
  bargain: Bargain,
): Change[] {
  const before = bargains.peek(bargain.id);
  const without = before ? withBargain(tallyOf(campaign), before, -1) : tallyOf(campaign);
  return [
    bargains.save(bargain),
    setDetails(campaign, { tally: withBargain(without, bargain, 1) }),
  ];
}
