import { refuse } from "../../../core/refusal.ts";
import { maxBatchSize } from "../../batch.ts";
import { gather } from "../../gather.ts";
import { busy, mayHaveSucceeded, type Outcome } from "../../outcome.ts";
import { awaitOutcome, type Waiter } from "../await-outcome.ts";
import {
  type CrowdCommand,
  type CrowdWriter,
  type GateRequest,
  identityOf,
  laneCapacity,
} from "../gate.ts";
import { RateWindow } from "./rate-window.ts";
import { StockFilter } from "./stock-filter.ts";

interface Entry {
  readonly identity: string;
  readonly command: CrowdCommand;
  readonly waiters: Waiter[];
}

const rateLimited = { refusal: refuse("rate_limited") } as const;

/** One campaign's gate and queue. */
export class MemoryLane {
  filter = new StockFilter();
  /** Resolves when the lane is empty. Unset while it is. */
  draining: Promise<void> | undefined;

  readonly #campaignId: string;
  readonly #writers: CrowdWriter;
  readonly #rates = new RateWindow();
  readonly #queue: Entry[] = [];
  /** Everything unanswered: the queue, and the batch being decided. */
  readonly #byIdentity = new Map<string, Entry>();
  readonly #entriesByUser = new Map<string, number>();

  constructor(campaignId: string, writers: CrowdWriter) {
    this.#campaignId = campaignId;
    this.#writers = writers;
  }

  get depth(): number {
    return this.#byIdentity.size;
  }

  submit(request: GateRequest): Outcome | Promise<Outcome> {
    const { command, address, rateLimits } = request;
    const { userId } = command.input;
    if (!this.#rates.allows(userId, address, rateLimits)) return rateLimited;
    const queuedByUser = this.#entriesByUser.get(userId) ?? 0;
    // A user with a queued command or a stored result may be retrying, which only the store can tell.
    const isKnown = queuedByUser > 0 || this.filter.hasResult(userId);
    const refusal = this.filter.judge(request);
    if (refusal && !isKnown) return { refusal };

    const identity = identityOf(command);
    let entry = this.#byIdentity.get(identity);
    if (!entry) {
      if (this.depth >= laneCapacity) return busy;
      entry = {
        identity,
        command: refusal ? { ...command, pendingRefusal: refusal } : command,
        waiters: [],
      };
      this.#queue.push(entry);
      this.#byIdentity.set(identity, entry);
      this.#entriesByUser.set(userId, queuedByUser + 1);
      this.draining ??= this.#drain();
    }
    const { waiters } = entry;
    return awaitOutcome((waiter) => waiters.push(waiter));
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      await gather(this.#queue);
      const entries = this.#queue.splice(0, maxBatchSize);
      const commands = entries.map(({ command }) => command);
      const outcomes = await this.#writers.decideCrowd({
        campaignId: this.#campaignId,
        commands,
        isKeyed: true,
      });
      for (const [index, entry] of entries.entries()) {
        this.#settle(entry, outcomes[index] ?? "undecided");
      }
    }
    this.draining = undefined;
  }

  #settle({ identity, command, waiters }: Entry, outcome: Outcome): void {
    const { userId } = command.input;
    if (mayHaveSucceeded(outcome)) this.filter.addResult(userId);
    const others = (this.#entriesByUser.get(userId) ?? 1) - 1;
    if (others > 0) this.#entriesByUser.set(userId, others);
    else this.#entriesByUser.delete(userId);
    this.#byIdentity.delete(identity);
    for (const waiter of waiters) waiter(outcome);
  }
}
