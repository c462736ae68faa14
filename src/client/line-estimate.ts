import type { Answer } from "./types.ts";

export type Progress = Answer<"getRoom">;

const windowMs = 30_000;
// Passes go out in bursts, so a shorter look says little.
const shortestLookMs = 5000;

/** From 1. The marks are the ranks at even steps along the line. */
export function positionOf(rank: number, { marks, waiting }: Progress): number {
  const next = marks.findIndex((mark) => mark >= rank);
  if (next === -1) return waiting + 1;
  if (next === 0) return 1;
  const [low, high] = marks.slice(next - 1, next + 1) as [number, number];
  const steps = next - 1 + (rank - low) / (high - low);
  return Math.round((steps * (waiting - 1)) / (marks.length - 1)) + 1;
}

/** How fast a room has lately been letting people in, which the stock can keep below its set rate. */
export class Pace {
  #samples: { at: number; progress: Progress }[] = [];

  note(progress: Progress, now: number): void {
    const isComparable = ({ at, progress: earlier }: { at: number; progress: Progress }): boolean =>
      Math.abs(now - at) <= windowMs && earlier.begunAt === progress.begunAt;
    this.#samples =
      progress.state === "admitting"
        ? [...this.#samples.filter(isComparable), { at: now, progress }]
        : [];
  }

  /** Null while the line stands still. */
  waitMs(position: number): number | null {
    const [first, last] = [this.#samples[0], this.#samples[this.#samples.length - 1]];
    if (!first || !last) return null;
    const lookMs = last.at - first.at;
    const perSecond =
      lookMs < shortestLookMs
        ? last.progress.admitPerSecond
        : ((last.progress.admitted - first.progress.admitted) * 1000) / lookMs;
    return perSecond > 0 ? Math.ceil((position * 1000) / perSecond) : null;
  }
}
