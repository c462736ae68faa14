import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Performance } from "../performances.ts";
import type { Columns, Direction, Entry } from "./door-list.ts";

/** The small part of a stored list, which every poll rewrites. */
export interface ListHead {
  readonly performance: Performance;
  /** Changes when the whole list is loaded again, which another tab may do. */
  readonly loadId: string;
  readonly cursor: string;
  /** When the list last had every change, by the server's clock. */
  readonly updatedAt: number;
  /** The server's clock less the device's. */
  readonly clockOffsetMs: number;
  /** Names by key. */
  readonly tiers: Record<string, string>;
}

/** A passage at this device. It never has the ticket's code. */
export interface StoredScan {
  readonly id: string;
  readonly performanceId: string;
  readonly hash: string;
  readonly ref: number;
  readonly at: number;
  readonly direction: Direction;
  readonly gate?: string;
  /** One that was `sent` stays until the list has it. One that was `refused` names a ticket that the server lacks. */
  readonly status: "waiting" | "sent" | "refused";
}

interface Schema extends DBSchema {
  heads: { key: string; value: ListHead };
  /** As loaded. It is written once, and `changes` has what came later. */
  lists: { key: string; value: Columns };
  changes: { key: [performanceId: string, hash: string]; value: Entry };
  scans: {
    key: string;
    value: StoredScan;
    indexes: { hash: string; status: [status: StoredScan["status"], performanceId: string] };
  };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** All tabs share it, and its transactions keep them from admitting one ticket twice. */
export function database(): Promise<IDBPDatabase<Schema>> {
  // Some browsers close the connection while the page is in the background.
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("rushgate-door", 1, {
    upgrade(created): void {
      created.createObjectStore("heads", { keyPath: "performance.id" });
      created.createObjectStore("lists");
      created.createObjectStore("changes");
      const scans = created.createObjectStore("scans", { keyPath: "id" });
      scans.createIndex("hash", "hash");
      scans.createIndex("status", ["status", "performanceId"]);
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Every key of two parts that begins with this one. An array sorts after any text. */
export function startingWith(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}
