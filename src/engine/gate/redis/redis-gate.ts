import { randomBytes } from "node:crypto";
import { ReplyError } from "ioredis";
import type { Logger } from "pino";
import { Groups } from "../../../runtime/groups.ts";
import { throttledLogger } from "../../../runtime/log.ts";
import type { RedisSettings } from "../../../runtime/redis/redis-clients.ts";
import { RedisLink } from "../../../runtime/redis/redis-link.ts";
import { maxGroupSize } from "../../batch.ts";
import type { Outcome } from "../../outcome.ts";
import {
  answerWaitMs,
  type CrowdWriter,
  type Gate,
  type GateRequest,
  type GateStatus,
  type GateUpdate,
  type Waiter,
} from "../gate.ts";
import { MemoryGate } from "../memory/memory-gate.ts";
import { RedisHealthCheck } from "./health-check.ts";
import { LaneWorker, type LaneWorkerOptions } from "./lane-worker.ts";
import { AdmitCall, readAnswers, userField } from "./messages.ts";
import { Scripts } from "./scripts.ts";
import { type Announcement, announceEveryMs, WorkerRegistry } from "./worker-registry.ts";

export interface RedisGateOptions
  extends RedisSettings,
    Pick<LaneWorkerOptions, "isWorker" | "clock" | "log"> {
  readonly installationId: string;
}

interface Pending {
  readonly request: GateRequest;
  readonly waiter: Waiter;
}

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
  readonly #groups = new Groups<Pending>(maxGroupSize, (group, id) => void this.#admit(id, group));
  /** By group. A request's serial is its group's number times the largest size, plus its place. */
  readonly #waiters = new Map<number, (Waiter | undefined)[]>();
  #groupsSent = 0;
  #announcing: NodeJS.Timeout | undefined;
  #wasActingAsWorker = false;

  constructor(writer: CrowdWriter, options: RedisGateOptions) {
    this.#log = throttledLogger(options.log);
    this.#isWorker = options.isWorker;
    this.#link = new RedisLink({ ...options, sendsAtOnce: true }, options.log, () => {
      this.#worker.noteBreak();
      this.#workers.listenAnew();
    });
    this.#scripts = new Scripts(this.#link, options.installationId);
    this.#health = new RedisHealthCheck(this.#link, this.#log);
    this.#fallback = new MemoryGate(writer);
    this.#worker = new LaneWorker({
      ...options,
      name: this.#nodeId,
      scripts: this.#scripts,
      workers: this.#workers,
      log: this.#log,
      writer,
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
    return new Promise((waiter) => this.#groups.add({ request, waiter }, request.campaignId));
  }

  async rebase(update: GateUpdate): Promise<number | undefined> {
    if (!this.#link.reaches(update.campaignId)) return undefined;
    // Lua would round large numbers on writing them out, so it stores these as they arrive.
    const terms = update.terms && JSON.stringify(update.terms);
    const history = JSON.stringify(update.history);
    const items = update.items.map(({ key, ...counts }) => [key, JSON.stringify(counts)]);
    const usersWithResult = update.usersWithResult.map(userField);
    try {
      const text = JSON.stringify({ ...update, history, terms, items, usersWithResult });
      return await this.#scripts.run<number>("rebase", update.campaignId, [text]);
    } catch (error) {
      this.#health.noteError(error);
      return undefined;
    }
  }

  async depth(campaignId: string): Promise<number> {
    const shared = await this.#link.commands
      .hget(this.#scripts.key(campaignId, "queue"), "depth")
      .then(Number, () => 0);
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

  async #admit(campaignId: string, group: readonly Pending[]): Promise<void> {
    const number = this.#groupsSent++;
    const first = number * maxGroupSize;
    // An outcome comes on another connection, and can overtake the script's reply.
    this.#waiters.set(
      number,
      group.map(({ waiter }) => waiter),
    );
    setTimeout(this.#giveUp, answerWaitMs, number).unref();
    const requests = group.map(({ request }) => request);
    const call = new AdmitCall(requests, this.#nodeId, first);
    try {
      const reply = await this.#scripts.run<string>("admit", campaignId, call.args);
      for (const [index, outcome] of call.outcomesOf(reply).entries())
        if (outcome) this.#answer(first + index, outcome);
    } catch (error) {
      this.#health.noteError(error);
      // A ReplyError means that Redis refused, as when it is full. After a timeout, the script may have run.
      for (const [index, request] of requests.entries()) {
        const outcome = error instanceof ReplyError ? this.#fallback.submit(request) : "undecided";
        void Promise.resolve(outcome).then((known) => this.#answer(first + index, known));
      }
    }
  }

  readonly #giveUp = (group: number): void => {
    for (const waiter of this.#waiters.get(group) ?? []) waiter?.("undecided");
    this.#waiters.delete(group);
  };

  #answer(serial: number, outcome: Outcome): void {
    const waiters = this.#waiters.get(Math.floor(serial / maxGroupSize)) ?? [];
    waiters[serial % maxGroupSize]?.(outcome);
    waiters[serial % maxGroupSize] = undefined;
  }

  #deliver(message: string): void {
    for (const [serial, outcome] of readAnswers(message)) this.#answer(serial, outcome);
  }
}
