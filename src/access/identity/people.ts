import { builtInIdPrefix, guestListId } from "../../core/built-in-ids.ts";
import type { Kinds } from "../../core/kinds.ts";
import { isUserId, maxUserIdLength } from "../../core/text.ts";
import type { Engine } from "../../engine/engine.ts";
import type { KindNotifications } from "../../notify/kind-notifications.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { waysToSignIn } from "../../runtime/config/sign-in-settings.ts";
import { yieldToEventLoop } from "../../runtime/yield-to-event-loop.ts";
import type { KindStorage } from "../../store/kind-table.ts";
import type { Session } from "../../store/session.ts";
import type { Fairness } from "../fairness/admission-control.ts";
import { parseContact, withoutInvisible } from "./contacts.ts";
import { findShoppers, reserveShoppers, spellingsOfId } from "./shoppers.ts";
import { findActiveUsers, findNamedOrders, ownerNameOf } from "./user-activity.ts";

export const personStatuses = ["known", "not_signed_in", "unknown"] as const;

export interface Person {
  /** For a contact that has no id yet, the contact itself, which names the same person. */
  readonly userId: string;
  readonly contact: string | null;
  readonly status: (typeof personStatuses)[number];
}

export interface NamedPerson extends Person {
  readonly name: string | null;
}

export interface PeopleContext {
  readonly engine: Engine;
  readonly kinds: Kinds<KindStorage & KindNotifications>;
  readonly settings: Settings;
  readonly fairness: Fairness;
}

const peoplePerQuery = 500;

export const personRule = `must be a user id of 1 to ${maxUserIdLength} characters, or a phone number or email address to sign in with`;

export function canExist({ userId, status }: Person): boolean {
  return status !== "unknown" || isUserId(userId);
}

/** Resolves each user id, phone number or email address that an operator typed. It stores nothing. */
export function findPeople(services: PeopleContext, typed: readonly string[]): Promise<Person[]> {
  return inGroups(typed, (some) =>
    services.engine.store.read((session) => resolve(session, services, some)),
  );
}

/** As `findPeople`, for showing them. */
export function describePeople(
  services: PeopleContext,
  typed: readonly string[],
): Promise<NamedPerson[]> {
  return inGroups(typed, (some) =>
    services.engine.store.read(async (session) => {
      const people = await resolve(session, services, some);
      const userIds = people.map(({ userId }) => userId).filter((id) => id !== guestListId);
      const orders = await findNamedOrders(session, userIds);
      return people.map((person) => {
        const order = orders.get(person.userId);
        // A parcel may be for someone else, so its recipient's name is only a last resort.
        const isAnonymous = person.userId.startsWith(builtInIdPrefix) && !person.contact;
        const recipient = isAnonymous ? order?.address?.recipient : undefined;
        return {
          ...person,
          name: (order && ownerNameOf(services.kinds, order)) ?? recipient ?? null,
        };
      });
    }),
  );
}

/** The ids to store things under. A new contact gets the id that its first sign-in will have. */
export function reserveUserIds(
  { engine }: PeopleContext,
  people: readonly Person[],
): Promise<string[]> {
  return inGroups(people, async (some) => {
    const contacts = some.flatMap(({ userId, contact }) => (userId === contact ? [userId] : []));
    if (contacts.length === 0) return some.map(({ userId }) => userId);
    const added = await engine.store.sideTransaction((session) =>
      reserveShoppers(session, contacts),
    );
    return some.map(({ userId }) => added.get(userId)?.id ?? userId);
  });
}

/** Known user ids are matched before contacts, so that an id from the API always finds its owner. */
async function resolve(
  session: Session,
  { settings, fairness, kinds }: PeopleContext,
  typed: readonly string[],
): Promise<Person[]> {
  const ways = waysToSignIn(settings);
  const contacts = typed.map((text) => parseContact(text, settings.phoneRegions));
  const addresses = contacts.flatMap((contact) => contact?.address ?? []);
  const ids = [...new Set([...typed.flatMap(spellingsOfId), ...addresses])];
  const byContact = await findShoppers(session, "contact", addresses);
  const byId = await findShoppers(session, "id", ids);
  const active = await findActiveUsers(
    session,
    kinds,
    ids.filter((id) => !byId.has(id)),
  );
  const isKnown = (id: string): boolean =>
    byId.has(id) || active.has(id) || fairness.trafficStats.refusalsOf(id).length > 0;

  return typed.map((text, index): Person => {
    const [id, contact] = [spellingsOfId(text).find(isKnown), contacts[index]];
    const shopper = id === undefined ? contact && byContact.get(contact.address) : byId.get(id);
    if (shopper) {
      const status = shopper.hasSignedIn ? "known" : "not_signed_in";
      return { userId: shopper.id, contact: shopper.contact, status };
    }
    const userId = id ?? contact?.address;
    if (userId !== undefined && isKnown(userId)) return { userId, contact: null, status: "known" };
    // Where nobody can sign in with it, a number or an address can only be a host's user id.
    if (contact && ways[contact.channel])
      return { userId: contact.address, contact: contact.address, status: "not_signed_in" };
    return { userId: unknownIdOf(text), contact: null, status: "unknown" };
  });
}

/** Strips invisible characters only from ASCII ids, since other scripts and emoji need them. */
function unknownIdOf(text: string): string {
  const visible = withoutInvisible(text);
  return /^\p{ASCII}*$/u.test(visible) ? visible : text;
}

async function inGroups<Given, Found>(
  all: readonly Given[],
  find: (some: readonly Given[]) => Promise<Found[]>,
): Promise<Found[]> {
  const found: Found[] = [];
  for (let start = 0; start < all.length; start += peoplePerQuery) {
    if (start > 0) await yieldToEventLoop();
    found.push(...(await find(all.slice(start, start + peoplePerQuery))));
  }
  return found;
}
