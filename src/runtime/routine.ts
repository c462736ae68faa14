import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

export interface Routine {
  /** Resolves once the run in progress, if any, has ended. */
  stop(): Promise<void>;
}

interface RoutineOptions {
  readonly name: string;
  readonly pauseMs: number;
  readonly log: Logger;
}

/** Runs a task over and over, with a pause between runs. A spell of failures is logged once. */
export function startRoutine(
  { name, pauseMs, log }: RoutineOptions,
  task: (stopping: AbortSignal) => Promise<void>,
): Routine {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function loop(): Promise<void> {
    let isFailing = false;
    while (!signal.aborted) {
      try {
        await task(signal);
        if (isFailing) log.info(`${name} works again`);
        isFailing = false;
      } catch (error) {
        if (!isFailing && !signal.aborted) log.warn({ err: error }, `${name} is failing`);
        isFailing = true;
      }
      await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
  }

  const ended = loop();
  return {
    stop(): Promise<void> {
      stopping.abort();
      return ended;
    },
  };
}
