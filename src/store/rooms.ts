import type { Instant } from "../core/campaign.ts";
import type { Session } from "./session.ts";

/** When anyone first asked about this campaign's waiting room, since its present line began. */
export async function noteRoomUsed(
  session: Session,
  campaignId: string,
  since: Instant,
): Promise<Instant> {
  const row = { campaign_id: campaignId, first_used_at: Math.max(await session.now(), since) };
  await session.insertUnlessPresent("rooms", "campaign_id", row);
  await session.db
    .updateTable("rooms")
    .set(row)
    .where("campaign_id", "=", campaignId)
    .where("first_used_at", "<", since)
    .execute();
  const select = session.db
    .selectFrom("rooms")
    .select("first_used_at")
    .where("campaign_id", "=", campaignId);
  return (await select.executeTakeFirstOrThrow()).first_used_at;
}
