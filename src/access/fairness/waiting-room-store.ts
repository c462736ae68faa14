import type { Instant } from "../../core/campaign.ts";

/**
 * What is remembered of a crowd outside the database: lines, sliding windows and spent solutions.
 * Each call is atomic. All of it can be lost at any time, at a cost to fairness and none to stock.
 */
export interface WaitingRoomStore {
  /** Finds or makes someone's place, notes that they are there, and admits them if it is their turn. */
  visit(room: Room, visitor: RoomVisitor): Promise<Spot | "full">;
  progress(room: Room): Promise<Progress>;
  /** Its slot comes free after `usedPassMs`. */
  usePass(campaignId: string, member: number, now: Instant): Promise<void>;
  /** Counts one in every window if all have room, and answers 0. Otherwise, the milliseconds until they do. */
  count(scope: string, windows: readonly Window[], now: Instant): Promise<number>;
  /** Notes a member in each group, and says whether any group has had more than `count` of late. */
  isCrowded(
    scope: string,
    groups: readonly Window[],
    member: string,
    now: Instant,
  ): Promise<boolean>;
  /** True the first time only. */
  spend(name: string, keepMs: number): Promise<boolean>;
}

export interface Window {
  readonly name: string;
  readonly count: number;
  readonly ms: number;
}

/** A room as of one moment, with the limits that its terms and its stock come to. */
export interface Room {
  readonly campaignId: string;
  readonly now: Instant;
  /** From the database. If the line began well after this, an earlier line was lost. */
  readonly firstUsedAt: Instant;
  readonly isAdmitting: boolean;
  readonly admitPerSecond: number;
  readonly passMs: number;
  readonly headStartMs: number;
  readonly maxPasses: number;
  /** Of those, how many may be within their head start. */
  readonly maxNewPasses: number;
  /** How many at the front are "called": they must keep polling, or they are skipped. */
  readonly maxCalled: number;
  /** While available passes go unclaimed, `maxCalled` doubles every second, up to this. */
  readonly maxCalledWhenIdle: number;
}

/**
 * The line is in order of rank. An early rank is a keyed hash below 2^48, and a late one is the time of
 * joining in microseconds. Ranks are even, except for someone who has been admitted and joins again: an
 * old token can then no longer move them forward.
 */
export interface RoomVisitor {
  /** Stands for the user id. */
  readonly member: number;
  /** From their token, or their early rank. Null: the back of the line. */
  readonly rank: number | null;
}

export interface Spot {
  readonly rank: number;
  /** From 1, and 0 once admitted. */
  readonly position: number;
  readonly waiting: number;
  readonly passEndsAt: Instant | null;
}

export interface Progress {
  /** When this line was begun. If it changes, everyone must show their place again. */
  readonly begunAt: Instant;
  readonly waiting: number;
  readonly admitted: number;
  readonly passesOut: number;
  /** Everyone up to this rank is called. */
  readonly calledTo: number;
  /** The ranks at even steps along the line, from its first to its last. */
  readonly marks: readonly number[];
}

/** Someone who is called and not seen for this long is passed over, and keeps their rank. */
export const absentAfterMs = 8000;
/** The stock that a room sees lags by up to this, so a used pass counts for that much longer. */
export const usedPassMs = 1000;
/** Longer than the interval at which called users poll. */
export const idleAfterMs = 2000;
export const lostLineAfterMs = 2000;
export const roomCapacity = 5_000_000;
export const roomLifeMs = 86_400_000;
export const markCount = 33;
/** Bounds the work of one call. */
export const stepsPerCall = 1000;
