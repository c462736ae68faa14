import { randomBytes } from "node:crypto";
import type { Instant } from "../domain/campaign.ts";
import { builtInIdPrefix } from "../domain/text.ts";
import { giveWay } from "../give-way.ts";
import type { Language } from "../messaging/message.ts";
import type { Session } from "../store/session.ts";
import { type Contact, parseContact } from "./contacts.ts";

const peoplePerQuery = 500;

/** Says nothing of the person, since ids travel further than addresses should. */
export function newShopperId(): string {
  return builtInIdPrefix + randomBytes(10).toString("hex");
}

async function findShopperId({ db }: Session, contact: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("shoppers")
    .select("id")
    .where("contact", "=", contact)
    .executeTakeFirst();
  return row?.id;
}

/** The id of whoever has this phone number or address, which is made if they are new. */
export async function saveShopper(
  session: Session,
  contact: string,
  language: Language | null,
  now: Instant,
): Promise<string> {
  const known = await findShopperId(session, contact);
  if (known) {
    await session.db.updateTable("shoppers").set({ language }).where("id", "=", known).execute();
    return known;
  }
  const id = newShopperId();
  await session.insert("shoppers", [{ contact, id, created_at: now, language }]);
  return id;
}

type Regions = Parameters<typeof parseContact>[1];

/**
 * The ids of people as an operator names them, in order. Whoever signed in with that phone number
 * or address comes before a host's user of the same spelling.
 */
export async function findPersonIds(
  { db, dialect }: Session,
  people: readonly string[],
  regions: Regions,
): Promise<string[]> {
  const ids: string[] = [];
  for (let start = 0; start < people.length; start += peoplePerQuery) {
    if (start > 0) await giveWay();
    const some = people.slice(start, start + peoplePerQuery);
    const contacts = some.map((person) => parseContact(person, regions)?.address ?? "");
    const rows = await db
      .selectFrom("shoppers")
      .select(["contact", "id"])
      .where(dialect.isOneOf("contact", contacts))
      .execute();
    const byContact = new Map(rows.map(({ contact, id }) => [contact, id]));
    ids.push(...some.map((person, index) => byContact.get(contacts[index] ?? "") ?? person));
  }
  return ids;
}

/** Everyone whom an operator may mean: a host's user id can itself be a phone number. */
export async function findUserIds(
  session: Session,
  person: string,
  regions: Regions,
): Promise<string[]> {
  return [...new Set([person, ...(await findPersonIds(session, [person], regions))])];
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
