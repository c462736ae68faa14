import { type Ref, shallowRef } from "vue";
import { winnablePrizes } from "../../../../src/kinds/draw/rules/winnable.ts";
import { client } from "../../app/client.ts";
import { usePolling } from "../../app/polling.ts";

interface Pool {
  /** How many prizes a draw can win now. */
  readonly today: number;
  /** With those that later days will release. */
  readonly inAll: number;
}

/** A campaign's stock does not say what its daily releases have let out, and its odds do. */
export function useLivePool(id: string): Readonly<Ref<Pool | undefined>> {
  const pool = shallowRef<Pool>();
  usePolling(async () => {
    const odds = await client.get("/v1/campaigns/{id}/odds", { path: { id } });
    if (!odds.ok) return;
    const prizes = winnablePrizes(odds.data);
    pool.value = {
      today: prizes.reduce((sum, { inPool }) => sum + inPool, 0),
      inAll: prizes.reduce((sum, { inStock }) => sum + inStock, 0),
    };
  }, 10_000);
  return pool;
}
