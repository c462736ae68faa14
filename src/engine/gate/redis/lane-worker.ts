import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Instant } from "../../../core/campaign.ts";
import { uptimeMs } from "../../../runtime/threads.ts";
import { maxBatchSize } from "../../batch.ts";
import { isBusy, isSuccess, mayHaveSucceeded, type Outcome } from "../../outcome.ts";
import type { StoreClock } from "../../store-clock.ts";
import { type CrowdCommand, type CrowdWriter, commandLifeMs, identityOf } from "../gate.ts";
import { type Answers, type LaneEntry, type Queued, queuedIn, userField } from "./messages.ts";
import { leaseMs, type Scripts } from "./scripts.ts";
import type { Announcement, WorkerRegistry } from "./worker-registry.ts";

export interface LaneWorkerOptions {
  readonly name: string;
  /** A node that is not a worker serves lanes only while no worker is available. */
  readonly isWorker: boolean;
  readonly scripts: Scripts;
  readonly workers: WorkerRegistry;
  readonly writer: CrowdWriter;
  readonly clock: Pick<StoreClock, "now" | "isOutOfTouch">;
  /** How long a node waits for Redis to take a command. */
  readonly timeoutMs: number;
  readonly log: Logger;
}

interface Taken {
  readonly entries: readonly LaneEntry[];
  /** By `uptimeMs`. */
  readonly takenAt: number;
  /** How far the database's clock is ahead of Redis's. */
  readonly clockAheadMs: number;
}

const renewEveryMs = 500;
/** The lease is trusted for less than its length, to allow for clocks that run unevenly. */
const trustLeaseMs = leaseMs - 500;
const resendAfterMs = 1000;
const shareAfterMs = 1000;
const handicap = { perLaneMs: 3, mostMs: 30, afterFailureMs: 300, failureLastsMs: 5000 };

/**
 * Serves the Redis lanes that it is called to, a batch at a time, until they are empty. Every worker
 * hears each call, and the busier one answers later. A lane that stays busy is handed to a worker
 * that has fewer.
 */
export class LaneWorker {
  readonly #use: LaneWorkerOptions;
  readonly #serving = new Map<string, Promise<void>>();
  readonly #called = new Set<string>();
  readonly #held = new Set<string>();
  #brokeAt = Number.NEGATIVE_INFINITY;
  #failedAt = Number.NEGATIVE_INFINITY;
  #isStopping = false;

  constructor(options: LaneWorkerOptions) {
    this.#use = options;
  }

