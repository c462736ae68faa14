import { setImmediate as nextTurn } from "node:timers/promises";

/** Runs a long computation, letting a sale have a turn wherever it yields. */
export async function paced<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await nextTurn();
  }
}
