import type { Instant } from "../../../core/campaign.ts";
import {
  absentAfterMs,
  idleAfterMs,
  lostLineAfterMs,
  markCount,
  type Progress,
  type Room,
  type RoomVisitor,
  roomCapacity,
  type Spot,
  stepsPerCall,
  usedPassMs,
} from "../waiting-room-store.ts";
import { SortedNumbers } from "./sorted-numbers.ts";

const admittedBefore = -1;

interface Pass {
  readonly rank: number;
  readonly endsAt: Instant;
  readonly headStartEndsAt: Instant;
}

/** One campaign's line. Mirrors room.lua. */
export class MemoryRoom {
  readonly #begunAt: Instant;
  readonly #readyAt: Instant;
  /** By member, also for those who have left the line. */
  readonly #ranks = new Map<number, number>();
  readonly #line = new SortedNumbers();
  /** When each called rank was last seen, longest ago first. They are the front of the line. */
  readonly #seen = new Map<number, Instant>();
  readonly #passes = new Map<number, Pass>();
  readonly #passEnds = new SortedNumbers();
  readonly #headStartEnds = new SortedNumbers();
  #calledTo = 0;
  #lastRank = 0;
  #admitted = 0;
  #allowance: number;
  #allowanceAt: Instant;
  /** When a pass was last issued, or there was none to offer or nobody to offer it to. */
  #busyAt: Instant;

  constructor({ now, firstUsedAt, admitPerSecond }: Room) {
    this.#begunAt = now;
    // If an earlier line was lost, its members get time to show their tokens before anyone is admitted.
    this.#readyAt = now - firstUsedAt > lostLineAfterMs ? now + absentAfterMs : 0;
    this.#allowance = admitPerSecond;
    this.#allowanceAt = now;
    this.#busyAt = now;
  }

  visit(room: Room, visitor: RoomVisitor): Spot | "full" {
    const { now } = room;
    const { member } = visitor;
    const pass = this.#passes.get(member);
    if (pass && pass.endsAt > now)
      return { rank: pass.rank, position: 0, waiting: this.#line.size, passEndsAt: pass.endsAt };
    if (!this.#ranks.has(member) && this.#ranks.size >= roomCapacity) return "full";

    const rank = this.#seat(visitor, now);
    const slots = this.#advance(room);
    const ahead = this.#line.countBelow(rank);
    if (rank > this.#calledTo || ahead >= slots)
      return { rank, position: ahead + 1, waiting: this.#line.size, passEndsAt: null };

    const issued = {
      rank,
      endsAt: now + room.passMs,
      headStartEndsAt: now + Math.min(room.headStartMs, room.passMs),
    };
    this.#leave(rank);
    this.#ranks.set(member, admittedBefore);
    this.#passes.delete(member);
    this.#passes.set(member, issued);
    this.#passEnds.add(issued.endsAt);
    this.#headStartEnds.add(issued.headStartEndsAt);
    this.#allowance -= 1;
    this.#admitted += 1;
    this.#busyAt = now;
    return { rank, position: 0, waiting: this.#line.size, passEndsAt: issued.endsAt };
  }

  progress(room: Room): Progress {
    this.#advance(room);
    const waiting = this.#line.size;
    const steps = Math.min(markCount, waiting);
    const marks = Array.from(
      { length: steps },
      (_, step) => this.#line.at(Math.floor((step * (waiting - 1)) / Math.max(steps - 1, 1))) ?? 0,
    );
    const [admitted, passesOut, calledTo] = [this.#admitted, this.#passEnds.size, this.#calledTo];
    return { begunAt: this.#begunAt, waiting, admitted, passesOut, calledTo, marks };
  }

  usePass(member: number, now: Instant): void {
    const pass = this.#passes.get(member);
    if (!pass || pass.endsAt <= now) return;
    this.#passes.delete(member);
    this.#passEnds.delete(pass.endsAt);
    this.#headStartEnds.delete(pass.headStartEndsAt);
    this.#passEnds.add(now + usedPassMs);
    this.#headStartEnds.add(now + usedPassMs);
  }

  /** Puts the visitor in the line at the best rank that is theirs, and answers it. */
  #seat({ member, rank: shown }: RoomVisitor, now: Instant): number {
    const kept = this.#ranks.get(member);
    let rank: number;
    if (kept === admittedBefore) rank = this.#backOfLine(now) + 1;
    else if (kept === undefined) rank = shown ?? this.#backOfLine(now);
    else rank = kept % 2 === 0 ? Math.min(kept, shown ?? kept) : kept;

    if (kept !== undefined) this.#leave(kept);
    while (this.#line.has(rank)) rank += 2;
    this.#line.add(rank);
    this.#ranks.set(member, rank);
    if (rank <= this.#calledTo) this.#seen.set(rank, now);
    return rank;
  }

  #backOfLine(now: Instant): number {
    this.#lastRank = Math.max(now * 1000, this.#lastRank + 2);
    return this.#lastRank;
  }

  #leave(rank: number): void {
    this.#line.delete(rank);
    this.#seen.delete(rank);
  }

  /** Skips absent users, calls more to the front, and returns how many may be admitted now. */
  #advance(room: Room): number {
    const { now, admitPerSecond } = room;
    this.#passEnds.deleteUpTo(now);
    this.#headStartEnds.deleteUpTo(now);
    for (const [member, { endsAt }] of this.#passes) {
      if (endsAt > now) break;
      this.#passes.delete(member);
    }
    let steps = 0;
    for (const [rank, seenAt] of this.#seen) {
      if (seenAt > now - absentAfterMs || ++steps > stepsPerCall) break;
      this.#leave(rank);
    }
    const earned = (Math.max(now - this.#allowanceAt, 0) * admitPerSecond) / 1000;
    this.#allowance = Math.min(this.#allowance + earned, admitPerSecond);
    this.#allowanceAt = Math.max(now, this.#allowanceAt);
    if (!room.isAdmitting || now < this.#readyAt) {
      this.#busyAt = now;
      return 0;
    }

    const slots = Math.min(
      Math.floor(this.#allowance),
      room.maxPasses - this.#passEnds.size,
      room.maxNewPasses - this.#headStartEnds.size,
    );
    if (slots <= 0 || this.#line.size === 0) this.#busyAt = now;
    const doublings = Math.max(Math.floor((now - this.#busyAt - idleAfterMs) / 1000), 0);
    const wanted = Math.min(room.maxCalled * 2 ** doublings, room.maxCalledWhenIdle);
    const calledAtMost = Math.min(wanted, this.#line.size, this.#seen.size + stepsPerCall);
    while (this.#seen.size < calledAtMost) {
      this.#calledTo = this.#line.at(this.#seen.size) as number;
      this.#seen.set(this.#calledTo, now);
    }
    return slots;
  }
}
