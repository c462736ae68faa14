import { newKey } from "../../../../api/new-key.ts";
import type { Performance } from "../performances.ts";
import { database, type ListHead, type StoredScan, startingWith } from "./database.ts";
import {
  type Entry,
  entryAt,
  type GateRules,
  indexList,
  isPassage,
  judge,
  type ListAnswer,
  type ListVerdict,
  withScans,
} from "./door-list.ts";

/** A scan as it is made, before it is known to be a passage. */
export interface Attempt extends GateRules {
  readonly id: string;
  readonly gate?: string;
}

/** One performance's list on this device. */
export class StoredList {
  readonly #id: string;
  #loaded: { loadId: string; find(hash: string): Entry | undefined } | undefined;

  constructor(performanceId: string) {
    this.#id = performanceId;
  }

  /** Nothing until the list has been loaded. It also makes the list ready for `find`. */
  async open(): Promise<ListHead | undefined> {
    const reading = (await database()).transaction(["heads", "lists"]);
    const head = await reading.objectStore("heads").get(this.#id);
    if (head?.loadId === this.#loaded?.loadId) return head;
    const columns = await reading.objectStore("lists").get(this.#id);
    this.#loaded = head && columns && { loadId: head.loadId, find: indexList(columns) };
    return head;
  }

  /** The entry as the server last told it. */
  async find(hash: string): Promise<Entry | undefined> {
    return (await (await database()).get("changes", [this.#id, hash])) ?? this.#loaded?.find(hash);
  }

  async replace(performance: Performance, answer: ListAnswer): Promise<void> {
    const writing = (await database()).transaction(["heads", "lists", "changes"], "readwrite");
    const start = { performance, loadId: newKey(), tiers: {} };
    await Promise.all([
      writing.objectStore("heads").put(headAfter(start, answer)),
      writing.objectStore("lists").put(answer.tickets, this.#id),
      writing.objectStore("changes").delete(startingWith(this.#id)),
      writing.done,
    ]);
  }

  /** The ids of scans that the server has. Changes that are asked for from now on include them. */
  async sentScans(): Promise<string[]> {
    return (await database()).getAllKeysFromIndex("scans", "status", ["sent", this.#id]);
  }

  /** Adds the changes after `asked`, unless another tab has moved the list on meanwhile. */
  async update(
    asked: ListHead,
    answer: ListAnswer & { hasMore: boolean },
    sentScans: readonly string[],
  ): Promise<void> {
    const writing = (await database()).transaction(["heads", "changes", "scans"], "readwrite");
    const head = await writing.objectStore("heads").get(this.#id);
    if (head?.loadId !== asked.loadId || head.cursor !== asked.cursor) return;
    const { tickets, hasMore } = answer;
    const next = { ...headAfter(asked, answer), ...(hasMore && { updatedAt: head.updatedAt }) };
    await Promise.all([
      writing.objectStore("heads").put(next),
      ...tickets.hash.map((hash, index) =>
        writing.objectStore("changes").put(entryAt(tickets, index), [this.#id, hash]),
      ),
      ...(hasMore ? [] : sentScans).map((id) => writing.objectStore("scans").delete(id)),
      writing.done,
    ]);
  }

  /** Judges a scan by the list. A passage is on the disk, waiting to be sent, before this resolves. */
  async decide(
    head: ListHead,
    listed: Entry,
    attempt: Attempt,
  ): Promise<{ verdict: ListVerdict; entry: Entry }> {
    const writing = (await database()).transaction("scans", "readwrite", { durability: "strict" });
    const earlier = await writing.store.index("hash").getAll(listed.hash);
    const entry = withScans(listed, earlier);
    const verdict = judge(entry, head.performance, attempt);
    if (isPassage(verdict)) {
      const scan = scanOf(head, listed, attempt, earlier);
      await Promise.all([writing.store.put({ ...scan, status: "waiting" }), writing.done]);
    }
    return { verdict, entry };
  }

  /** Keeps a passage that the server allowed, in case the network fails before the next poll. */
  async note(head: ListHead, listed: Entry, attempt: Attempt): Promise<void> {
    await (await database()).put("scans", { ...scanOf(head, listed, attempt), status: "sent" });
  }
}

export async function storedPerformances(): Promise<Performance[]> {
  return (await (await database()).getAll("heads")).map(({ performance }) => performance);
}

/** Drops every other performance's list. Scans that wait are never dropped. */
export async function keepOnlyLists(performanceIds: readonly string[]): Promise<void> {
  const stored = await database();
  for (const id of await stored.getAllKeys("heads")) {
    if (performanceIds.includes(id)) continue;
    const writing = stored.transaction(["heads", "lists", "changes", "scans"], "readwrite");
    const scans = writing.objectStore("scans");
    const ended = await Promise.all([
      scans.index("status").getAllKeys(["sent", id]),
      scans.index("status").getAllKeys(["refused", id]),
    ]);
    await Promise.all([
      writing.objectStore("heads").delete(id),
      writing.objectStore("lists").delete(id),
      writing.objectStore("changes").delete(startingWith(id)),
      ...ended.flat().map((scanId) => scans.delete(scanId)),
      writing.done,
    ]);
  }
}

function headAfter(
  before: Pick<ListHead, "performance" | "loadId" | "tiers">,
  { cursor, now, performance, tickets }: ListAnswer,
): ListHead {
  const tiers = Object.fromEntries(tickets.labels.map(({ item, tier }) => [item, tier]));
  return {
    performance: { ...before.performance, ...performance },
    loadId: before.loadId,
    cursor,
    updatedAt: Date.parse(now),
    clockOffsetMs: Date.parse(now) - Date.now(),
    tiers: { ...before.tiers, ...tiers },
  };
}

function scanOf(
  { performance, clockOffsetMs }: ListHead,
  { hash, ref, scannedAt }: Entry,
  { id, direction, gate }: Attempt,
  earlier: readonly StoredScan[] = [],
): Omit<StoredScan, "status"> {
  // It must sort after the ticket's other scans, even if a clock is a little out.
  const at = Math.max(
    Date.now() + clockOffsetMs,
    scannedAt * 1000,
    ...earlier.map((scan) => scan.at + 1),
  );
  return { id, performanceId: performance.id, hash, ref, at, direction, gate };
}
