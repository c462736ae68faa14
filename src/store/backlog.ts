import type { Instant } from "../core/campaign.ts";
import { isOutsideRehearsals } from "./campaigns.ts";
import type { Session } from "./session.ts";

/** What should have been dealt with by now, over the whole installation. */
export interface Backlog {
  /** When the order that has waited longest for its timer fell due. */
  readonly orderDueAt: Instant | null;
  readonly jobsDueAt: readonly { readonly lane: string; readonly dueAt: Instant | null }[];
  readonly failedRefunds: number;
}

export async function readBacklog({ db }: Session): Promise<Backlog> {
  const order = await db
    .selectFrom("orders")
    .select("due_at")
    .where("due_at", "is not", null)
    .orderBy("due_at")
    .limit(1)
    .executeTakeFirst();
  const jobsDueAt = await db
    .selectFrom("outbox")
    .select(["lane", ({ fn }) => fn.min("due_at").as("dueAt")])
    .where("due_at", "is not", null)
    .groupBy("lane")
    .execute();
  const { failedRefunds } = await db
    .selectFrom("refunds")
    .select(({ fn }) => fn.countAll<number>().as("failedRefunds"))
    .where("status", "=", "failed")
    .where(isOutsideRehearsals("refunds"))
    .executeTakeFirstOrThrow();
  return { orderDueAt: order?.due_at ?? null, jobsDueAt, failedRefunds };
}
