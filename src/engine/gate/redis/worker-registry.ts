export const announceEveryMs = 500;
const absentAfterMs = 2000;

/** What a worker says twice a second, and as it leaves. */
export interface Announcement {
  readonly name: string;
  /** How many lanes it holds, or `null` if it can take none: it is failing, or leaving. */
  readonly lanes: number | null;
}

/** Which workers are available, and how busy. It is built from their announcements, not from keys. */
export class WorkerRegistry {
  readonly #workers = new Map<string, { heardAt: number; lanes: number }>();
  #listeningSince = performance.now();

  /** Restarts the wait after which hearing no announcements means that there are no workers. */
  listenAnew(): void {
    this.#listeningSince = performance.now();
  }

  hear({ name, lanes }: Announcement): void {
    if (lanes === null) this.#workers.delete(name);
    else this.#workers.set(name, { heardAt: performance.now(), lanes });
  }

  /** `null` while it is too early to say that there are none. */
  get size(): number | null {
    const absentSince = performance.now() - absentAfterMs;
    for (const [name, { heardAt }] of this.#workers) {
      if (heardAt < absentSince) this.#workers.delete(name);
    }
    return this.#workers.size > 0 || this.#listeningSince < absentSince ? this.#workers.size : null;
  }

  /** Picks the least busy of the others, if it holds fewer than `lanes`, and counts one more for it. */
  pickOther(own: string, lanes: number): string | undefined {
    let [picked, fewest] = ["", lanes];
    for (const [name, worker] of this.size ? this.#workers : []) {
      if (name === own || worker.lanes >= fewest) continue;
      [picked, fewest] = [name, worker.lanes];
    }
    const worker = this.#workers.get(picked);
    if (!worker) return undefined;
    worker.lanes = fewest + 1;
    return picked;
  }
}
