import { type Ref, ref } from "vue";
import { squareCount } from "./squares.ts";

interface RunningLight {
  readonly lit: Readonly<Ref<number | undefined>>;
  /** Runs until the square is known, and then slows onto it. With no square, it goes out. */
  runTo(square: Promise<number | undefined>): Promise<void>;
}

const stepMs = 80;
const slowestStepMs = 320;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function useRunningLight(first?: number): RunningLight {
  const lit = ref(first);

  async function step(ms: number): Promise<void> {
    lit.value = ((lit.value ?? -1) + 1) % squareCount;
    await pause(ms);
  }

  async function runTo(square: Promise<number | undefined>): Promise<void> {
    const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    let isKnown = false;
    void square.then(() => {
      isKnown = true;
    });
    if (!mayMove) lit.value = undefined;
    while (mayMove && !isKnown) await step(stepMs);
    const target = await square;
    if (mayMove && target !== undefined) {
      const steps = 2 * squareCount + target - (lit.value ?? 0);
      // A hidden tab's timers crawl.
      for (let taken = 1; taken <= steps && !document.hidden; taken++)
        await step(stepMs + (slowestStepMs - stepMs) * (taken / steps) ** 3);
    }
    lit.value = target;
  }

  return { lit, runTo };
}
