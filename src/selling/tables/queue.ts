import { type ExpressionBuilder, type ExpressionWrapper, type SqlBool, sql } from "kysely";
import { rowsPerChunk } from "../../store/campaign-rows.ts";
import type { KindTable } from "../../store/kind-table.ts";
import { pagesTable } from "../../store/pages-table.ts";
import type { Session } from "../../store/session.ts";
import type { Tables } from "../../store/tables.ts";
import { Queue, type Queued, type QueueQuery } from "../rules/lists/queue.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    entry_queue: {
      campaign_id: string;
      item_key: string;
      shape: number;
      entry_rank: number;
      entry_id: string;
    };
  }
}

type OneQueue = Pick<Queued, "item" | "shape">;

const columns = ["item_key as item", "shape", "entry_rank as rank", "entry_id as id"] as const;

export const queueTable: KindTable<Queue> = {
  ...pagesTable("queue", readQueue),
  name: "entry_queue",
  create: () => new Queue("queue"),
  async write(session, { joined, left }, { campaign }) {
    await session.insert(
      "entry_queue",
      joined.map(({ item, shape, rank, id }) => ({
        campaign_id: campaign.id,
        item_key: item,
        shape,
        entry_rank: rank,
        entry_id: id,
      })),
    );
    await removeQueued(session, campaign.id, left);
  },
  async purge(session, campaignId) {
    const select = session.db.selectFrom("entry_queue").select(columns);
    const rows = await select.where("campaign_id", "=", campaignId).limit(rowsPerChunk).execute();
    await removeQueued(session, campaignId, rows);
    return rows.length > 0 ? "" : undefined;
  },
};

function isIn(
  campaignId: string,
  { item, shape }: OneQueue,
): (
  where: ExpressionBuilder<Tables, "entry_queue">,
) => ExpressionWrapper<Tables, "entry_queue", SqlBool> {
  return (where) => where.and({ campaign_id: campaignId, item_key: item, shape });
}

/** From the front, or from a rank. */
export function readQueue(
  { db }: Session,
  campaignId: string,
  query: QueueQuery,
  fromRank = 0,
): Promise<Queued[]> {
  return db
    .selectFrom("entry_queue")
    .select(columns)
    .where(isIn(campaignId, query))
    .where("entry_rank", ">=", fromRank)
    .orderBy("entry_rank")
    .orderBy("entry_id")
    .limit(query.limit)
    .execute();
}

/** It stops counting at the limit. */
export async function countAhead(
  { db }: Session,
  campaignId: string,
  query: QueueQuery,
  rank: number,
): Promise<number> {
  const ahead = db
    .selectFrom("entry_queue")
    .select("shape")
    .where(isIn(campaignId, query))
    .where("entry_rank", "<", rank)
    .limit(query.limit);
  const counted = db.selectFrom(ahead.as("ahead")).select(sql<number>`count(*)`.as("count"));
  return Number((await counted.executeTakeFirstOrThrow()).count);
}

async function removeQueued(
  { db }: Session,
  campaignId: string,
  rows: readonly Queued[],
): Promise<void> {
  const queues = new Map<string, Queued[]>();
  for (const row of rows) {
    const name = `${row.shape} ${row.item}`;
    if (!queues.get(name)?.push(row)) queues.set(name, [row]);
  }
  for (const some of queues.values()) {
    await db
      .deleteFrom("entry_queue")
      .where(isIn(campaignId, some[0] as Queued))
      .where(
        "entry_rank",
        "in",
        some.map(({ rank }) => rank),
      )
      // Ranks all but never tie. Written so, the ids are no part of the search.
      .where(
        sql`coalesce(entry_id, '')`,
        "in",
        some.map(({ id }) => id),
      )
      .execute();
  }
}
