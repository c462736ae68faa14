import type { Problem } from "rushgate/client";
import { type Ref, ref } from "vue";
import { now } from "../session/waking.ts";
import { explain } from "../words/problems.ts";

interface Action {
  readonly isBusy: Ref<boolean>;
  /** Why the last run failed, or empty. */
  readonly failure: Ref<string>;
  /** Runs one step at a time. A step answers with what went wrong, if anything did. */
  run(step: () => Promise<Problem | string | undefined>): Promise<void>;
}

export function useAction(): Action {
  const [isBusy, failure] = [ref(false), ref("")];
  return {
    isBusy,
    failure,
    async run(step): Promise<void> {
      if (isBusy.value) return;
      isBusy.value = true;
      failure.value = "";
      try {
        const outcome = (await step()) ?? "";
        failure.value = typeof outcome === "string" ? outcome : explain(outcome, now.value);
      } finally {
        isBusy.value = false;
      }
    },
  };
}
