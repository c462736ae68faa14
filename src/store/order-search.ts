import { sql } from "kysely";
import type { Campaign } from "../core/campaign.ts";
import type { Order, OrderStatus } from "../core/order.ts";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import { isOutsideRehearsals } from "./campaigns.ts";
import { type CampaignOrdersQuery, listCampaignOrders, toOrder } from "./orders.ts";
import type { Session } from "./session.ts";

const positionsPerLook = 10_000;

/**
 * No index covers status, since each one slows every order. A rare status may be a million rows
 * away, so it is looked for a stretch at a time: one long query would stall a sale on SQLite.
 */
export async function searchCampaignOrders(
  session: Session,
  campaign: Campaign,
  query: CampaignOrdersQuery,
): Promise<Order[]> {
  if (query.userId !== undefined) return listCampaignOrders(session, campaign.id, query);
  const orders: Order[] = [];
  for (let { after } = query; after < campaign.version; after += positionsPerLook) {
    const look = {
      ...query,
      after,
      through: after + positionsPerLook,
      limit: query.limit - orders.length,
    };
    orders.push(...(await listCampaignOrders(session, campaign.id, look)));
    if (orders.length === query.limit) break;
    await yieldToEventLoop();
  }
  return orders;
}

interface OrderSearch {
  /** The number of the last order on the page before. */
  readonly before?: string | undefined;
  readonly limit: number;
  readonly userIds?: readonly string[] | undefined;
  readonly campaignId?: string | undefined;
  readonly kind?: string | undefined;
  readonly status?: OrderStatus | undefined;
}

/** In all campaigns but rehearsals, newest first: order numbers begin with their time. */
export async function searchOrders(session: Session, search: OrderSearch): Promise<Order[]> {
  const { db } = session;
  const { userIds, campaignId, kind, status, limit } = search;
  let { before } = search;
  const orders: Order[] = [];
  for (;;) {
    const all = db.selectFrom("orders");
    const earlier = before === undefined ? all : all.where("no", "<", before);
    let select = earlier.selectAll().where(isOutsideRehearsals("orders"));
    if (campaignId !== undefined) select = select.where("campaign_id", "=", campaignId);
    if (status !== undefined) select = select.where("status", "=", status);
    if (kind !== undefined) {
      select = select.where(
        sql<string>`(select kind from campaigns where campaigns.id = orders.campaign_id)`,
        "=",
        kind,
      );
    }
    if (userIds !== undefined) {
      // Sorting by time first keeps planners from walking the primary key for its order.
      const theirs = select.where("user_id", "in", userIds).orderBy("created_at", "desc");
      return (await theirs.orderBy("no", "desc").limit(limit).execute()).map(toOrder);
    }
    // A stretch at a time, for the same reason as in searchCampaignOrders.
    const end = await earlier
      .select("no")
      .orderBy("no", "desc")
      .limit(1)
      .offset(positionsPerLook / 2)
      .executeTakeFirst();
    const stretch = select.where("no", ">=", end?.no ?? "").orderBy("no", "desc");
    orders.push(...(await stretch.limit(limit - orders.length).execute()).map(toOrder));
    if (!end || orders.length === limit) return orders;
    before = end.no;
    await yieldToEventLoop();
  }
}
