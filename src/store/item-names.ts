import { findItems } from "./items.ts";
import type { Session } from "./session.ts";

/** Names the items of a page of records in one query. A removed item has only its key. */
export async function findItemNames(
  session: Session,
  campaignId: string,
  records: readonly { readonly item: string }[],
): Promise<(key: string) => string> {
  const keys = [...new Set(records.map(({ item }) => item))];
  const items = keys.length > 0 ? await findItems(session, campaignId, keys) : [];
  const names = new Map(items.map(({ key, name }) => [key, name]));
  return (key) => names.get(key) ?? key;
}
