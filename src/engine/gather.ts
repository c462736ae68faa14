import { setImmediate as nextTurn } from "node:timers/promises";
import { maxBatchSize } from "./batch.ts";

// A request on a new connection takes this many turns of the event loop to reach a queue.
const quietTurns = 3;
const longestMs = 20;

/**
 * Lets requests that have already reached this machine join a queue before its batch is taken. It
 * sets no timer, so a lone request loses microseconds. Without it, a crowd that arrives on new
 * connections would be decided one at a time, since Node accepts one in each turn.
 */
export async function gather(queue: readonly unknown[]): Promise<void> {
  const startedAt = performance.now();
  let quiet = 0;
  do {
    const before = queue.length;
    await nextTurn();
    quiet = queue.length > before ? 0 : quiet + 1;
  } while (
    quiet < quietTurns &&
    queue.length < maxBatchSize &&
    performance.now() - startedAt < longestMs
  );
}
