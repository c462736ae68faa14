import {
  type Batch,
  type BatchContext,
  type CommitListener,
  type LoggedCommand,
  maxBatchSize,
  runBatch,
} from "./batch.ts";
import { gather } from "./gather.ts";
import { busy, type Outcome } from "./outcome.ts";

const maxDirectCommands = 10_000;

interface Waiting {
  readonly direct: { command: LoggedCommand; answer: (outcome: Outcome) => void }[];
  readonly crowd: { batch: Batch; answer: (outcomes: Outcome[]) => void }[];
}

/**
 * Runs one batch at a time for each campaign on this node. Direct commands go ahead of the crowd,
 * but for one batch at a time, so that neither can starve the other.
 */
export class Writers {
  /** Told of each commit, in this order. */
  readonly listeners: CommitListener[] = [];
  readonly #context: BatchContext;
  readonly #waiting = new Map<string, Waiting>();
  readonly #running = new Set<Promise<void>>();
  #hasGivenUp = false;

  constructor(context: Omit<BatchContext, "listeners">) {
    this.#context = { ...context, listeners: this.listeners };
  }

  /** For commands that skip the gate: an operator's, and those that settle an existing order. */
  decideDirect(campaignId: string, command: LoggedCommand): Promise<Outcome> {
    const { direct } = this.#waitingFor(campaignId);
    if (direct.length >= maxDirectCommands) return Promise.resolve(busy);
    return new Promise((answer) => direct.push({ command, answer }));
  }

  /** For a batch taken from a lane. */
  decideCrowd(batch: Batch): Promise<Outcome[]> {
    return new Promise((answer) =>
      this.#waitingFor(batch.campaignId).crowd.push({ batch, answer }),
    );
  }

  async drain(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  /** From now on, whatever has not begun is answered `busy`. */
  giveUp(): void {
    this.#hasGivenUp = true;
  }

  async #decide(batch: Batch): Promise<Outcome[]> {
    return this.#hasGivenUp ? batch.commands.map(() => busy) : runBatch(this.#context, batch);
  }

  #waitingFor(campaignId: string): Waiting {
    let waiting = this.#waiting.get(campaignId);
    if (!waiting) {
      waiting = { direct: [], crowd: [] };
      this.#waiting.set(campaignId, waiting);
      const run = this.#run(campaignId, waiting).finally(() => this.#running.delete(run));
      this.#running.add(run);
    }
    return waiting;
  }

  async #run(campaignId: string, { direct, crowd }: Waiting): Promise<void> {
    // The caller queues its work as soon as this yields.
    await null;
    while (direct.length > 0 || crowd.length > 0) {
      if (direct.length > 0) {
        await gather(direct);
        const taken = direct.splice(0, maxBatchSize);
        const commands = taken.map(({ command }) => command);
        const outcomes = await this.#decide({ campaignId, commands, isKeyed: false });
        for (const [index, outcome] of outcomes.entries()) taken[index]?.answer(outcome);
      }
      const next = crowd.shift();
      next?.answer(await this.#decide(next.batch));
    }
    this.#waiting.delete(campaignId);
  }
}
