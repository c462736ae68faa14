import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { findDueLane, type Job, leaseJobs, saveLeasedJobs } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import type { StoreClock } from "../store-clock.ts";
import type { Attempt, Lane } from "./lane.ts";
import { type Ended, LaneRun } from "./lane-run.ts";

export const outboxPollMs = 200;
/** An attempt that outlasts this is made again, which is harmless. */
const leaseMs = 30_000;
const longestBackOffMs = 10 * 60_000;
const notesKept = 20;
const finishMs = 2000;

interface Dependencies {
  readonly store: Store;
  readonly clock: StoreClock;
  readonly log: Logger;
  /** The lanes that this node can run. Jobs in any other wait. */
  readonly listLanes: () => Promise<readonly Lane[]>;
}

/** Does the jobs that batches have written. Each lane runs by itself, so a slow one delays no other. */
export class Outbox {
  readonly #use: Dependencies;
  #lanes = new Map<string, Lane>();
  readonly #draining = new Map<string, Promise<void>>();
  readonly #failing = new Set<string>();
  #stopBy = Number.POSITIVE_INFINITY;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  async poll(): Promise<void> {
    const { store, clock, listLanes } = this.#use;
    this.#lanes = new Map((await listLanes()).map((lane) => [lane.name, lane]));
    const idle = new Set([...this.#lanes.keys()].filter((name) => !this.#draining.has(name)));
    while (idle.size > 0) {
      const name = await store.read((session) => findDueLane(session, [...idle], clock.now()));
      if (name === undefined) return;
      idle.delete(name);
      this.#draining.set(
        name,
        this.#drain(name).finally(() => this.#draining.delete(name)),
      );
    }
  }

  /** Gives running jobs a moment to end. The rest are done again when their lease is over. */
  async stop(): Promise<void> {
    this.#stopBy = performance.now() + finishMs;
    await Promise.all(this.#draining.values());
  }

  async #drain(name: string): Promise<void> {
    const run = new LaneRun(
      () => (Number.isFinite(this.#stopBy) ? undefined : this.#lanes.get(name)),
      (lane, job) => this.#attempt(lane, job),
    );
    do {
      const results = run.results();
      // Results are kept until they are stored, so that a brief outage does not repeat their jobs.
      const jobs = await this.#exchange(name, results, run.wanted).catch((error: unknown) => {
        this.#noteFailure(name, error);
        run.noteOutage();
        return sleep(outboxPollMs, undefined);
      });
      if (jobs) run.exchange(results.length, jobs);
      await run.untilIdle(outboxPollMs);
    } while (run.hasWork && performance.now() < this.#stopBy);
  }

  /** Records the attempts that have ended and takes new jobs, in one commit. */
  async #exchange(lane: string, ended: readonly Ended[], wanted: number): Promise<Job[]> {
    const { store, clock } = this.#use;
    const hasWork = (): Promise<unknown> =>
      store.read((session) => findDueLane(session, [lane], clock.now()));
    if (ended.length === 0 && !(wanted > 0 && (await hasWork()))) return [];
    return store.sideTransaction(async (session) => {
      const now = await session.now();
      await saveLeasedJobs(
        session,
        ended.map(([job, attempt]) => [job, after(job, attempt, now)]),
      );
      const attempts = ended.filter((each): each is [Job, Attempt] => each[1] !== undefined);
      await this.#lanes.get(lane)?.record?.(session, attempts);
      return wanted > 0
        ? leaseJobs(session, lane, { now, until: now + leaseMs, limit: wanted })
        : [];
    });
  }

  async #attempt(lane: Lane, job: Job): Promise<Attempt> {
    try {
      const attempt = await lane.run(job);
      if (!("isPutOff" in attempt)) this.#failing.delete(lane.name);
      return attempt;
    } catch (error) {
      const note = this.#noteFailure(lane.name, error);
      return {
        status: "pending",
        afterMs: Math.min(1000 * 2 ** job.failures, longestBackOffMs),
        hasThrown: true,
        note,
      };
    }
  }

  /** A spell of failures in a lane is logged once. */
  #noteFailure(lane: string, error: unknown): string {
    const reason = (error as Error).message;
    if (!this.#failing.has(lane))
      this.#use.log.warn({ lane, reason }, "a job failed, and will be tried again");
    this.#failing.add(lane);
    return reason;
  }
}

function after(job: Job, attempt: Attempt | undefined, now: number): Job {
  if (!attempt) return { ...job, attempts: job.attempts - 1, dueAt: job.createdAt };
  const { status, note } = attempt;
  const log = note === undefined ? job.log : [...job.log, { at: now, note }].slice(-notesKept);
  if (status !== "pending") return { ...job, status, log, dueAt: null };
  return {
    ...job,
    log,
    failures: attempt.hasThrown ? job.failures + 1 : attempt.isPutOff ? job.failures : 0,
    dueAt: now + Math.round(attempt.afterMs),
    payload: attempt.payload ?? job.payload,
  };
}
