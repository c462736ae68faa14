import type { Schema } from "rushgate/client";
import { type ComputedRef, computed, shallowRef, watch } from "vue";
import { client } from "../../../app/client.ts";
import { now } from "../../../app/clock.ts";
import { usePolling } from "../../../app/polling.ts";
import type { OrderedPlace } from "../order-places.ts";
import type { Performance } from "../performance.ts";

export type Transfer = Schema<"Transfer">;

export interface Offers {
  /** The tickets that can change hands now, whether or not they are on offer. */
  readonly transferable: ComputedRef<OrderedPlace[]>;
  /** The links that can be accepted, newest first. */
  readonly open: ComputedRef<Transfer[]>;
  /** For one that the page has just made or taken back. */
  hear(transfer: Transfer): void;
  refresh(): Promise<void>;
}

/** The shopper's links for their tickets in one order. */
export function useOffers(
  no: string,
  performance: () => Performance | undefined,
  owned: ComputedRef<OrderedPlace[]>,
): Offers {
  const all = shallowRef<Transfer[]>([]);
  let latest = 0;

  const isAllowed = computed<boolean>(() => {
    const { transfers = false, transfersUntil } = performance() ?? {};
    return transfers && (!transfersUntil || now.value < Date.parse(transfersUntil));
  });
  const transferable = computed(() =>
    isAllowed.value ? owned.value.filter(({ ticket }) => !ticket?.usedAt) : [],
  );
  const ids = computed(() => transferable.value.map(({ ticket }) => ticket?.id));
  const open = computed(() =>
    all.value.filter(
      ({ status, ticketIds }) =>
        status === "open" && ticketIds.every((id) => ids.value.includes(id)),
    ),
  );

  async function refresh(): Promise<void> {
    if (ids.value.length === 0) return;
    const attempt = ++latest;
    const result = await client.get("/v1/orders/{no}/transfers", { path: { no } });
    if (result.ok && attempt === latest) all.value = result.data.data;
  }

  function hear(transfer: Transfer): void {
    // A list that is on its way may be older than this.
    latest++;
    all.value = [transfer, ...all.value.filter(({ id }) => id !== transfer.id)];
  }

  // A link that is made or taken back elsewhere changes nothing that the order shows.
  usePolling(refresh, 30_000);
  watch(() => ids.value.join(), refresh);
  return { transferable, open, hear, refresh };
}
