import { type Ref, shallowRef, watch } from "vue";
import { now } from "../app/clock.ts";
import { forget, recall, remember } from "../app/tab-memory.ts";

/** A code that may be on its way, so that there must be somewhere to type it. */
interface CodeStep {
  readonly to: string;
  /** Both on the server's clock. */
  readonly askedAt: number;
  readonly resendAt: number;
  /** Unset unless the server has said that the code went out. */
  readonly validSeconds?: number;
}

const key = "codeStep";
// Well past a code's life: whoever comes back late is told that it has expired, and can send again.
const keptMs = 1_800_000;

/** It outlasts a reload, which phones often make while their owner reads the message. */
export function useCodeStep(): Ref<CodeStep | undefined> {
  const kept = recall<CodeStep>(key);
  const step = shallowRef(kept && now.value - kept.askedAt < keptMs ? kept : undefined);
  watch(step, (latest) => (latest ? remember(key, latest) : forget(key)), {
    flush: "sync",
    immediate: true,
  });
  return step;
}

/** A reload before the answer comes leads to the code step too, since the code is sent regardless. */
export async function whileAsking<Answer>(asked: CodeStep, call: Promise<Answer>): Promise<Answer> {
  if (recall(key)) return call;
  remember(key, asked);
  return call.finally(() => forget(key));
}
