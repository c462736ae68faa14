import { randomBytes } from "node:crypto";
import { builtInIdPrefix } from "../../core/built-in-ids.ts";
import type { Instant } from "../../core/campaign.ts";
import type { Language } from "../../core/language.ts";
import { groupedRead } from "../../store/grouped-read.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import { parseContact, withoutInvisible } from "./contacts.ts";

/** The `created_at` of someone whom an operator has named, until their first sign-in. */
const notSignedIn = 0;

export interface ShopperAccount {
  readonly id: string;
  readonly contact: string;
  readonly hasSignedIn: boolean;
}

/** The id reveals nothing about the person, since ids are shared more widely than contacts. */
export function newShopperId(): string {
  return builtInIdPrefix + randomBytes(10).toString("hex");
}

export async function findShoppers(
  { db, dialect }: Session,
  by: "id" | "contact",
  values: readonly string[],
): Promise<Map<string, ShopperAccount>> {
  if (values.length === 0) return new Map();
  const rows = await db
    .selectFrom("shoppers")
    .select(["id", "contact", "created_at"])
    .where(dialect.isOneOf(by, values))
    .execute();
  return new Map(
    rows.map((row) => [
      row[by],
      { id: row.id, contact: row.contact, hasSignedIn: row.created_at !== notSignedIn },
    ]),
  );
}

/** Gives an id to each contact that has none. A sign-in and an operator may do this at once. */
export async function reserveShoppers(
  session: Session,
  contacts: readonly string[],
): Promise<Map<string, ShopperAccount>> {
  // One order for all writers, so that two lists cannot deadlock.
  const rows = [...new Set(contacts)]
    .sort()
    .map((contact) => ({ contact, id: newShopperId(), created_at: notSignedIn, language: null }));
  const insert = session.db.insertInto("shoppers").values(rows);
  await insert.modifyEnd(session.dialect.unlessPresent("contact")).execute();
  return findShoppers(session, "contact", contacts);
}

/** The id of whoever has this phone number or address, which is made if they are new. */
export async function saveShopper(
  session: Session,
  contact: string,
  language: Language | null,
  now: Instant,
): Promise<string> {
  const shoppers = await reserveShoppers(session, [contact]);
  const { id, hasSignedIn } = shoppers.get(contact) as ShopperAccount;
  const change = hasSignedIn ? { language } : { language, created_at: now };
  await session.db.updateTable("shoppers").set(change).where("id", "=", id).execute();
  return id;
}

/** For searches, everyone whom the text may mean: a host's user id can itself be a phone number. */
export async function findUserIds(
  session: Session,
  typed: string,
  regions: Parameters<typeof parseContact>[1],
): Promise<string[]> {
  const contact = parseContact(typed, regions)?.address;
  const [shopper] = (await findShoppers(session, "contact", contact ? [contact] : [])).values();
  return [...new Set([...spellingsOfId(typed), ...(shopper ? [shopper.id] : [])])];
}

/** As it was typed, and without what pasting adds. */
export function spellingsOfId(typed: string): string[] {
  return [typed, withoutInvisible(typed).trim()];
}

const readShopper = groupedRead(
  ({ db, dialect }, ids) =>
    db.selectFrom("shoppers").select(["id", "contact"]).where(dialect.isOneOf("id", ids)).execute(),
  ({ id }) => id,
);

/** Only a built-in shopper has one. */
export async function findContact(store: Store, userId: string): Promise<string | null> {
  if (!userId.startsWith(builtInIdPrefix)) return null;
  return (await readShopper(store, userId))?.contact ?? null;
}

/** The contacts of the owners of a page of records, by user id. */
export async function findContacts(
  session: Session,
  records: readonly { readonly userId: string }[],
): Promise<Map<string, string>> {
  const ids = records.map(({ userId }) => userId).filter((id) => id.startsWith(builtInIdPrefix));
  const shoppers = await findShoppers(session, "id", ids);
  return new Map(Array.from(shoppers, ([id, { contact }]) => [id, contact]));
}
