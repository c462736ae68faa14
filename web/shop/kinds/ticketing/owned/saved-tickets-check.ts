import type { Order } from "rushgate/client";
import { defineComponent, shallowReactive, watch } from "vue";
import { client } from "../../../app/client.ts";
import { usePolling } from "../../../app/polling.ts";
import { campaignOf } from "../../../orders/order-campaigns.ts";
import { performanceOf } from "../performance.ts";
import { keepSaving, readReceived, savedTickets } from "./saved-tickets.ts";

// The server pushes nothing to those who were given tickets.
const receivedEveryMs = 300_000;

/** Shows nothing. On every page, it replaces or drops saved tickets that the server has changed. */
export default defineComponent(() => {
  const heard = shallowReactive(new Map<string, Order>());

  function hear(order: Order): void {
    if (savedTickets().some(({ orderNo }) => orderNo === order.no)) heard.set(order.no, order);
  }

  watch(
    () => savedTickets().some(({ isReceived }) => !isReceived),
    (hasBought, _before, onCleanup) => hasBought && onCleanup(client.live.watchOrders(hear)),
    { immediate: true },
  );
  keepSaving(() =>
    [...heard.values()].map((order) => {
      const campaign = campaignOf(order.campaignId);
      return { order, performance: campaign && performanceOf(campaign) };
    }),
  );
  usePolling(
    async () => savedTickets().some(({ isReceived }) => isReceived) && readReceived(),
    receivedEveryMs,
  );
  return () => null;
});
