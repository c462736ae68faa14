import type { CampaignSummary, Result } from "rushgate/client";
import { client } from "../session/client.ts";

const isStillOpen = ({ closesAt }: CampaignSummary): boolean =>
  closesAt === null || Date.parse(closesAt) > client.clock.now();

export async function listBoards(): Promise<Result<CampaignSummary[]>> {
  const boards: CampaignSummary[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.get("/v1/campaigns", { query: { cursor } });
    if (!page.ok) return page;
    boards.push(...page.data.data.filter(({ kind }) => kind === "tasks").filter(isStillOpen));
    cursor = page.data.nextCursor ?? undefined;
  } while (cursor);
  return { ok: true, data: boards };
}

export type Board = Pick<
  CampaignSummary,
  "id" | "title" | "currency" | "rules" | "status" | "opensAt"
>;

export function isBidding({ rules }: Board): boolean {
  return rules.mode === "bidding";
}
