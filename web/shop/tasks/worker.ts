import type { Answer, Order } from "rushgate/client";
import { computed, type Ref, shallowReactive, shallowRef } from "vue";
import { client } from "../app/client.ts";
import { userId } from "../app/session.ts";
import { buyerId } from "../notices/order-notices.ts";
import { useLiveOrders } from "../orders/live-orders.ts";

type Bid = Answer<"placeBid">;

/** What the hall knows about whoever is looking. It only guides them: the server decides. */
export interface Worker {
  readonly me: Readonly<Ref<Answer<"getMe"> | undefined>>;
  /** Their recent orders on this board. */
  readonly orders: Readonly<Ref<readonly Order[]>>;
  /** Their latest bid for a task, unless it has won already. */
  bidOn(key: string): Bid | undefined;
  noteBid(bid: Bid): void;
}

export function useWorker(boardId: string, isBidding: boolean): Worker {
  const me = shallowRef<Answer<"getMe">>();
  const bids = shallowReactive(new Map<string, Bid>());
  const { heard } = useLiveOrders();
  const orders = computed<Order[]>(() =>
    [...heard.values()].filter(({ campaignId }) => campaignId === boardId),
  );

  async function readMe(): Promise<void> {
    const result = await client.get("/v1/me");
    if (result.ok) me.value = result.data;
  }

  async function readBids(): Promise<void> {
    const result = await client.get("/v1/campaigns/{id}/bids", {
      path: { id: boardId },
      query: { limit: 500 },
    });
    for (const bid of result.ok ? result.data.data : []) {
      if (!bids.has(bid.item)) bids.set(bid.item, bid);
    }
  }

  function bidOn(key: string): Bid | undefined {
    const bid = bids.get(key);
    const hasWon = orders.value.some(
      ({ lines, createdAt }) => bid && lines[0]?.item === key && createdAt >= bid.createdAt,
    );
    return hasWon ? undefined : bid;
  }

  if (userId.value !== null) {
    // An award or an assignment can come at any time, and on any page.
    buyerId.value = userId.value;
    void readMe();
    if (isBidding) void readBids();
  }
  return { me, orders, bidOn, noteBid: (bid) => void bids.set(bid.item, bid) };
}
