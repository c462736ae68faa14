import type { Answer } from "rushgate/client";
import { shallowReactive, watch } from "vue";
import { builtInIdPrefix, guestListId, walkInIdPrefix } from "../../../src/core/built-in-ids.ts";
import { api, session } from "../api/client.ts";
import { can } from "../api/session.ts";
import { t } from "../messages/translate.ts";

export type Person = Answer<"lookUpPeople">["people"][number];

const freshMs = 10_000;
const perRequest = 1000;

const people = shallowReactive(new Map<string, Person>());
const askedAt = new Map<string, number>();
let waiting: string[] = [];

// The next operator may not be allowed to see contacts.
watch(session, () => {
  askedAt.clear();
  people.clear();
});

/** For rendering: it is undefined at first, and all whom a page shows are asked for in one request. */
export function personOf(named: string): Person | undefined {
  if (!can("orders:read")) return undefined;
  if (Date.now() - (askedAt.get(named) ?? 0) > freshMs) {
    askedAt.set(named, Date.now());
    if (waiting.push(named) === 1) setTimeout(askForWaiting);
  }
  return people.get(named);
}

async function askForWaiting(): Promise<void> {
  const all = waiting;
  waiting = [];
  for (let start = 0; start < all.length; start += perRequest) {
    const some = all.slice(start, start + perRequest);
    const result = await api.post("/v1/admin/people/look-up", { body: { people: some } });
    for (const [index, person] of result.ok ? result.data.people.entries() : [])
      people.set(some[index] as string, person);
  }
}

/** A name with a contact or a host's id. Rushgate's own ids mean nothing, so they come last. */
export function labelOf({ userId, name, contact }: Omit<Person, "status">): string {
  if (userId === guestListId) return t("people.guestList");
  if (userId.startsWith(walkInIdPrefix)) return name ?? t("people.walkIn");
  const handle = contact ?? (userId.startsWith(builtInIdPrefix) ? null : userId);
  return name && handle ? `${name} (${handle})` : (name ?? handle ?? userId);
}

/** `name` is one that came with the record being shown. */
export function personLabel(userId: string, name?: string | null): string {
  const person = personOf(userId) ?? { userId, name: null, contact: null };
  return labelOf({ ...person, name: name || person.name });
}
