import { performance } from "node:perf_hooks";
import { setImmediate as nextTurn } from "node:timers/promises";

const longestMs = 10;

/**
 * Between the steps of long work, lets the event loop run until a turn finds nothing
 * to do. One turn is too little: Node accepts a single connection in each. Not for work that
 * holds a campaign's lock, which the sale itself is waiting for.
 */
export async function yieldToEventLoop(): Promise<void> {
  const until = performance.now() + longestMs;
  let before: number;
  do {
    before = countEvents();
    await nextTurn();
  } while (countEvents() > before && performance.now() < until);
}

/** Node.js 21 to 22.7 does not count events, so there the caller yields for only one turn. */
function countEvents(): number {
  return performance.nodeTiming.uvMetricsInfo?.events ?? 0;
}