  get announcement(): Announcement {
    return { name: this.#use.name, lanes: this.#isFailing ? null : this.#held.size };
  }

  /** Whether this node is not a worker, but serves lanes because no worker is available. */
  get isActingAsWorker(): boolean {
    return !this.#use.isWorker && this.#use.workers.size === 0;
  }

  wake(campaignId: string): void {
    if (!this.#isOnDuty) return;
    this.#called.add(campaignId);
    if (!this.#serving.has(campaignId)) this.#serving.set(campaignId, this.#serve(campaignId));
  }

  /** Redis was out of reach until now, and may have gone back to an older state. */
  noteBreak(): void {
    this.#brokeAt = performance.now();
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all(this.#serving.values());
  }

  async #serve(campaignId: string): Promise<void> {
    try {
      // If the worker is called again just as it finds the lane empty, it checks once more.
      do {
        const waitMs = this.#handicapMs();
        if (waitMs > 0) await sleep(waitMs);
        this.#called.delete(campaignId);
        await this.#holdLane(campaignId).finally(() => this.#held.delete(campaignId));
      } while (this.#called.has(campaignId) && this.#isOnDuty);
    } catch (error) {
      // What was taken stays in the lane, and the next re-base calls a worker to it.
      const reason = (error as Error).message;
      this.#use.log.warn({ campaignId, reason }, "a lane could not be served");
    }
    this.#serving.delete(campaignId);
  }

  /** Ends when the lane is empty or another's. */
  async #holdLane(campaignId: string): Promise<void> {
    const { name, scripts } = this.#use;
    const since = performance.now();
    for (let taken = await this.#take(campaignId); taken.entries.length > 0; ) {
      const { settled } = await this.#runBatch(campaignId, taken);
      const successor = this.#isOnDuty ? this.#successor(performance.now() - since) : "";
      // Redis runs a connection's calls in order, so these need not wait for the settling.
      if (successor !== undefined) {
        await Promise.all([
          settled,
          scripts.run("release", campaignId, [name, campaignId, successor]),
        ]);
        return;
      }
      [taken] = await Promise.all([this.#take(campaignId), settled]);
    }
  }

  /** The worker to hand the lane to: "" for any worker, or undefined to keep it. */
  #successor(heldForMs: number): string | undefined {
    const { name, workers } = this.#use;
    if (this.#isFailing) return workers.pickOther(name, Number.POSITIVE_INFINITY) ?? "";
    return heldForMs > shareAfterMs ? workers.pickOther(name, this.#held.size - 1) : undefined;
  }

  get #isOnDuty(): boolean {
    return !this.#isStopping && (this.#use.isWorker || this.isActingAsWorker);
  }

  /** A worker without the database fails batches quickly, and must not get more lanes for its speed. */
  get #isFailing(): boolean {
    const hasJustFailed = performance.now() - this.#failedAt < handicap.failureLastsMs;
    return hasJustFailed || this.#use.clock.isOutOfTouch;
  }

  #handicapMs(): number {
    if (this.#isFailing) return handicap.afterFailureMs;
    if ((this.#use.workers.size ?? 0) < 2) return 0;
    return Math.min(this.#held.size * handicap.perLaneMs, handicap.mostMs);
  }

  async #take(campaignId: string): Promise<Taken> {
    const { name, scripts, clock } = this.#use;
    const [takenAt, askedAt] = [uptimeMs(), clock.now()];
    const [redisTime, entries] = await scripts.run<[number, LaneEntry[]]>("take", campaignId, [
      name,
      maxBatchSize,
    ]);
    return { entries, takenAt, clockAheadMs: askedAt - redisTime };
  }

  /** Resolves once the call that settles the batch has been sent. */
  async #runBatch(
    campaignId: string,
    { entries, takenAt, clockAheadMs }: Taken,
  ): Promise<{ settled: Promise<void> }> {
    this.#held.add(campaignId);
    const queued: Queued[] = [];
    const leftOver = new Set<Queued>();
    for (const entry of entries) {
      const queuedAt = Number.parseInt(entry[0], 10) + clockAheadMs;
      for (const each of queuedIn(entry)) {
        queued.push(each);
        if (this.#isLeftOver(each.command, queuedAt)) leftOver.add(each);
      }
    }
    const commands = queued.map((each) =>
      leftOver.has(each) ? { ...each.command, deadline: 0 } : each.command,
    );
    const decided = await this.#decideUnderLease(campaignId, commands, takenAt);
    this.#failedAt = isBusy(decided[0]) ? performance.now() : Number.NEGATIVE_INFINITY;
    const outcomes = queued.map((each, index): Outcome => {
      const outcome = decided[index] ?? "undecided";
      return leftOver.has(each) && !isSuccess(outcome) ? "undecided" : outcome;
    });
    const ids = entries.map(([id]) => id);
    return { settled: this.#settle(campaignId, ids, queued, outcomes) };
  }

  /** Takes the groups out of the lane, and then tells each node its answers in one message. */
  async #settle(
    campaignId: string,
    ids: readonly string[],
    queued: readonly Queued[],
    outcomes: readonly Outcome[],
  ): Promise<void> {
    const { name, scripts } = this.#use;
    const users = queued.map(({ command }) => userField(command.input.userId));
    const batch = JSON.stringify({
      ids,
      users,
      identities: queued.map(({ command }) => identityOf(command)),
      usersWithResult: users.filter((_, index) => mayHaveSucceeded(outcomes[index] as Outcome)),
    });
    type Resends = [index: number, waiters: string][];
    const resends = await scripts.run<Resends | null>("settle", campaignId, [name, batch]);
    if (!resends) return;
    const byNode = new Map<string, Answers>();
    function tell(node: string, serial: number, index: number): void {
      const answers = byNode.get(node) ?? [];
      if (answers.push([serial, outcomes[index] as Outcome]) === 1) byNode.set(node, answers);
    }
    for (const [index, { node, serial }] of queued.entries()) tell(node, serial, index);
    for (const [index, waiters] of resends)
      for (const [, node = "", serial] of waiters.matchAll(/(\w+)\/(\d+)/g))
        tell(node, Number(serial), index);
    for (const [node, answers] of byNode) void scripts.publishAnswers(node, answers);
  }

  /**
   * While Redis was away, or after the sender gave up waiting for it, a resend may have been refused
   * through a node's own lane. Such a command is only looked up, and is otherwise left to be resent.
   */
  #isLeftOver({ deadline = 0 }: CrowdCommand, queuedAt: Instant): boolean {
    const sentAt = deadline - commandLifeMs;
    const isFromBefore = this.#use.clock.now() - sentAt >= performance.now() - this.#brokeAt;
    return isFromBefore || queuedAt - sentAt > this.#use.timeoutMs + resendAfterMs;
  }

  /**
   * If the lease is still good when the campaign's lock is won, a successor's batch comes after
   * this one and finds its keys. If not, a successor may have refused these commands already.
   */
  async #decideUnderLease(
    campaignId: string,
    commands: CrowdCommand[],
    takenAt: number,
  ): Promise<Outcome[]> {
    const { name, scripts, writer } = this.#use;
    const lease = new Float64Array(new SharedArrayBuffer(8)).fill(takenAt + trustLeaseMs);
    const renewing = setInterval(async () => {
      const askedAt = uptimeMs();
      const renewal = scripts.run<number>("renew", campaignId, [name]);
      if ((await renewal.catch(() => 0)) === 1) lease.fill(askedAt + trustLeaseMs);
    }, renewEveryMs);
    try {
      return await writer.decide({ campaignId, commands, isKeyed: true, lease });
    } finally {
      clearInterval(renewing);
    }
  }
}
