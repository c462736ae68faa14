import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Instant } from "../../../core/campaign.ts";
import { maxBatchSize } from "../../batch.ts";
import { busy, isSuccess, mayHaveSucceeded, type Outcome } from "../../outcome.ts";
import type { StoreClock } from "../../store-clock.ts";
import { type CrowdCommand, type CrowdWriter, commandLifeMs, identityOf } from "../gate.ts";
import { leaseMs, type Scripts, toRefusal } from "./scripts.ts";
import type { Announcement, WorkerRegistry } from "./worker-registry.ts";

type StreamEntry = [id: string, fields: [string, command: string, string, pendingRefusal: string]];

export interface LaneWorkerOptions {
  readonly name: string;
  /** A node that is not a worker serves lanes only while no worker is available. */
  readonly isWorker: boolean;
  readonly scripts: Scripts;
  readonly workers: WorkerRegistry;
  readonly writers: CrowdWriter;
  readonly clock: Pick<StoreClock, "now" | "isOutOfTouch">;
  /** How long a node waits for Redis to take a command. */
  readonly timeoutMs: number;
  readonly log: Logger;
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
    while (await this.#runBatch(campaignId)) {
      const successor = this.#isOnDuty ? this.#successor(performance.now() - since) : "";
      if (successor === undefined) continue;
      await scripts.run("release", campaignId, [name, campaignId, successor]);
      return;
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

  /** Says whether there was anything to take. */
  async #runBatch(campaignId: string): Promise<boolean> {
    const { name, scripts, clock } = this.#use;
    const [takenAt, askedAt] = [performance.now(), clock.now()];
    const [redisTime, entries] = await scripts.run<[number, StreamEntry[]]>("take", campaignId, [
      name,
      maxBatchSize,
    ]);
    if (entries.length === 0) return false;
    this.#held.add(campaignId);
    const queued = entries.map((entry) => {
      const [id] = entry;
      const command = toCommand(entry);
      const queuedAt = askedAt - (redisTime - Number.parseInt(id, 10));
      return { id, command, isLeftOver: this.#isLeftOver(command, queuedAt) };
    });
    const commands = queued.map(({ command, isLeftOver }) =>
      isLeftOver ? { ...command, deadline: 0 } : command,
    );
    const outcomes = await this.#decideUnderLease(campaignId, commands, takenAt);
    this.#failedAt = outcomes[0] === busy ? performance.now() : Number.NEGATIVE_INFINITY;
    const settled = queued.flatMap(({ id, command, isLeftOver }, index) => {
      const decided = outcomes[index] ?? "undecided";
      const outcome = isLeftOver && !isSuccess(decided) ? "undecided" : decided;
      const hasResult = mayHaveSucceeded(outcome) ? "1" : "";
      return [id, identityOf(command), command.input.userId, hasResult, JSON.stringify(outcome)];
    });
    await scripts.run("settle", campaignId, [name, ...settled]);
    return true;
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
    const { name, scripts, writers } = this.#use;
    let renewedAt = takenAt;
    const renewing = setInterval(async () => {
      const askedAt = performance.now();
      const renewal = scripts.run<number>("renew", campaignId, [name]);
      if ((await renewal.catch(() => 0)) === 1) renewedAt = askedAt;
    }, renewEveryMs);
    const isStillOurs = (): boolean => performance.now() - renewedAt < trustLeaseMs;
    try {
      return await writers.decideCrowd({ campaignId, commands, isKeyed: true, isStillOurs });
    } finally {
      clearInterval(renewing);
    }
  }
}

function toCommand([, [, text, , pendingRefusal]]: StreamEntry): CrowdCommand {
  const command: CrowdCommand = JSON.parse(text);
  return pendingRefusal
    ? { ...command, pendingRefusal: toRefusal(JSON.parse(pendingRefusal)) }
    : command;
}
