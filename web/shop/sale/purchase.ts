import type { OrderRequest, Problem, Wait } from "rushgate/client";
import { onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import { client } from "../app/client.ts";
import { useCoolDown } from "../app/cool-down.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";
import { discardDraft } from "./draft.ts";

export interface Purchase {
  /** Set from the tap until the answer: `sending`, and then the reason for each wait. */
  readonly progress: Readonly<Ref<"sending" | Wait["reason"] | undefined>>;
  readonly refusal: Ref<Problem | undefined>;
  /** Whether an order may have gone through without our hearing of it. */
  readonly isUnanswered: Readonly<Ref<boolean>>;
  /** The total that the latest order agreed to. */
  readonly sentAmount: Readonly<Ref<number | undefined>>;
  readonly coolDownSeconds: Readonly<Ref<number>>;
  place(body: OrderRequest): Promise<void>;
  /** Gives up an order that waits for its turn in the waiting room. The place is kept. */
  withdraw(): void;
}

/** Adds to an unanswered order what the SDK does not store, or gives nothing if it cannot. */
export type Restore = (sent: OrderRequest) => OrderRequest | undefined;

// A refusal can come back between two taps of a hammering thumb.
const pauseAfterRefusalMs = 1000;

/** Places an order and goes to its page. One left in line or in flight is taken up at once. */
export function usePurchase(campaignId: string, restore: Restore = (sent) => sent): Purchase {
  const router = useRouter();
  const progress = ref<Purchase["progress"]["value"]>();
  const refusal = shallowRef<Problem>();
  const isUnanswered = ref(false);
  const sentAmount = ref<number>();
  const awaitedKey = `awaited:${campaignId}`;
  const coolDown = useCoolDown();
  let isShown = true;
  let waiting: AbortController | undefined;
  const withdraw = (): void => waiting?.abort();
  onScopeDispose(() => {
    isShown = false;
    withdraw();
  });

  function onWait({ reason, ms }: Wait): void {
    progress.value = reason;
    if (reason === "rate_limited") coolDown.start(ms);
  }

  function showRefusal(problem: Problem): void {
    refusal.value = problem;
    isUnanswered.value = client.unansweredOrder(campaignId) !== undefined;
    // A tap that was a moment early must not cost the first second of the sale.
    if (problem.code === "not_open") void client.clock.sync();
    else coolDown.start(problem.retryAfterMs ?? pauseAfterRefusalMs);
  }

  async function place(body: OrderRequest): Promise<void> {
    if (progress.value || coolDown.seconds.value > 0) return;
    progress.value = "sending";
    refusal.value = undefined;
    sentAmount.value = body.expectedAmount;
    remember(awaitedKey, true);
    waiting = new AbortController();
    const { signal } = waiting;
    const result = await client.placeOrder(campaignId, body, { onWait, signal });
    if (result.ok || result.problem.code !== "pending") forget(awaitedKey);
    const hasOrder = result.ok || result.problem.code === "key_reused";
    if (hasOrder) discardDraft(campaignId);
    if (!isShown) return;
    if (result.ok) await router.replace(`/orders/${result.data.no}`);
    else if (hasOrder) await router.replace({ path: "/orders", query: { earlier: "placed" } });
    else if (signal.aborted && result.problem.code === "pass_required") isUnanswered.value = false;
    else showRefusal(result.problem);
    progress.value = undefined;
  }

  const unanswered = client.unansweredOrder(campaignId);
  const awaited = unanswered && recall<boolean>(awaitedKey) && restore(unanswered);
  if (awaited) {
    void place(awaited);
    progress.value = "pending";
  } else {
    // The shopper may have seen it fail and given it up, so only a tap sends it again.
    isUnanswered.value = unanswered !== undefined;
  }
  return {
    progress,
    refusal,
    isUnanswered,
    sentAmount,
    coolDownSeconds: coolDown.seconds,
    place,
    withdraw,
  };
}
