import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { fromUint8Array } from "js-base64";
import type { Answer } from "../../../../../../src/client/index.ts";
import {
  doorHash,
  readTicketCode,
} from "../../../../../../src/kinds/ticketing/rules/ticket-code.ts";

export type ListAnswer = Answer<"getDoorList">;
export type Columns = ListAnswer["tickets"];
export type Direction = "in" | "out";

/** One code in a performance's list. The API's `DoorEntries` describes the fields. */
export type Entry = Columns["labels"][number] & {
  readonly hash: string;
  readonly ref: number;
  readonly state: string;
  readonly scannedAt: number;
  readonly row: string;
  readonly number: string;
};

/** What a gate is set to do. */
export interface GateRules {
  readonly direction: Direction;
  /** The tiers that it lets in, if not all. */
  readonly items?: string[];
}

export type ListVerdict =
  | "admitted"
  | "left"
  | "used"
  | "not_inside"
  | "refunded"
  | "replaced"
  | "cancelled"
  | "other_gate";

/** Nothing if the text cannot be a code. The browser's own SHA-256 is missing over plain HTTP. */
export function hashOf(performanceId: string, typed: string): string | undefined {
  const code = readTicketCode(typed);
  if (!code) return undefined;
  const digest = sha256(utf8ToBytes(doorHash.textOf(performanceId, code)));
  return fromUint8Array(digest, true).slice(0, doorHash.length);
}

export function entryAt(columns: Columns, index: number): Entry {
  const { hash, ref, state, scannedAt, row, number, label, labels } = columns;
  return {
    hash: hash[index],
    ref: ref[index],
    state: state[index],
    scannedAt: scannedAt[index],
    row: row[index],
    number: number[index],
    ...labels[label[index] as number],
  } as Entry;
}

/** Finds entries by their hashes, and leaves the list in its compact columns. */
export function indexList(columns: Columns): (hash: string) => Entry | undefined {
  const indexes = new Map(columns.hash.map((hash, index) => [hash, index]));
  return (hash) => {
    const index = indexes.get(hash);
    return index === undefined ? undefined : entryAt(columns, index);
  };
}

/** The entry after this device's own scans of it, which the list may not have yet. */
export function withScans(
  listed: Entry,
  scans: readonly { at: number; direction: Direction }[],
): Entry {
  if (listed.state === "r" || listed.state === "x") return listed;
  const last = [...scans].sort((first, second) => second.at - first.at)[0];
  if (!last || last.at < listed.scannedAt * 1000) return listed;
  return { ...listed, state: last.direction.charAt(0), scannedAt: Math.floor(last.at / 1000) };
}

/** What the server's check-in would say, if it knew what the entry does. */
export function judge(
  { state, item }: Entry,
  { cancelledAt, reEntry }: Pick<ListAnswer["performance"], "cancelledAt" | "reEntry">,
  { direction, items }: GateRules,
): ListVerdict {
  if (cancelledAt) return "cancelled";
  if (state === "r") return "refunded";
  if (state === "x") return "replaced";
  if (direction === "out") return state === "i" ? "left" : "not_inside";
  if (state === "i" || (state === "o" && !reEntry)) return "used";
  return items && !items.includes(item) ? "other_gate" : "admitted";
}

export function isPassage(verdict: string | undefined): boolean {
  return verdict === "admitted" || verdict === "left";
}
