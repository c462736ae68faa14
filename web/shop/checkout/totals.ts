import type { Campaign, OrderRequest, Problem } from "rushgate/client";
import { type ComputedRef, computed } from "vue";
import { useRoute } from "vue-router";
import { refuseDestination } from "../../../src/core/pricing/shipping.ts";
import { covers, type PromoCode } from "../codes/promo-code.ts";
import { type Cost, costOf } from "../pricing/prices.ts";
import { useQuote } from "../pricing/quote.ts";
import type { Choice } from "./choice.ts";
import { priceLines, toRequestLines } from "./selection.ts";

/** What a choice costs. */
export interface Totals {
  readonly cost: ComputedRef<Cost>;
  /** All of the shopper's own doing that bears on the total. */
  readonly basis: ComputedRef<string>;
  /** The code to send. One for other items would have the order refused. */
  readonly promoCode: ComputedRef<string | undefined>;
  /** Asks again about whatever a refusal shows to be out of date. */
  heed(problem: Problem): void;
}

// A quote takes a whole address, of which only the destination bears on the price.
const nobody = { recipient: "-", phone: "-", street: "-" };

export function useTotals(campaign: () => Campaign, choice: Choice, code: PromoCode): Totals {
  const route = useRoute();
  const lines = computed(() => priceLines(campaign().items, choice.lines()));
  const applied = computed(() => {
    const terms = code.applied.value;
    return terms && lines.value.some(({ item }) => covers(terms, item)) ? terms : undefined;
  });
  const promoCode = computed(() => applied.value?.code);
  const destination = computed(() => {
    const { shipping } = campaign();
    const { country, region } = choice.address();
    const to = { country, region };
    return shipping?.regions?.length && !refuseDestination(shipping, to) ? to : undefined;
  });
  const estimate = computed(() =>
    costOf(campaign(), {
      lines: lines.value,
      address: destination.value,
      discount: applied.value && { ...applied.value, name: applied.value.code },
    }),
  );

  /** Only the checkout asks, and only if there is more to the total than the prices. */
  function request(): OrderRequest | undefined {
    const { fees, shipping, tax } = campaign();
    const hasCharges = fees.length > 0 || shipping || tax || promoCode.value;
    if (!route.meta.needsShopper || !hasCharges || lines.value.length === 0) return undefined;
    const address = destination.value && { ...nobody, ...destination.value };
    return { lines: toRequestLines(lines.value), address, promoCode: promoCode.value };
  }

  function heed({ code: refusal }: Problem): void {
    if (refusal === "wrong_amount") quote.askAgain();
    if (["wrong_amount", "invalid_code", "code_required"].includes(refusal)) void code.recheck();
  }

  const quote = useQuote(campaign().id, request, () => estimate.value, heed);
  const basis = computed(() =>
    JSON.stringify([toRequestLines(choice.lines()), destination.value, code.checked.value?.code]),
  );
  return { cost: quote.cost, basis, promoCode, heed };
}
