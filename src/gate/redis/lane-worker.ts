import type { Logger } from "pino";
import { maxBatchSize } from "../../engine/batch.ts";
import { isSuccess, mayHaveSucceeded, type Outcome } from "../../engine/outcome.ts";
import { type CrowdCommand, type DecideBatch, identityOf } from "../gate.ts";
import type { RedisLink } from "./redis-link.ts";
import { leaseMs, type Scripts, toRefusal } from "./scripts.ts";

type StreamEntry = [id: string, fields: [string, command: string, string, replayOr: string]];

const renewEveryMs = 500;
/** The lease is trusted for less than its length, to allow for clocks that run unevenly. */
const trustLeaseMs = leaseMs - 500;

/** Serves the Redis lanes that it is called to, a batch at a time, until they are empty. */
export class LaneWorker {
  readonly #name: string;
  readonly #link: RedisLink;
  readonly #scripts: Scripts;
  readonly #decide: DecideBatch;
  readonly #log: Logger;
  readonly #serving = new Map<string, Promise<void>>();
  readonly #called = new Set<string>();
  #isStopping = false;

  constructor(name: string, link: RedisLink, scripts: Scripts, decide: DecideBatch, log: Logger) {
    this.#name = name;
    this.#link = link;
    this.#scripts = scripts;
    this.#decide = decide;
    this.#log = log;
  }

  wake(campaignId: string): void {
    if (this.#isStopping) return;
    this.#called.add(campaignId);
    if (!this.#serving.has(campaignId)) this.#serving.set(campaignId, this.#serve(campaignId));
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all(this.#serving.values());
  }

  async #serve(campaignId: string): Promise<void> {
    try {
      // A call that comes while the lane is being found empty earns it one more look.
      do {
        this.#called.delete(campaignId);
      } while (
        ((await this.#runBatch(campaignId)) || this.#called.has(campaignId)) &&
        !this.#isStopping
      );
      if (this.#isStopping) await this.#scripts.run("renew", campaignId, [this.#name, 0]);
    } catch (error) {
      // What was taken stays in the lane, and the next re-base calls a worker to it.
      this.#log.warn(
        { campaignId, reason: (error as Error).message },
        "a lane could not be served",
      );
    }
    this.#serving.delete(campaignId);
  }

  /** Says whether there was anything to take. */
  async #runBatch(campaignId: string): Promise<boolean> {
    const takenAt = performance.now();
    const entries = await this.#scripts.run<StreamEntry[]>("take", campaignId, [
      this.#name,
      maxBatchSize,
    ]);
    if (entries.length === 0) return false;
    // While Redis was away, a resend may have been refused through a node's own lane. What was
    // queued before its return is therefore only looked up, and is otherwise left to be resent.
    const isLeftOver = entries.map(([id]) => Number.parseInt(id, 10) <= this.#link.regainedAt);
    const commands = entries
      .map(toCommand)
      .map((command, index) => (isLeftOver[index] ? { ...command, deadline: 0 } : command));
    const outcomes = await this.#decideUnderLease(campaignId, commands, takenAt);
    const settled = commands.flatMap((command, index) => {
      const decided = outcomes[index] ?? "undecided";
      const outcome = isLeftOver[index] && !isSuccess(decided) ? "undecided" : decided;
      return [
        entries[index]?.[0] ?? "",
        identityOf(command),
        command.input.userId,
        mayHaveSucceeded(outcome) ? "1" : "",
        JSON.stringify(outcome),
      ];
    });
    await this.#scripts.run("settle", campaignId, [this.#name, ...settled]);
    return true;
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
    let renewedAt = takenAt;
    const renewing = setInterval(async () => {
      const askedAt = performance.now();
      const renewal = this.#scripts.run<number>("renew", campaignId, [this.#name, leaseMs]);
      if ((await renewal.catch(() => 0)) === 1) renewedAt = askedAt;
    }, renewEveryMs);
    const isStillOurs = (): boolean => performance.now() - renewedAt < trustLeaseMs;
    try {
      return await this.#decide({ campaignId, commands, isKeyed: true, isStillOurs });
    } finally {
      clearInterval(renewing);
    }
  }
}

function toCommand([, [, text, , replayOr]]: StreamEntry): CrowdCommand {
  const command: CrowdCommand = JSON.parse(text);
  return replayOr ? { ...command, replayOr: toRefusal(JSON.parse(replayOr)) } : command;
}
