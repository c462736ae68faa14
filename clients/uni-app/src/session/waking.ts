import { type Ref, ref } from "vue";
import { client } from "./client.ts";

/** The server's time, for countdowns. */
export const now: Ref<number> = ref(Date.now());
export const isAwake: Ref<boolean> = ref(false);
/** Whatever watches the server starts again when this changes. */
export const wakings: Ref<number> = ref(0);

let ticker: ReturnType<typeof setInterval> | undefined;

function tick(): void {
  now.value = client.clock.now();
}

/** The SDK hears of waking from `document`, which only H5 has. */
export function wake(): void {
  // A socket that slept can look open and be dead.
  client.live.stop();
  wakings.value += 1;
  isAwake.value = true;
  void client.clock.sync().then(tick);
  clearInterval(ticker);
  ticker = setInterval(tick, 500);
}

export function sleep(): void {
  isAwake.value = false;
  clearInterval(ticker);
}
