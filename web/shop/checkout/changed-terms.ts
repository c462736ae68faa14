import type { Campaign } from "rushgate/client";
import { type ComputedRef, computed, type Ref, ref, shallowRef, watch } from "vue";
import { recall, remember } from "../app/tab-memory.ts";
import type { Choice } from "./choice.ts";
import { shownKeyOf } from "./draft.ts";
import { itemOf, withinLimits } from "./limits.ts";
import type { Purchase } from "./purchase.ts";
import type { Line } from "./selection.ts";
import type { Totals } from "./totals.ts";

/** What the shop has changed about a choice since the shopper made it. */
export interface ChangedTerms {
  /** Set if the same choice now has another total. */
  readonly formerTotal: ComputedRef<number | undefined>;
  /** Why the choice was cut down, if it was. */
  readonly reduction: Readonly<Ref<"reduced" | "withdrawn" | undefined>>;
  /** The shopper has acted on the terms as they are now. */
  accept(): void;
}

const sizeOf = (lines: readonly Line[]): string =>
  JSON.stringify(lines.map(({ item, priceType, quantity }) => [item, priceType, quantity]));

/** Keeps the choice within the limits, and stops an order that was meant for other terms. */
export function useChangedTerms(
  campaign: () => Campaign,
  choice: Choice,
  { cost, basis }: Totals,
  purchase: Purchase,
): ChangedTerms {
  const key = shownKeyOf(campaign().id);
  const total = computed(() => cost.value.amount);
  // Kept with the draft, since prices can also change during a reload or a sign-in.
  const shown = shallowRef(recall<{ basis: string; total: number }>(key));
  const reduction = ref<ChangedTerms["reduction"]["value"]>();

  function noteShown(): void {
    shown.value = { basis: basis.value, total: total.value };
    remember(key, shown.value);
  }

  function accept(): void {
    noteShown();
    reduction.value = undefined;
  }

  if (shown.value?.basis !== basis.value) accept();
  watch(choice.lines, accept, { flush: "sync" });
  watch(basis, noteShown);

  // An order that has no answer yet must be sent again exactly as it was.
  const isFixed = (): boolean => purchase.isOnItsWay.value || purchase.isUnanswered.value;
  watch(
    () => [withinLimits(campaign(), choice.lines()), isFixed()] as const,
    ([allowed, mustStay]) => {
      if (mustStay || sizeOf(allowed) === sizeOf(choice.lines())) return;
      const isOffered = choice.lines().every((line) => itemOf(campaign().items, line));
      choice.reduceTo(allowed);
      reduction.value = isOffered ? "reduced" : "withdrawn";
    },
    { immediate: true },
  );

  const formerTotal = computed(() =>
    shown.value?.basis === basis.value && shown.value.total !== total.value
      ? shown.value.total
      : undefined,
  );
  const isWaiting = (): boolean => purchase.progress.value === "pass_required";
  watch([total, reduction, isWaiting], () => {
    // In the waiting room, the shopper's own new address or code changes the total too.
    const isOutdated = isWaiting() && total.value !== purchase.sentAmount.value;
    if (isOutdated || reduction.value || formerTotal.value !== undefined) purchase.holdBack();
  });

  return { formerTotal, reduction, accept };
}
