import type { Instant } from "../domain/campaign.ts";
import type { Session } from "./session.ts";

/** The log's entries that pause a campaign, by their cause. */
export const pauseActions = { operator: "pauseCampaign", mismatch: "pauseOnMismatch" } as const;

export interface Pause {
  readonly campaignId: string;
  readonly title: string;
  readonly cause: keyof typeof pauseActions;
  readonly at: Instant;
  readonly by: string;
  readonly problems: string[];
}

/** Why paused campaigns are paused: the log has it, from the commit that did it. */
export async function listPauses({ db, dialect }: Session, campaignId?: string): Promise<Pause[]> {
  let select = db
    .selectFrom("campaigns")
    .select(({ selectFrom }) => [
      "title",
      selectFrom("operator_log")
        .select("operator_log.id")
        .whereRef("target", "=", "campaigns.id")
        .where("action", "in", Object.values(pauseActions))
        .orderBy("operator_log.id", "desc")
        .limit(1)
        .as("entry"),
    ])
    .where("status", "=", "paused");
  if (campaignId !== undefined) select = select.where("id", "=", campaignId);
  const titles = new Map((await select.execute()).map(({ entry, title }) => [entry ?? "", title]));
  if (titles.size === 0) return [];
  const entries = await db
    .selectFrom("operator_log")
    .selectAll()
    .where(dialect.isOneOf("id", [...titles.keys()]))
    .execute();
  return entries.map(({ id, target, action, at, actor_name, details }) => ({
    campaignId: target,
    title: titles.get(id) ?? "",
    cause: action === pauseActions.mismatch ? "mismatch" : "operator",
    at,
    by: actor_name,
    problems: JSON.parse(details).problems ?? [],
  }));
}
