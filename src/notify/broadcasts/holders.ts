import type { Campaign, Instant } from "../../core/campaign.ts";
import { isHoldOver } from "../../core/holds.ts";
import type { Kinds } from "../../core/kinds.ts";
import { liveStatuses, type Order } from "../../core/order.ts";
import { Scratch } from "../../engine/audit/scratch.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import type { Broadcast } from "../../store/broadcasts.ts";
import { listLatestOrders } from "../../store/orders.ts";
import { inPages } from "../../store/page.ts";
import type { Session } from "../../store/session.ts";
import type { Holder, KindNotifications } from "../kind-notifications.ts";
import { findWays, type Way } from "../messages/queue-notices.ts";
import type { Channel } from "../messages/senders.ts";

export interface BroadcastDependencies {
  readonly engine: Engine;
  readonly kinds: Kinds<KindNotifications>;
  readonly settings: Settings;
}

export function holdersOf(kind: KindNotifications, order: Order, now: Instant): readonly Holder[] {
  if (!liveStatuses.includes(order.status)) return [];
  if (order.status === "held" && isHoldOver(order, now)) return [];
  return kind.holdersOf?.(order) ?? [order];
}

/** Each holder of these orders, with the first way that reaches them, if any does. */
export async function findHolders(
  session: Session,
  { engine, kinds, settings }: BroadcastDependencies,
  campaign: Campaign,
  type: Broadcast["type"],
  orders: readonly Order[],
): Promise<Map<string, Way | undefined>> {
  const [kind, now] = [kinds.of(campaign), engine.clock.now()];
  const holders = orders.flatMap((order) => holdersOf(kind, order, now));
  const wayTo = await findWays(session, settings, holders);
  const ways = new Map<string, Way | undefined>();
  for (const holder of holders)
    ways.set(holder.userId, ways.get(holder.userId) ?? wayTo(holder, { type }));
  return ways;
}

type Audience = Record<Channel | "unreachable", number>;

/** How a broadcast that began now would reach the holders. Memory does not grow with their number. */
export async function countAudience(
  use: BroadcastDependencies,
  campaign: Campaign,
  type: Broadcast["type"],
): Promise<Audience> {
  const { store } = use.engine;
  const audience = { email: 0, phone: 0, unreachable: 0 };
  const scratch = new Scratch();
  const counted = scratch.map<keyof Audience>();
  const pages = inPages<Order>((last, limit) =>
    store.sideRead((session) => listLatestOrders(session, campaign.id, limit, last?.position)),
  );
  try {
    for await (const orders of pages) {
      const ways = await store.sideRead((session) =>
        findHolders(session, use, campaign, type, orders),
      );
      for (const [userId, way] of ways) {
        const earlier = counted.get(userId);
        if (earlier && earlier !== "unreachable") continue;
        if (earlier) audience.unreachable -= 1;
        const reach = way?.channel ?? "unreachable";
        audience[reach] += 1;
        counted.set(userId, reach);
      }
    }
    return audience;
  } finally {
    scratch.close();
  }
}
