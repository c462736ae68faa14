import { randomBytes } from "node:crypto";
import { builtInIdPrefix } from "../domain/text.ts";
import type { Session } from "../store/session.ts";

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

/** The phone number or email address of a shopper who signed in with one. */
export async function findContact({ db }: Session, userId: string): Promise<string | null> {
  const row = await db
    .selectFrom("shoppers")
    .select("contact")
    .where("id", "=", userId)
    .executeTakeFirst();
  return row?.contact ?? null;
}
