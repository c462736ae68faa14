import type { Order } from "rushgate/client";
import { type ShallowRef, shallowRef, watch } from "vue";
import { channel } from "../platform/channel.ts";
import { client, userId } from "../session/client.ts";
import { isAwake, wakings } from "../session/waking.ts";
import { announceRelease } from "./releases.ts";
import { announceWin } from "./wins.ts";

/** The worker's claims that any page has seen, newest first. */
export const myOrders: ShallowRef<readonly Order[]> = shallowRef([]);

const eventsOf = ({ history, notices }: Order): number => history.length + notices.length;

export function keepOrder(order: Order): void {
  const known = myOrders.value.find(({ no }) => no === order.no);
  // A late answer has fewer events, and must not take a status back.
  const isStale = known !== undefined && eventsOf(known) > eventsOf(order);
  if (!order.work || order.userId !== userId.value || isStale) return;
  myOrders.value = [...myOrders.value.filter((other) => other !== known), order].sort(
    (first, second) => Date.parse(second.createdAt) - Date.parse(first.createdAt),
  );
  announceWin(order);
  announceRelease(order);
}

export function followMyOrders(): void {
  watch(
    userId,
    () => {
      myOrders.value = [];
    },
    { flush: "sync" },
  );
  // The App goes on listening in the background, for as long as the system lets it, to notify.
  const isListening = (): boolean => userId.value !== null && (isAwake.value || channel === "app");
  watch(
    [isListening, userId, wakings],
    (_now, _before, onStop) => {
      if (isListening()) onStop(client.live.watchOrders(keepOrder));
    },
    { immediate: true },
  );
}
