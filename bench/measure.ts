import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { ask, type Call } from "./calls.ts";
import { connections, type Plan } from "./crowd.ts";
import type { Figures, Turn } from "./turn.ts";

export interface Load extends Plan {
  /** Counts the rows that the calls store. With it, the rate is of rows and not of answers. */
  readonly countRows?: () => Promise<number>;
}

export const redisCpu = "Redis CPU for each, µs";

export async function warmAndMeasure(turn: Turn, load: Load, rehearsal = load): Promise<Figures> {
  await warmUp(turn, rehearsal);
  return measure(turn, load);
}

export async function warmUp(turn: Turn, load: Load): Promise<void> {
  turn.crowd.prepare(warmUpSeconds(turn) + turn.burstSeconds);
  // What set-up left unwritten must not reach the disk during a burst.
  execFileSync("sync");
  await turn.crowd.send(turn.url, load, warmUpSeconds(turn));
  await untilWarm(turn);
}

/** One burst, which lasts as long as `job` if there is one. */
export async function measure(turn: Turn, load: Load, job?: () => Promise<void>): Promise<Figures> {
  const { crowd, url, burstSeconds } = turn;
  crowd.prepare(burstSeconds);
  const [rowsBefore, cpuBefore] = [await settledRows(load), await redisMicroseconds(turn)];
  const { successes, seconds, p99Ms, longestMs } = await crowd.send(url, load, job ?? burstSeconds);
  const done = load.countRows ? (await load.countRows()) - rowsBefore : successes;
  const cpu = (await redisMicroseconds(turn)) - cpuBefore;
  // Calls that were in flight at the end of a timed burst are stored without an answer.
  if (load.statuses[0] !== 202 && (load.isFixed ? done !== successes : done < successes))
    throw new Error(`${successes} were told yes, but ${done} rows were stored.`);
  return {
    perSecond: done / seconds,
    p99Ms,
    longestMs,
    more: turn.redis ? { [redisCpu]: cpu / done } : {},
  };
}

/** For visits that wrk cannot make, since they need a mock server's help. They are sent from this process. */
export async function measureVisits(
  turn: Turn,
  visit: () => Promise<void>,
): Promise<Figures & { readonly visits: number }> {
  async function repeatFor(seconds: number): Promise<number[]> {
    const [endsAt, waits] = [performance.now() + seconds * 1000, [] as number[]];
    const visitors = Array.from({ length: connections }, async () => {
      while (performance.now() < endsAt) waits.push(await timed(visit));
    });
    await Promise.all(visitors);
    return waits;
  }

  const earlier = await repeatFor(warmUpSeconds(turn));
  await untilWarm(turn);
  const startedAt = performance.now();
  const waits = await repeatFor(turn.burstSeconds);
  const perSecond = (waits.length * 1000) / (performance.now() - startedAt);
  return { perSecond, p99Ms: quantile(waits, 0.99), visits: earlier.length + waits.length };
}

/** Sends a call every 10 ms or so until the work is done. Answers its result, and how long each call took. */
export async function withTrickle<Result>(
  turn: Turn,
  call: Call,
  work: Promise<Result>,
): Promise<[Result, number[]]> {
  let isDone = false;
  async function trickle(): Promise<number[]> {
    const waits: number[] = [];
    do {
      waits.push(await timed(() => ask(turn, call)));
      await sleep(10);
    } while (!isDone);
    return waits;
  }
  const stop = (): void => {
    isDone = true;
  };
  return Promise.all([work.finally(stop), trickle()]);
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  const at = (sorted.length - 1) * share;
  return ((sorted[Math.floor(at)] ?? Number.NaN) + (sorted[Math.ceil(at)] ?? Number.NaN)) / 2;
}

export function untilWarm({ warmAt }: Turn): Promise<void> {
  return sleep(Math.max(0, warmAt - performance.now()));
}

function warmUpSeconds({ warmAt }: Turn): number {
  return Math.max(2, Math.min(3, Math.floor((warmAt - performance.now()) / 1000)));
}

/** Waits for what the last burst left in flight, which must not count for the next. */
async function settledRows({ countRows }: Load): Promise<number> {
  if (!countRows) return 0;
  for (let rows = await countRows(); ; ) {
    await sleep(150);
    const before = rows;
    rows = await countRows();
    if (rows === before) return rows;
  }
}

async function redisMicroseconds({ redis }: Turn): Promise<number> {
  const times = (await redis?.info("cpu"))?.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm) ?? [];
  return Array.from(times).reduce((total, [, seconds]) => total + Number(seconds) * 1e6, 0);
}
