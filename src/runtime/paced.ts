import { yieldToEventLoop } from "./yield-to-event-loop.ts";

/** Runs a long computation, letting the event loop serve requests at each `yield`. */
export async function paced<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await yieldToEventLoop();
  }
}
