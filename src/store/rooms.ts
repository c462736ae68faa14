import type { Instant } from "../core/campaign.ts";
import type { Session } from "./session.ts";

/** When anyone first asked about this campaign's waiting room. */
export async function noteRoomUsed(session: Session, campaignId: string): Promise<Instant> {
  const row = { campaign_id: campaignId, first_used_at: await session.now() };
  await session.insertUnlessPresent("rooms", "campaign_id", row);
  const select = session.db
    .selectFrom("rooms")
    .select("first_used_at")
    .where("campaign_id", "=", campaignId);
  return (await select.executeTakeFirstOrThrow()).first_used_at;
}
