import { type Ref, ref } from "vue";
import { client } from "./client.ts";

// A buy button wakes up on a tick, so this is how late it can be.
const tickMs = 100;

/** The server's time. It is read afresh at each tick, so ticks missed in sleep lose nothing. */
export const now: Ref<number> = ref(Date.now());

function tick(): void {
  if (!document.hidden) now.value = client.clock.now();
}

/** Resolves once `now` can be shown. */
export async function startClock(): Promise<void> {
  await client.clock.sync();
  now.value = client.clock.now();
  setInterval(tick, tickMs);
}

export function secondsUntil(time: number): number {
  return Math.max(0, Math.ceil((time - now.value) / 1000));
}
