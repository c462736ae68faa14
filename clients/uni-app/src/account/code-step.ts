import { type Ref, shallowRef, watch } from "vue";
import { storage } from "../platform/storage.ts";
import { now } from "../session/waking.ts";

interface CodeStep {
  readonly to: string;
  readonly resendAt: number;
}

const key = "rushgate:code-step";
const keptMs = 600_000;

/** Where a code was sent. The system may close the client while its owner reads the message. */
export function useCodeStep(): Ref<CodeStep | undefined> {
  const kept: CodeStep | null = JSON.parse(storage.getItem(key) ?? "null");
  const step = shallowRef(kept && now.value < kept.resendAt + keptMs ? kept : undefined);
  watch(
    step,
    (latest) => (latest ? storage.setItem(key, JSON.stringify(latest)) : storage.removeItem(key)),
    { flush: "sync", immediate: true },
  );
  return step;
}
