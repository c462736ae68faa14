import { setImmediate as nextTurn } from "node:timers/promises";
import { type Batch, maxBatchSize } from "../batch.ts";
import { busy, type Outcome } from "../outcome.ts";

const maxDirectCommands = 10_000;
// A request on a new connection takes this many turns of the event loop to get here.
const quietTurns = 3;
const longestGatherMs = 20;

/** Groups of commands that wait, oldest first. */
class GroupQueue {
  size = 0;
  readonly #groups: { group: Batch; answer: (outcomes: Outcome[]) => void }[] = [];

  join(group: Batch): Promise<Outcome[]> {
    this.size += group.commands.length;
    return new Promise((answer) => this.#groups.push({ group, answer }));
  }

  /** Decides as many whole groups as fit in a batch. One that has a lease is a batch by itself. */
  async decideNext(run: RunBatch): Promise<void> {
    if (!this.#groups[0]?.group.lease) await this.#gather();
    const taken = this.#groups.splice(0, 1);
    const first = taken[0]?.group as Batch;
    const commands = [...first.commands];
    for (let next = this.#groups[0]; next && !first.lease; next = this.#groups[0]) {
      if (next.group.lease || commands.length + next.group.commands.length > maxBatchSize) break;
      commands.push(...next.group.commands);
      taken.push(...this.#groups.splice(0, 1));
    }
    this.size -= commands.length;
    const outcomes = await run({ ...first, commands });
    for (const { group, answer } of taken) answer(outcomes.splice(0, group.commands.length));
  }

  /** Lets groups that are already on their way join. It sets no timer, so a lone one loses microseconds. */
  async #gather(): Promise<void> {
    const until = performance.now() + longestGatherMs;
    let quiet = 0;
    do {
      const before = this.size;
      await nextTurn();
      quiet = this.size > before ? 0 : quiet + 1;
    } while (quiet < quietTurns && this.size < maxBatchSize && performance.now() < until);
  }
}

type RunBatch = (batch: Batch) => Promise<Outcome[]>;
type Queues = readonly [direct: GroupQueue, crowd: GroupQueue];

/**
 * Runs one batch at a time for each campaign on this node. Direct commands, which have no key, go
 * ahead of the crowd, but for one batch at a time, so that neither can starve the other.
 */
export class BatchQueue {
  #run: RunBatch;
  readonly #waiting = new Map<string, Queues>();
  readonly #running = new Set<Promise<void>>();

  constructor(run: RunBatch) {
    this.#run = run;
  }

  decide(group: Batch): Promise<Outcome[]> {
    const [direct, crowd] = this.#queuesOf(group.campaignId);
    if (group.isKeyed) return crowd.join(group);
    return direct.size < maxDirectCommands ? direct.join(group) : refuseAll(group);
  }

  async drain(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  giveUp(): void {
    this.#run = refuseAll;
  }

  #queuesOf(campaignId: string): Queues {
    let queues = this.#waiting.get(campaignId);
    if (!queues) {
      queues = [new GroupQueue(), new GroupQueue()];
      this.#waiting.set(campaignId, queues);
      const serving = this.#serve(campaignId, queues).finally(() => this.#running.delete(serving));
      this.#running.add(serving);
    }
    return queues;
  }

  async #serve(campaignId: string, queues: Queues): Promise<void> {
    // The caller queues its work as soon as this yields.
    await null;
    while (queues.some(({ size }) => size > 0))
      for (const queue of queues) if (queue.size > 0) await queue.decideNext(this.#run);
    this.#waiting.delete(campaignId);
  }
}

async function refuseAll({ commands }: Batch): Promise<Outcome[]> {
  return commands.map(() => busy);
}
