import type { Job } from "../../store/outbox.ts";
import type { Attempt, Lane } from "./lane.ts";

/** A job with no attempt was taken and not begun, and goes back to the front. */
export type Ended = readonly [Job, Attempt | undefined];

const mostTakenAhead = 500;
/** Far less than a lease, so that a job which is begun late still has time. */
const longestWaitMs = 2000;
/** While jobs are in hand. On SQLite each commit holds up the sale's batches, and empties their cache. */
const storeEveryMs = 500;

/** One worker's jobs in a lane. It takes ahead as many as it has just done, so that few commits serve a quick lane. */
export class LaneRun {
  /** Nothing once the lane is gone, or the node is stopping. */
  readonly #lane: () => Lane | undefined;
  readonly #attempt: (lane: Lane, job: Job) => Promise<Attempt>;
  readonly #waiting: Job[] = [];
  readonly #ended: Ended[] = [];
  readonly #endsInCommit: boolean;
  #running = 0;
  /** Halved by each failure and raised by one with each success, so a rate limit slows the lane down. */
  #width: number;
  #takenAt = 0;
  #onIdle: (() => void) | undefined;

  constructor(lane: () => Lane | undefined, attempt: (lane: Lane, job: Job) => Promise<Attempt>) {
    this.#lane = lane;
    this.#attempt = attempt;
    this.#endsInCommit = lane()?.endsInCommit ?? false;
    this.#width = lane()?.concurrency ?? 0;
  }

  get hasWork(): boolean {
    return this.#waiting.length + this.#running + this.#ended.length > 0;
  }

  /** How many more jobs to take. */
  get wanted(): number {
    if (!this.#lane() || this.#waiting.length > 0) return 0;
    const done = this.#ended.filter(([, attempt]) => attempt?.status === "done").length;
    return this.#width - this.#running + Math.min(done, mostTakenAhead);
  }

  /** What is still to be stored. */
  results(): Ended[] {
    if (!this.#lane() || performance.now() - this.#takenAt > longestWaitMs)
      for (const job of this.#waiting.splice(0)) this.#ended.push([job, undefined]);
    return [...this.#ended];
  }

  /** The results could not be stored. */
  noteOutage(): void {
    if (!this.#endsInCommit) return;
    for (const [index, [job, attempt]] of this.#ended.entries())
      if (attempt?.status === "done") this.#ended[index] = [job, { status: "pending", afterMs: 0 }];
  }

  /** The first `stored` results have been stored, and these jobs taken. */
  exchange(stored: number, jobs: readonly Job[]): void {
    this.#ended.splice(0, stored);
    if (jobs.length > 0) this.#takenAt = performance.now();
    this.#waiting.push(...jobs);
    this.#begin();
  }

  /** Resolves when a job has ended and none waits to take its place, or when it is time to store results or look for jobs. */
  async untilIdle(pollMs: number): Promise<void> {
    if (this.#running === 0 || (this.#ended.length > 0 && this.#waiting.length === 0)) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
      timer = setTimeout(resolve, this.#waiting.length > 0 ? storeEveryMs : pollMs);
    });
    clearTimeout(timer);
  }

  #begin(): void {
    const lane = this.#lane();
    if (!lane || performance.now() - this.#takenAt > longestWaitMs) return;
    for (const job of this.#waiting.splice(0, this.#width - this.#running))
      void this.#run(lane, job);
  }

  async #run(lane: Lane, job: Job): Promise<void> {
    this.#running += 1;
    const attempt = await this.#attempt(lane, job);
    this.#running -= 1;
    this.#width =
      "hasThrown" in attempt
        ? Math.ceil(this.#width / 2)
        : Math.min(this.#width + 1, lane.concurrency);
    this.#ended.push([job, attempt]);
    if (this.#waiting.length === 0) this.#onIdle?.();
    else this.#begin();
  }
}
