import { randomBytes } from "node:crypto";
import { ReplyError } from "ioredis";
import type { Logger } from "pino";
import type { Refusal } from "../../../core/refusal.ts";
import { throttledLogger } from "../../../runtime/log.ts";
import type { RedisSettings } from "../../../runtime/redis/redis-clients.ts";
import { RedisLink } from "../../../runtime/redis/redis-link.ts";
import type { Outcome } from "../../outcome.ts";
import { awaitOutcome, type Waiter } from "../await-outcome.ts";
import {
  type CrowdWriter,
  type Gate,
  type GateRequest,
  type GateStatus,
  type GateUpdate,
  identityOf,
} from "../gate.ts";
import { MemoryGate } from "../memory/memory-gate.ts";
import { RedisHealthCheck } from "./health-check.ts";
import { LaneWorker, type LaneWorkerOptions } from "./lane-worker.ts";
import { type LuaRefusal, Scripts, toRefusal } from "./scripts.ts";
import { type Announcement, announceEveryMs, WorkerRegistry } from "./worker-registry.ts";

export interface RedisGateOptions
  extends RedisSettings,
    Pick<LaneWorkerOptions, "isWorker" | "clock" | "log"> {
  readonly installationId: string;
}

type AdmitReply = ["queued"] | ["undecided"] | ["barred"] | LuaRefusal;

/** The hot path of several nodes. */
export class RedisGate implements Gate {
  readonly #nodeId = randomBytes(6).toString("hex");
  readonly #log: Logger;
  readonly #link: RedisLink;
  readonly #scripts: Scripts;
  readonly #health: RedisHealthCheck;
  readonly #isWorker: boolean;
  readonly #workers = new WorkerRegistry();
  readonly #worker: LaneWorker;
  /**
   * Queues while Redis cannot. It is never re-based, so it limits rates and refuses nothing else:
   * it could not know whose request has just succeeded on another node.
   */
  readonly #fallback: MemoryGate;
  readonly #waiters = new Map<string, Waiter>();
  #lastTicket = 0;
  #announcing: NodeJS.Timeout | undefined;
  #wasActingAsWorker = false;

  constructor(writers: CrowdWriter, options: RedisGateOptions) {
    this.#log = throttledLogger(options.log);
    this.#isWorker = options.isWorker;
    this.#link = new RedisLink(options, options.log, () => {
      this.#worker.noteBreak();
      this.#workers.listenAnew();
    });
    this.#scripts = new Scripts(this.#link, options.installationId);
    this.#health = new RedisHealthCheck(this.#link, this.#log);
    this.#fallback = new MemoryGate(writers);
    this.#worker = new LaneWorker({
      ...options,
      name: this.#nodeId,
      scripts: this.#scripts,
      workers: this.#workers,
      log: this.#log,
      writers,
    });
  }

  async start(): Promise<void> {
    await this.#fallback.start();
    await this.#link.open({
      [this.#scripts.answerChannel(this.#nodeId)]: (message: string) => this.#deliver(message),
      [this.#scripts.workersChannel]: (message: string) => this.#workers.hear(JSON.parse(message)),
      [this.#scripts.wakeChannel]: (id: string) => this.#worker.wake(id),
    });
    this.#workers.listenAnew();
    this.#announcing = setInterval(() => void this.#beat(), announceEveryMs).unref();
    await this.#beat();
  }

  status(): GateStatus {
    return {
      redis: this.#link.isWhole && !this.#health.isRefusing ? "up" : "down",
      isEvicting: this.#health.isEvicting,
      workers: this.#link.isConnected ? this.#workers.size : null,
    };
  }

  submit(request: GateRequest): Outcome | Promise<Outcome> {
    if (!this.#link.reaches(request.campaignId)) return this.#fallback.submit(request);
    const ticket = (++this.#lastTicket).toString(36);
    return awaitOutcome((waiter) => {
      // The outcome comes on another connection, and can overtake the script's reply.
      this.#waiters.set(ticket, waiter);
      void this.#admit(request, ticket, waiter);
    }).finally(() => this.#waiters.delete(ticket));
  }

  async rebase(update: GateUpdate): Promise<number | undefined> {
    if (!this.#link.reaches(update.campaignId)) return undefined;
    // Lua would round large numbers on writing them out, so it stores these as they arrive.
    const terms = update.terms && JSON.stringify(update.terms);
    const history = JSON.stringify(update.history);
    const items = update.items.map(({ key, ...counts }) => [key, JSON.stringify(counts)]);
    try {
      const text = JSON.stringify({ ...update, history, terms, items });
      return await this.#scripts.run<number>("rebase", update.campaignId, [text]);
    } catch (error) {
      this.#health.noteError(error);
      return undefined;
    }
  }

  async depth(campaignId: string): Promise<number> {
    const shared = await this.#link.commands
      .xlen(this.#scripts.key(campaignId, "lane"))
      .catch(() => 0);
    return shared + (await this.#fallback.depth(campaignId));
  }

  async forget(campaignId: string): Promise<void> {
    await this.#link.commands.unlink(this.#scripts.key(campaignId, "gate"));
  }

  async stop(): Promise<void> {
    clearInterval(this.#announcing);
    await Promise.all([
      this.#announce({ name: this.#nodeId, lanes: null }),
      this.#worker.stop(),
      this.#fallback.stop(),
    ]);
    this.#link.close();
  }

  async #beat(): Promise<void> {
    if (!this.#link.isConnected) return;
    await this.#announce(this.#worker.announcement);
    const { isActingAsWorker } = this.#worker;
    if (isActingAsWorker && !this.#wasActingAsWorker) {
      this.#log.warn(
        {},
        "No worker is running, or none reaches the database. This node decides orders and ends holds meanwhile, but payments, refunds and webhooks are not followed up.",
      );
    }
    this.#wasActingAsWorker = isActingAsWorker;
    await this.#health.runIfDue();
  }

  async #announce(announcement: Announcement): Promise<void> {
    if (!this.#isWorker) return;
    await this.#link.publish(this.#scripts.workersChannel, JSON.stringify(announcement));
  }

  async #admit(request: GateRequest, ticket: string, waiter: Waiter): Promise<void> {
    const { campaignId, command, address, rateLimits, now, stockNeeded } = request;
    const header = JSON.stringify({
      campaignId,
      identity: identityOf(command),
      user: command.input.userId,
      address,
      rateLimits,
      now,
      stockNeeded,
      isBarred: command.pendingRefusal !== undefined,
      waiter: `${this.#nodeId}/${ticket}`,
    });
    try {
      const args = [header, JSON.stringify(command)];
      const reply = await this.#scripts.run<AdmitReply>("admit", campaignId, args);
      if (reply[0] === "undecided") waiter("undecided");
      else if (reply[0] === "barred") waiter({ refusal: command.pendingRefusal as Refusal });
      else if (reply[0] !== "queued") waiter({ refusal: toRefusal(reply) });
    } catch (error) {
      this.#health.noteError(error);
      // A ReplyError means that Redis refused, as when it is full. After a timeout, the script may have run.
      waiter(error instanceof ReplyError ? await this.#fallback.submit(request) : "undecided");
    }
  }

  #deliver(message: string): void {
    const answers: [ticket: string, Outcome][] = JSON.parse(message);
    for (const [ticket, outcome] of answers) this.#waiters.get(ticket)?.(outcome);
  }
}
