import type { Item } from "../../core/item.ts";
import type { Order } from "../../core/order.ts";
import { countersUnder } from "../../store/counters.ts";
import { findOrders } from "../../store/orders.ts";
import type { Session } from "../../store/session.ts";
import { stalePrefix } from "./rules/work.ts";
import { allDealings, dealingsKey } from "./rules/worker.ts";

async function inOrder(session: Session, numbers: readonly string[]): Promise<Order[]> {
  const orders = numbers.length === 0 ? [] : await findOrders(session, numbers);
  return orders.sort((first, second) => (first.no < second.no ? -1 : 1));
}

interface Page {
  /** The number of the last order on the page before. */
  readonly after: string;
  readonly limit: number;
}

/** Everyone who has held the task, earliest first. */
export async function listTaskHistory(
  session: Session,
  campaignId: string,
  item: Item,
  { after, limit }: Page,
): Promise<Order[]> {
  const numbers: string[] = [];
  for await (const page of countersUnder(
    session,
    campaignId,
    allDealings.prefix + dealingsKey(item, ""),
  )) {
    numbers.push(
      ...page.flatMap((counter) => allDealings.valueOf(counter).orders).filter((no) => no > after),
    );
  }
  return inOrder(session, numbers.sort().slice(0, limit));
}

/** The first name past those that begin with the prefix. */
const endOf = (prefix: string): string => prefix.replace(":", ";");

/** Submitted or stale work, as the prefix says, in the order in which it was taken on. */
export async function listWorkUnder(
  session: Session,
  campaignId: string,
  prefix: string,
  { after, limit }: Page,
): Promise<Order[]> {
  const rows = await session.db
    .selectFrom("reservations")
    .select("name")
    .where("campaign_id", "=", campaignId)
    .where("name", ">", prefix + after)
    .where("name", "<", endOf(prefix))
    .orderBy("name")
    .limit(limit)
    .execute();
  return inOrder(
    session,
    rows.map(({ name }) => name.slice(prefix.length)),
  );
}

interface StaleBoard {
  readonly campaignId: string;
  readonly title: string;
  readonly stale: number;
}

/** The newest boards that have stale work. Each board costs one look at its own range of the key. */
export async function listStaleBoards({ db }: Session, limit: number): Promise<StaleBoard[]> {
  const counted = db
    .selectFrom("campaigns")
    .select(({ selectFrom }) => [
      "id as campaignId",
      "title",
      "created_at",
      selectFrom("reservations")
        .select(({ fn }) => fn.countAll<number>().as("count"))
        .whereRef("campaign_id", "=", "campaigns.id")
        .where("name", ">", stalePrefix)
        .where("name", "<", endOf(stalePrefix))
        .as("stale"),
    ])
    .where("kind", "=", "tasks")
    .where("rehearsal_of", "is", null);
  const rows = await db
    .selectFrom(counted.as("boards"))
    .select(["campaignId", "title", "stale"])
    .where("stale", ">", 0)
    .orderBy("created_at", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, stale: Number(row.stale) }));
}

interface Earnings {
  readonly campaignId: string;
  readonly title: string;
  readonly currency: string;
  readonly tasks: number;
  readonly amount: number;
}

/** What one worker's approved tasks come to, on each board. */
export async function sumEarnings({ db, dialect }: Session, userId: string): Promise<Earnings[]> {
  const sums = await db
    .selectFrom("orders")
    .select(({ fn }) => [
      "campaign_id",
      fn.countAll<number>().as("tasks"),
      fn.sum("amount").as("amount"),
    ])
    .where("user_id", "=", userId)
    .where("status", "=", "fulfilled")
    .groupBy("campaign_id")
    .execute();
  if (sums.length === 0) return [];
  const boards = await db
    .selectFrom("campaigns")
    .select(["id", "title", "currency"])
    .where(
      dialect.isOneOf(
        "id",
        sums.map(({ campaign_id }) => campaign_id),
      ),
    )
    .where("kind", "=", "tasks")
    .execute();
  const sumOf = new Map(sums.map((sum) => [sum.campaign_id, sum]));
  return boards.map(({ id, title, currency }) => ({
    campaignId: id,
    title,
    currency,
    tasks: Number(sumOf.get(id)?.tasks),
    amount: Number(sumOf.get(id)?.amount),
  }));
}
