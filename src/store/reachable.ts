import type { Language } from "../core/language.ts";
import type { Session } from "./session.ts";

export interface Contact {
  readonly channel: "email" | "phone";
  /** Normalised: a lower-case address, or a number in E.164. */
  readonly address: string;
}

/** The contact address and language of each of these shoppers who signed in with a code. */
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
