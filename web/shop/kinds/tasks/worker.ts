import type { Answer, Order } from "rushgate/client";
import { computed, type Ref, shallowRef } from "vue";
import { client } from "../../app/client.ts";
import { usePolling } from "../../app/polling.ts";
import { userId } from "../../app/session.ts";
import { buyerId } from "../../notices/order-notices.ts";
import { useLiveOrders } from "../../orders/live-orders.ts";

export type OwnBid = Answer<"listMyBids">["data"][number];

const bidsPauseMs = 10_000;

/** What the hall knows about whoever is looking. It only guides them: the server decides. */
export interface Worker {
  readonly me: Readonly<Ref<Answer<"getMe"> | undefined>>;
  /** Their recent orders on this board. */
  readonly orders: Readonly<Ref<readonly Order[]>>;
  /** Their bids that have neither won nor ended, newest first. */
  readonly bids: Readonly<Ref<readonly OwnBid[]>>;
  noteBid(bid: OwnBid): void;
}

export function useWorker(boardId: string, isBidding: boolean): Worker {
  const me = shallowRef<Answer<"getMe">>();
  const read = shallowRef<readonly OwnBid[]>([]);
  let bidCount = 0;
  const { heard } = useLiveOrders();
  const orders = computed<Order[]>(() =>
    [...heard.values()].filter(({ campaignId }) => campaignId === boardId),
  );

  async function readMe(): Promise<void> {
    const result = await client.get("/v1/me");
    if (result.ok) me.value = result.data;
  }

  async function readBids(): Promise<void> {
    const before = bidCount;
    const result = await client.get("/v1/campaigns/{id}/bids", {
      path: { id: boardId },
      query: { limit: 500 },
    });
    // A read that was sent before a bid must not overwrite that bid.
    if (result.ok && before === bidCount) read.value = result.data.data;
  }

  function noteBid(bid: OwnBid): void {
    bidCount++;
    read.value = [bid, ...read.value.filter(({ item }) => item !== bid.item)];
  }

  // An award is heard of before the bids are read again.
  const hasWon = (bid: OwnBid): boolean =>
    orders.value.some(
      ({ lines, createdAt }) => lines[0]?.item === bid.item && createdAt >= bid.createdAt,
    );
  const bids = computed<OwnBid[]>(() =>
    read.value.filter(
      (bid) => ["open", "standby", "over_reward"].includes(bid.status) && !hasWon(bid),
    ),
  );

  if (userId.value !== null) {
    // An award or an assignment can come at any time, and on any page.
    buyerId.value = userId.value;
    void readMe();
    if (isBidding) usePolling(readBids, bidsPauseMs);
  }
  return { me, orders, bids, noteBid };
}
