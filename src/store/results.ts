import type { CampaignState } from "../core/campaign-state.ts";
import { type KindStorage, tablesOf } from "./kind-table.ts";
import { selectRequests } from "./request-columns.ts";
import type { Session } from "./session.ts";

/** Who has had a success under an idempotency key in this batch. */
export function usersWithResultIn(kind: KindStorage, state: CampaignState): string[] {
  return [
    ...Array.from(state.newOrders, (no) => state.orders.get(no).userId),
    ...tablesOf(kind, state).flatMap(([table, rows]) => table.usersWithResult?.(rows) ?? []),
  ];
}

/** The successes in a campaign after this version of it, earliest first. */
export async function listResults(
  session: Session,
  kind: KindStorage,
  campaignId: string,
  { after, limit }: { readonly after: number; readonly limit: number },
): Promise<StoredResult[]> {
  const results: StoredResult[] = [];
  for (const table of ["orders", ...resultTablesOf(kind)]) {
    const select = selectRequests(session, table)
      .select(["user_id as userId", "position"])
      .where("campaign_id", "=", campaignId)
      .where("position", ">", after);
    results.push(...(await select.orderBy("position").limit(limit).execute()));
  }
  return results.sort((first, second) => first.position - second.position).slice(0, limit);
}

/** Whose request succeeded, and at which version of the campaign. */
interface StoredResult {
  readonly userId: string;
  readonly position: number;
}

export function resultTablesOf({ tables }: KindStorage): string[] {
  return Object.values(tables).flatMap(({ name, usersWithResult }) =>
    name && usersWithResult ? name : [],
  );
}
