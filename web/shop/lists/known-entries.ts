import type { Entry } from "rushgate/client";
import { shallowReactive } from "vue";
import { userId } from "../app/session.ts";

// The entries that this tab has read, newest first.
const known = shallowReactive(new Map<string, readonly Entry[]>());

export function noteEntries(campaignId: string, entries: readonly Entry[]): void {
  known.set(campaignId, entries);
}

export function entriesIn(campaignId: string): Entry[] {
  return known.get(campaignId)?.filter((entry) => entry.userId === userId.value) ?? [];
}

/** One entry as it is now. */
export function noteEntry(entry: Entry): void {
  const entries = entriesIn(entry.campaignId);
  const replaced = entries.map((one) => (one.id === entry.id ? entry : one));
  noteEntries(entry.campaignId, replaced.includes(entry) ? replaced : [entry, ...entries]);
}

export function isActive({ status }: Entry): boolean {
  return status === "waiting" || status === "offered";
}
