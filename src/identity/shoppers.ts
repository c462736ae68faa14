import { randomBytes } from "node:crypto";
import { builtInIdPrefix } from "../domain/text.ts";
import { giveWay } from "../give-way.ts";
import type { Language } from "../messaging/message.ts";
import type { Session } from "../store/session.ts";
import type { Store } from "../store/store.ts";
import { type Contact, parseContact } from "./contacts.ts";

const peoplePerQuery = 500;

/** Says nothing of the person, since ids travel further than addresses should. */
export function newShopperId(): string {
  return builtInIdPrefix + randomBytes(10).toString("hex");
}

export async function findShopperId({ db }: Session, contact: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("shoppers")
    .select("id")
    .where("contact", "=", contact)
    .executeTakeFirst();
  return row?.id;
}

/** Whom an operator may mean. A host's user id can itself be a phone number, so it is read both ways. */
export async function findUserIds(
  session: Session,
  person: string,
  regions: Parameters<typeof parseContact>[1],
): Promise<string[]> {
  const contact = parseContact(person, regions);
  const builtIn = contact && (await findShopperId(session, contact.address));
  return builtIn ? [person, builtIn] : [person];
}

/** Each person's id. One who is named by the phone number or address that they sign in with has another. */
export async function findIdsByContact(
  store: Store,
  people: readonly string[],
  regions: Parameters<typeof parseContact>[1],
): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (let start = 0; start < people.length; start += peoplePerQuery) {
    const named = people
      .slice(start, start + peoplePerQuery)
      .map((person) => [person, parseContact(person, regions)?.address ?? ""] as const);
    const rows = await store.read(({ db, dialect }) =>
      db
        .selectFrom("shoppers")
        .select(["contact", "id"])
        .where(
          dialect.isOneOf(
            "contact",
            named.map(([, contact]) => contact),
          ),
        )
        .execute(),
    );
    const byContact = new Map(rows.map(({ contact, id }) => [contact, id]));
    for (const [person, contact] of named) ids.set(person, byContact.get(contact) ?? person);
    await giveWay();
  }
  return ids;
}

/** The phone number or email address of a shopper who signed in with one. */
export async function findContact({ db }: Session, userId: string): Promise<string | null> {
  const row = await db
    .selectFrom("shoppers")
    .select("contact")
    .where("id", "=", userId)
    .executeTakeFirst();
  return row?.contact ?? null;
}

/** Where, and in what language, those of these shoppers who signed in with a code are written to. */
export async function findReachable(
  { db, dialect }: Session,
  userIds: readonly string[],
): Promise<Map<string, Contact & { language: Language | null }>> {
  const rows = await db
    .selectFrom("shoppers")
    .selectAll()
    .where(dialect.isOneOf("id", userIds))
    .execute();
  return new Map(
    rows.map(({ id, contact, language }) => [
      id,
      {
        channel: contact.includes("@") ? "email" : "phone",
        address: contact,
        language,
      },
    ]),
  );
}
