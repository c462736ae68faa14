import type { Session } from "./session.ts";

interface Winner {
  readonly userId: string;
  readonly position: number;
}

/** Each of these rows is a success under an idempotency key. */
const successTables = ["orders", "bids", "bargains", "helps", "draws"] as const;

/** Who has had a success in the campaign after this version of it, earliest first. */
export async function listWinners(
  { db }: Session,
  campaignId: string,
  { after, limit }: { readonly after: number; readonly limit: number },
): Promise<Winner[]> {
  const winners: Winner[] = [];
  for (const table of successTables) {
    const select = db
      .selectFrom(table)
      .select(["user_id as userId", "position"])
      .where("campaign_id", "=", campaignId);
    winners.push(
      ...(await select.where("position", ">", after).orderBy("position").limit(limit).execute()),
    );
  }
  return winners.sort((first, second) => first.position - second.position).slice(0, limit);
}
