import type { Instant } from "../../core/campaign.ts";
import { secretDigestOf } from "../../runtime/secret-text.ts";
import type { Session } from "../../store/session.ts";
import type { Tables } from "../../store/tables.ts";
import type { SignInClient } from "./sign-in-client.ts";

export type StoredCode = Tables["sign_in_codes"];

const triesEach = 5;
/** Shared by all clients that did not ask for the code. After five, each try needs a solved challenge. */
const sharedTries = 25;

/** The person's code, unless it has expired. */
export async function findCode(
  session: Session,
  contact: string,
  now: Instant,
  lock?: "for update",
): Promise<StoredCode | undefined> {
  const [code] = await session.prepared(`find a code ${lock}`, [contact], (contact) => {
    const select = session.db
      .selectFrom("sign_in_codes")
      .selectAll()
      .where("contact", "=", contact);
    return lock ? select.modifyEnd(session.dialect.forUpdate) : select;
  });
  return code && code.expires_at > now ? code : undefined;
}

export async function saveCode(session: Session, code: StoredCode): Promise<void> {
  await session.together(
    () => session.insertUnlessPresent("sign_in_codes", "contact", code),
    () =>
      session.db
        .updateTable("sign_in_codes")
        .set(code)
        .where("contact", "=", code.contact)
        .execute(),
  );
}

export async function deleteCode(session: Session, contact: string): Promise<void> {
  await session.prepared("delete a code", [contact], (contact) =>
    session.db.deleteFrom("sign_in_codes").where("contact", "=", contact),
  );
}

/** Each client that asked for the code has its own tries, so nobody else can use those up. */
export function withAsker(code: StoredCode | undefined, client: SignInClient): string {
  return JSON.stringify({ ...askersOf(code), [keyOf(client)]: 0 });
}

export function triesLeft(code: StoredCode, client: SignInClient): "some" | "if_solved" | "none" {
  const own = askersOf(code)[keyOf(client)];
  if ((own ?? code.tries) < triesEach) return "some";
  if (own !== undefined || code.tries >= sharedTries) return "none";
  return client.hasSolvedChallenge ? "some" : "if_solved";
}

export function afterWrongTry(code: StoredCode, client: SignInClient): StoredCode {
  const [askers, key] = [askersOf(code), keyOf(client)];
  const own = askers[key];
  return own === undefined
    ? { ...code, tries: code.tries + 1 }
    : { ...code, askers: JSON.stringify({ ...askers, [key]: own + 1 }) };
}

function askersOf(code: StoredCode | undefined): Record<string, number | undefined> {
  return JSON.parse(code?.askers ?? "{}");
}

function keyOf({ id }: SignInClient): string {
  return secretDigestOf(id);
}
