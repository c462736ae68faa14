import { Groups } from "../../../runtime/groups.ts";
import { maxGroupSize } from "../../batch.ts";
import { busy, mayHaveSucceeded, type Outcome } from "../../outcome.ts";
import {
  answerWaitMs,
  type CrowdCommand,
  type CrowdWriter,
  type GateRequest,
  identityOf,
  laneCapacity,
  rateLimited,
  type Waiter,
} from "../gate.ts";
import { RateWindow } from "./rate-window.ts";
import { StockFilter } from "./stock-filter.ts";

/** A command that is unanswered, and the requests that wait for it. */
interface Entry {
  readonly identity: string;
  readonly waiters: Waiter[];
}

interface Queued {
  readonly command: CrowdCommand;
  readonly entry: Entry;
}

/** One campaign's gate and queue. */
export class MemoryLane {
  filter = new StockFilter();

  readonly #campaignId: string;
  readonly #writer: CrowdWriter;
  readonly #rates = new RateWindow();
  readonly #groups = new Groups<Queued>(maxGroupSize, (group) => {
    this.#lastGroup = this.#decide(group);
  });
  #lastGroup: Promise<void> | undefined;
  /** V8 keeps a busy map's old tables until a full collection, so its values are emptied when done. */
  readonly #entriesByUser = new Map<string, Entry[]>();
  #depth = 0;

  constructor(campaignId: string, writer: CrowdWriter) {
    this.#campaignId = campaignId;
    this.#writer = writer;
  }

  get depth(): number {
    return this.#depth;
  }

  submit(request: GateRequest): Outcome | Promise<Outcome> {
    const { command, address, rateLimits } = request;
    const { userId } = command.input;
    if (!this.#rates.allows(userId, address, rateLimits)) return rateLimited;
    const own = this.#entriesByUser.get(userId);
    const refusal = this.filter.judge(request);
    // A user with a queued command or a stored result may be retrying, which only the store can tell.
    if (refusal && !own && !this.filter.hasResult(userId)) return { refusal };

    const identity = identityOf(command);
    const same = own?.find((queued) => queued.identity === identity);
    if (same) {
      return new Promise((waiter) => {
        same.waiters.push(waiter);
        setTimeout(waiter, answerWaitMs, "undecided").unref();
      });
    }
    if (this.#depth >= laneCapacity) return busy;
    return new Promise((waiter) => {
      const entry = { identity, waiters: [waiter] };
      if (own) own.push(entry);
      else this.#entriesByUser.set(userId, [entry]);
      this.#depth += 1;
      this.#groups.add({
        command: refusal ? { ...command, pendingRefusal: refusal } : command,
        entry,
      });
    });
  }

  /** Resolves when all that is queued now has been answered. */
  async drain(): Promise<void> {
    this.#groups.flush();
    await this.#lastGroup;
  }

  /** Groups do not wait for one another here, so the writer has the next while it commits the last. */
  async #decide(group: readonly Queued[]): Promise<void> {
    const timer = setTimeout(() => {
      for (const { entry } of group) entry.waiters[0]?.("undecided");
    }, answerWaitMs);
    const outcomes = await this.#writer.decide({
      campaignId: this.#campaignId,
      commands: group.map(({ command }) => command),
      isKeyed: true,
    });
    clearTimeout(timer);
    for (const [index, queued] of group.entries())
      this.#settle(queued, outcomes[index] ?? "undecided");
  }

  #settle({ command, entry }: Queued, outcome: Outcome): void {
    const { userId } = command.input;
    if (mayHaveSucceeded(outcome)) this.filter.addResult(userId);
    const own = this.#entriesByUser.get(userId) as Entry[];
    own.splice(own.indexOf(entry), 1);
    if (own.length === 0) this.#entriesByUser.delete(userId);
    this.#depth -= 1;
    for (const waiter of entry.waiters.splice(0)) waiter(outcome);
  }
}
