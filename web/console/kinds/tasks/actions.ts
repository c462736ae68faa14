import type { Item, Order } from "rushgate/client";
import { can } from "../../api/session.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";

export type TaskAction = "assign" | "extend" | "reopen" | "withdraw";
export type WorkAction = "approve" | "reject" | "extend" | "release";

/** What this operator can do with a task that has not been withdrawn. */
export function taskActionsOf({ status, rules }: FullCampaign, task: Item): TaskAction[] {
  const isOffered = (status === "published" || status === "paused") && task.available > 0;
  const actions: TaskAction[] = [];
  if (isOffered && can("orders:write")) actions.push("assign");
  if (isOffered && rules.mode === "bidding" && can("campaigns:write"))
    actions.push(task.task?.phase === "ended" ? "reopen" : "extend");
  if (can("campaigns:write") && can("orders:write")) actions.push("withdraw");
  return actions;
}

/** What this operator can do with a worker's claim, the likeliest first. */
export function workActionsOf({ status, work }: Order): WorkAction[] {
  if (!can("orders:write")) return [];
  if (status === "submitted") return ["approve", "reject", "release"];
  if (status === "held") return ["extend", "release"];
  if (status === "confirmed")
    return work?.deadline || work?.staleSince ? ["extend", "release"] : ["release"];
  return [];
}
