import type { Campaign, Entry, Order, Problem } from "rushgate/client";
import { type ComputedRef, computed, type Ref, shallowReactive, shallowRef, watch } from "vue";
import { client } from "../app/client.ts";
import { usePolling } from "../app/polling.ts";
import { userId } from "../app/session.ts";
import { hasEnded } from "../catalogue/hours.ts";
import { expectOrder } from "../notices/order-notices.ts";
import { onOrderInOtherTab } from "../orders/other-tabs.ts";
import { entriesIn, isActive, noteEntries } from "./known-entries.ts";
import { isBeforeDraw } from "./stages.ts";

interface LiveEntries {
  readonly entries: ComputedRef<Entry[]>;
  /** By number. */
  readonly offers: ReadonlyMap<string, Order>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  read(): Promise<void>;
}

// An offer is pushed, so only a place has to be asked for.
const pauseMs = 15_000;
// Everyone who has the page open hears of the draw at once.
const spreadMs = 3000;

/** The shopper's entries in a campaign, and their offers, as they change. */
export function useLiveEntries(campaign: () => Campaign): LiveEntries {
  const { id } = campaign();
  const entries = computed(() => entriesIn(id));
  const offers = shallowReactive(new Map<string, Order>());
  const problem = shallowRef<Problem>();
  let latest = 0;

  async function read(): Promise<void> {
    if (userId.value === null) return;
    const turn = ++latest;
    const result = await client.myEntries(id);
    if (turn !== latest) return;
    problem.value = result.ok ? undefined : result.problem;
    if (result.ok) noteEntries(id, result.data);
  }

  function hear(order: Order): void {
    if (order.campaignId !== id || !order.entryId) return;
    const before = offers.get(order.no)?.status;
    offers.set(order.no, order);
    if (order.status !== before) void read();
  }

  const mayChange = (): boolean => entries.value.some(isActive);
  usePolling(async () => {
    if (latest === 0 || problem.value || (mayChange() && !isBeforeDraw(campaign()))) await read();
  }, pauseMs);
  onOrderInOtherTab(read);
  watch([() => isBeforeDraw(campaign()), () => hasEnded(campaign())], (_now, _before, onStale) => {
    const timer = setTimeout(() => mayChange() && read(), Math.random() * spreadMs);
    onStale(() => clearTimeout(timer));
  });
  watch(
    () => entries.value.some((entry) => isActive(entry) || entry.orderNo !== null),
    (hasNews, _before, onCleanup) => {
      if (!hasNews) return;
      expectOrder();
      onCleanup(client.live.watchOrders(hear));
    },
    { immediate: true },
  );

  return { entries, offers, problem, read };
}
