import type { Campaign } from "rushgate/client";
import { type ComputedRef, computed, type Ref, ref, shallowRef, watch } from "vue";
import { recall, remember } from "../app/tab-memory.ts";
import type { Choice } from "./choice.ts";
import { shownKeyOf } from "./draft.ts";
import { withinLimits } from "./limits.ts";
import type { Purchase } from "./purchase.ts";
import { type Line, type PricedLine, priceLines, totalOf } from "./selection.ts";

/** What the shop has changed about a choice since the shopper made it. */
export interface ChangedTerms {
  /** Set if a price has changed. */
  readonly formerTotal: ComputedRef<number | undefined>;
  readonly wasReduced: Readonly<Ref<boolean>>;
  /** The shopper has acted on the terms as they are now. */
  accept(): void;
}

const sizeOf = (lines: readonly Line[]): string =>
  JSON.stringify(lines.map(({ item, quantity }) => [item, quantity]));

/** Keeps the choice within the limits, and stops an order that was meant for other terms. */
export function useChangedTerms(
  campaign: () => Campaign,
  choice: Choice,
  purchase: Purchase,
): ChangedTerms {
  const key = shownKeyOf(campaign().id);
  const lines = computed(() => priceLines(campaign().items, choice.lines()));
  // Kept with the draft, since prices can also change during a reload or a sign-in.
  const shown = shallowRef(recall<PricedLine[]>(key) ?? []);
  const wasReduced = ref(false);

  function accept(): void {
    shown.value = lines.value;
    remember(key, shown.value);
    wasReduced.value = false;
  }

  if (sizeOf(shown.value) !== sizeOf(lines.value)) accept();
  watch(choice.lines, accept, { flush: "sync" });

  // An order that has no answer yet must be sent again exactly as it was.
  const isFixed = (): boolean => purchase.isOnItsWay.value || purchase.isUnanswered.value;
  watch(
    () => [withinLimits(campaign(), choice.lines()), isFixed()] as const,
    ([allowed, mustStay]) => {
      if (mustStay || sizeOf(allowed) === sizeOf(choice.lines())) return;
      choice.reduceTo(allowed);
      wasReduced.value = true;
    },
    { immediate: true },
  );

  const formerTotal = computed(() =>
    shown.value.some(({ unitPrice }, at) => unitPrice !== lines.value[at]?.unitPrice)
      ? totalOf(shown.value)
      : undefined,
  );
  watch(
    [() => totalOf(lines.value), wasReduced, () => purchase.progress.value === "pass_required"],
    () => (wasReduced.value || formerTotal.value !== undefined) && purchase.holdBack(),
  );

  return { formerTotal, wasReduced, accept };
}
