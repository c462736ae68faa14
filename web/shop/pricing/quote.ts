import type { OrderRequest, Problem } from "rushgate/client";
import { type ComputedRef, computed, shallowRef, watch } from "vue";
import { client } from "../app/client.ts";
import type { Cost } from "./prices.ts";

interface Quote {
  /** The server's quote for the present request, and until that has come, the estimate. */
  readonly cost: ComputedRef<Cost>;
  askAgain(): void;
}

// A region is typed letter by letter.
const pauseMs = 300;

/** Asks again whenever the request or its estimate changes. With no request, it asks nothing. */
export function useQuote(
  id: string,
  request: () => OrderRequest | undefined,
  estimate: () => Cost,
  onRefusal: (problem: Problem) => void,
): Quote {
  const tries = shallowRef(0);
  const question = computed(() => JSON.stringify([request(), estimate(), tries.value]));
  const answer = shallowRef<{ question: string; cost: Cost }>();

  watch(
    question,
    (asked, _before, onStale) => {
      const body = request();
      if (!body) return;
      let isStale = false;
      const timer = setTimeout(async () => {
        const result = await client.quote(id, body);
        if (isStale) return;
        if (result.ok) answer.value = { question: asked, cost: result.data };
        else onRefusal(result.problem);
      }, pauseMs);
      onStale(() => {
        isStale = true;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );

  return {
    cost: computed(() =>
      answer.value?.question === question.value ? answer.value.cost : estimate(),
    ),
    askAgain: () => void tries.value++,
  };
}
