import type { OrderRequest, Problem, Wait } from "rushgate/client";
import { type ComputedRef, computed, onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { useRouter } from "vue-router";
import { client } from "../app/client.ts";
import { useCoolDown } from "../app/cool-down.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";
import { afterTyping } from "../app/typing.ts";
import { noteEntry } from "../lists/known-entries.ts";
import { announceOrder } from "../orders/other-tabs.ts";
import { discardDraft } from "./draft.ts";
import type { Line } from "./selection.ts";

export interface Purchase {
  /** Set from the tap until the answer: `sending`, and then the reason for each wait. */
  readonly progress: Readonly<Ref<"sending" | Wait["reason"] | undefined>>;
  /** While it is on its way, an order cannot be changed. In a waiting room it still can. */
  readonly isOnItsWay: ComputedRef<boolean>;
  readonly refusal: Ref<Problem | undefined>;
  /** Whether an order may have gone through without our hearing of it. */
  readonly isUnanswered: Readonly<Ref<boolean>>;
  /** Whether an order that was waiting for its turn was stopped, because it needs another look. */
  readonly isHeldBack: Readonly<Ref<boolean>>;
  /** The total that the latest order agreed to. */
  readonly sentAmount: Readonly<Ref<number | undefined>>;
  readonly coolDownSeconds: Readonly<Ref<number>>;
  place(expectedAmount: number | undefined): Promise<void>;
  /** Sends the order's one line to the ballot or the waiting list, and goes back to the campaign. */
  enter(expectedAmount: number): Promise<void>;
  /** Gives up an order that waits for its turn in the waiting room. The place is kept. */
  withdraw(): void;
  /** Keeps a tap that was meant for the old terms from ordering on the new ones. */
  holdBack(): void;
}

/** The order as the page shows it now, or nothing while it is incomplete. */
export type Compose = () => OrderRequest | undefined;

// A refusal or a new price can come between two taps of a hammering thumb.
const pauseMs = 1000;

/** Places an order and goes to its page. One left in line or in flight is taken up at once. */
export function usePurchase(campaignId: string, compose: Compose): Purchase {
  const router = useRouter();
  const progress = ref<Purchase["progress"]["value"]>();
  const refusal = shallowRef<Problem>();
  const isUnanswered = ref(false);
  const isHeldBack = ref(false);
  const sentAmount = ref<number>();
  const awaitedKey = `awaited:${campaignId}`;
  const coolDown = useCoolDown();
  let isShown = true;
  let waiting: AbortController | undefined;
  const withdraw = (): void => waiting?.abort();
  onScopeDispose(() => {
    isShown = false;
    // The next page must not take up an order that leaving this one has given up.
    if (progress.value === "pass_required") forget(awaitedKey);
    withdraw();
  });

  function holdBack(): void {
    if (!progress.value) coolDown.start(Math.max(pauseMs, coolDown.seconds.value * 1000));
    if (progress.value !== "pass_required") return;
    isHeldBack.value = true;
    withdraw();
  }

  function onWait({ reason, ms }: Wait): void {
    progress.value = reason;
    if (reason === "rate_limited") coolDown.start(ms);
  }

  function showRefusal(problem: Problem): void {
    refusal.value = problem;
    isUnanswered.value = client.unansweredOrder(campaignId) !== undefined;
    // A tap that was a moment early must not cost the first second of the sale.
    if (problem.code === "not_open") void client.clock.sync();
    else coolDown.start(problem.retryAfterMs ?? pauseMs);
  }

  /** Corrections that were made in the waiting room go out with the order. */
  async function revise(): Promise<OrderRequest | undefined> {
    await afterTyping();
    const body = compose();
    if (body) progress.value = "sending";
    else holdBack();
    return body && { ...body, expectedAmount: sentAmount.value };
  }

  async function place(expectedAmount: number | undefined): Promise<void> {
    const body = compose();
    // An order that has no answer may itself have used up its code.
    const sentCode = isUnanswered.value && client.unansweredOrder(campaignId)?.promoCode;
    if (!body || progress.value || coolDown.seconds.value > 0) return;
    progress.value = "sending";
    refusal.value = undefined;
    isHeldBack.value = false;
    sentAmount.value = expectedAmount;
    remember(awaitedKey, true);
    waiting = new AbortController();
    const { signal } = waiting;
    const result = await client.placeOrder(
      campaignId,
      { ...body, expectedAmount, promoCode: sentCode || body.promoCode },
      { onWait, signal, revise },
    );
    if (result.ok || result.problem.code !== "pending") forget(awaitedKey);
    const hasOrder = result.ok || result.problem.code === "key_reused";
    if (hasOrder) {
      discardDraft(campaignId);
      announceOrder();
    }
    if (!isShown) return;
    if (result.ok) await router.replace(`/orders/${result.data.no}`);
    else if (hasOrder) await router.replace({ path: "/orders", query: { earlier: "placed" } });
    else if (signal.aborted && result.problem.code === "pass_required") isUnanswered.value = false;
    else showRefusal(result.problem);
    progress.value = undefined;
  }

  async function enter(expectedAmount: number): Promise<void> {
    const body = compose();
    if (!body || progress.value || coolDown.seconds.value > 0) return;
    progress.value = "sending";
    refusal.value = undefined;
    sentAmount.value = expectedAmount;
    const { lines, ...rest } = body;
    const entry = { ...rest, ...(lines[0] as Line), expectedAmount };
    const result = await client.enter(campaignId, entry, { onWait });
    if (result.ok) noteEntry(result.data);
    const hasEntry = result.ok || result.problem.code === "key_reused";
    if (hasEntry) {
      discardDraft(campaignId);
      announceOrder();
    }
    if (!isShown) return;
    if (hasEntry) await router.replace(`/campaigns/${campaignId}`);
    else showRefusal(result.problem);
    progress.value = undefined;
  }

  const unanswered = client.unansweredOrder(campaignId);
  if (unanswered && recall<boolean>(awaitedKey) && compose()) {
    void place(unanswered.expectedAmount);
    progress.value = "pending";
  } else {
    // The shopper may have seen it fail and given it up, so only a tap sends it again.
    isUnanswered.value = unanswered !== undefined;
  }
  return {
    progress,
    isOnItsWay: computed(() => progress.value !== undefined && progress.value !== "pass_required"),
    refusal,
    isUnanswered,
    isHeldBack,
    sentAmount,
    coolDownSeconds: coolDown.seconds,
    place,
    enter,
    withdraw,
    holdBack,
  };
}
