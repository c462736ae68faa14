import { LRUCache } from "lru-cache";
import type { Instant } from "../../../core/campaign.ts";
import {
  type Progress,
  type Room,
  type RoomVisitor,
  roomLifeMs,
  type Spot,
  type WaitingRoomStore,
  type Window,
} from "../waiting-room-store.ts";
import { MemoryRoom } from "./memory-room.ts";

/** Roughly in bytes. Beyond it, whoever was seen longest ago is forgotten. */
const maxSize = 64 * 1024 * 1024;
const entryBytes = 200;

/** In this process. */
export class LocalWaitingRoomStore implements WaitingRoomStore {
  readonly #rooms = new LRUCache<string, MemoryRoom>({
    ttl: roomLifeMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  readonly #windows = new LRUCache<string, Instant[]>({ maxSize });
  readonly #groups = new LRUCache<string, Map<string, Instant>>({ maxSize });
  /** When each used solution may be forgotten. Solving takes work, which bounds their number. */
  readonly #spent = new Map<string, number>();

  async visit(room: Room, visitor: RoomVisitor): Promise<Spot | "full"> {
    return this.#room(room).visit(room, visitor);
  }

  async progress(room: Room): Promise<Progress> {
    return this.#room(room).progress(room);
  }

  async usePass(campaignId: string, member: number, now: Instant): Promise<void> {
    this.#rooms.get(campaignId)?.usePass(member, now);
  }

  async count(scope: string, windows: readonly Window[], now: Instant): Promise<number> {
    const logs = windows.map((window) => ({
      ...window,
      times: this.#windows.get(`${scope} ${window.name}`) ?? [],
    }));
    const waitMs = Math.max(
      0,
      ...logs.map(({ times, count, ms }) => (times.at(-count) ?? -Infinity) + ms - now),
    );
    if (waitMs > 0) return waitMs;
    for (const { name, count, times } of logs) {
      const kept = [...times, now].slice(-count);
      this.#windows.set(`${scope} ${name}`, kept, { size: entryBytes + 8 * kept.length });
    }
    return 0;
  }

  async isCrowded(
    scope: string,
    groups: readonly Window[],
    member: string,
    now: Instant,
  ): Promise<boolean> {
    const crowded = groups.filter(({ name, count, ms }) => {
      const others = [...(this.#groups.get(`${scope} ${name}`) ?? [])].filter(
        ([other, seenAt]) => other !== member && seenAt > now - ms,
      );
      const members = new Map(others.slice(-count)).set(member, now);
      this.#groups.set(`${scope} ${name}`, members, { size: entryBytes * (1 + members.size) });
      return members.size > count;
    });
    return crowded.length > 0;
  }

  async spend(name: string, keepMs: number): Promise<boolean> {
    const now = performance.now();
    for (const [old, until] of this.#spent) {
      if (until > now) break;
      this.#spent.delete(old);
    }
    if (this.#spent.has(name)) return false;
    this.#spent.set(name, now + keepMs);
    return true;
  }

  #room(room: Room): MemoryRoom {
    const known = this.#rooms.get(room.campaignId);
    if (known) return known;
    const begun = new MemoryRoom(room);
    this.#rooms.set(room.campaignId, begun);
    return begun;
  }
}
