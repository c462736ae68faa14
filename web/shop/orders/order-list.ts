import type { Campaign, Order } from "rushgate/client";
import { computed, type Ref, watch } from "vue";
import { client } from "../app/client.ts";
import { type Pages, usePages } from "../app/pages.ts";
import { kinds } from "../catalogue/kinds.ts";
import { useLiveOrders } from "./live-orders.ts";

/** The shopper's orders, or only those of one kind: live, newest first, and a page at a time. */
export function useOrderList(
  kind?: Campaign["kind"],
): Pages<Order> & { orders: Readonly<Ref<Order[]>> } {
  const { heard, hear } = useLiveOrders();
  const pages = usePages((cursor) =>
    client.get("/v1/orders", { query: { cursor, kind, limit: 20 } }),
  );
  const { list } = pages;
  watch(list, (page) => page?.data.forEach(hear));

  // Numbers sort by time. Orders beyond the last page shown wait for "Show more".
  const orders = computed<Order[]>(() => {
    const oldest = list.value?.nextCursor ? (list.value.data.slice(-1)[0]?.no ?? "") : "";
    return [...heard.values()]
      .filter((order) => order.no >= oldest && (!kind || kinds[kind].orders?.isOwn(order)))
      .sort((a, b) => (a.no < b.no ? 1 : -1));
  });
  return { ...pages, orders };
}
