import type { Instant } from "../core/campaign.ts";
import { firstRecordIdAt } from "./record-id.ts";
import type { Session } from "./session.ts";

/** The log's entries that pause a campaign, by their cause. */
export const pauseActions = { operator: "pauseCampaign", mismatch: "pauseOnMismatch" } as const;

const mostListed = 1000;

export interface Pause {
  readonly campaignId: string;
  readonly title: string;
  readonly cause: keyof typeof pauseActions;
  readonly at: Instant;
  readonly by: string;
  readonly problems: string[];
}

/**
 * Reads from the operator log why campaigns are paused. If there were several pauses
 * since the last resume, the audit's latest counts, and otherwise the first.
 */
export async function listPauses({ db }: Session, campaignId?: string): Promise<Pause[]> {
  let paused = db.selectFrom("campaigns").select(["id", "title"]).where("status", "=", "paused");
  if (campaignId !== undefined) paused = paused.where("id", "=", campaignId);
  const pauses: Pause[] = [];
  for (const { id, title } of await paused.limit(mostListed).execute()) {
    const log = db.selectFrom("operator_log").selectAll().where("target", "=", id);
    const resumed = await log
      .where("action", "=", "publishCampaign")
      .orderBy("id", "desc")
      .limit(1)
      .executeTakeFirst();
    const entries = await log
      .where("id", ">=", firstRecordIdAt(resumed?.at ?? 0))
      .where("action", "in", Object.values(pauseActions))
      .orderBy("id")
      .execute();
    const mismatch = entries.findLast(({ action }) => action === pauseActions.mismatch);
    const entry = mismatch ?? entries[0];
    if (!entry) continue;
    pauses.push({
      campaignId: id,
      title,
      cause: mismatch ? "mismatch" : "operator",
      at: entry.at,
      by: entry.actor_name,
      problems: JSON.parse(entry.details).problems ?? [],
    });
  }
  return pauses;
}
