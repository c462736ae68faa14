import { randomBytes } from "node:crypto";
import { ReplyError } from "ioredis";
import type { Logger } from "pino";
import type { Refusal } from "../../domain/refusal.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { awaitOutcome, type Waiter } from "../await-outcome.ts";
import {
  type DecideBatch,
  type Gate,
  type GateRequest,
  type GateUpdate,
  identityOf,
} from "../gate.ts";
import { MemoryGate } from "../memory/memory-gate.ts";
import { LaneWorker } from "./lane-worker.ts";
import { RedisLink, type RedisSettings } from "./redis-link.ts";
import { type LuaRefusal, Scripts, toRefusal } from "./scripts.ts";

export interface RedisGateOptions extends RedisSettings {
  readonly installationId: string;
  /** Whether this node serves lanes as well as filling them. */
  readonly isWorker: boolean;
  readonly log: Logger;
}

type Admission = ["queued"] | ["undecided"] | ["barred"] | LuaRefusal;

const errorLogPauseMs = 10_000;

/** The hot path of several nodes. */
export class RedisGate implements Gate {
  readonly #nodeId = randomBytes(6).toString("hex");
  readonly #log: Logger;
  readonly #link: RedisLink;
  readonly #scripts: Scripts;
  readonly #worker: LaneWorker | undefined;
  /**
   * Queues while Redis cannot. It is never re-based, so it limits rates and refuses nothing else:
   * it could not know who has just won on another node.
   */
  readonly #fallback: MemoryGate;
  readonly #waiters = new Map<string, Waiter>();
  #lastTicket = 0;
  #errorLoggedAt = Number.NEGATIVE_INFINITY;

  constructor(decide: DecideBatch, options: RedisGateOptions) {
    const { log } = options;
    this.#log = log;
    this.#link = new RedisLink(options, log);
    this.#scripts = new Scripts(this.#link.commands, options.installationId);
    this.#fallback = new MemoryGate(decide);
    if (options.isWorker)
      this.#worker = new LaneWorker(this.#nodeId, this.#link, this.#scripts, decide, log);
  }

  async start(): Promise<void> {
    const worker = this.#worker;
    await this.#fallback.start();
    await this.#link.open({
      [this.#scripts.answerChannel(this.#nodeId)]: (message: string) => this.#deliver(message),
      ...(worker && { [this.#scripts.wakeChannel]: (id: string) => worker.wake(id) }),
    });
  }

  submit(request: GateRequest): Outcome | Promise<Outcome> {
    if (!this.#link.isReachable) return this.#fallback.submit(request);
    const ticket = (++this.#lastTicket).toString(36);
    return awaitOutcome((waiter) => {
      // The outcome comes on another connection, and can overtake the script's reply.
      this.#waiters.set(ticket, waiter);
      void this.#admit(request, ticket, waiter);
    }).finally(() => this.#waiters.delete(ticket));
  }

  async rebase(update: GateUpdate): Promise<number | undefined> {
    if (!this.#link.isReachable) return undefined;
    // Lua would round large numbers on writing them out, so it stores these as they arrive.
    const terms = update.terms && JSON.stringify(update.terms);
    const items = update.items.map(({ key, ...counts }) => [key, JSON.stringify(counts)]);
    try {
      const text = JSON.stringify({ ...update, terms, items });
      return await this.#scripts.run<number>("rebase", update.campaignId, [text]);
    } catch (error) {
      this.#noteError(error);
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
    await Promise.all([this.#worker?.stop(), this.#fallback.stop()]);
    this.#link.close();
  }

  async #admit(request: GateRequest, ticket: string, waiter: Waiter): Promise<void> {
    const { campaignId, command, address, rateLimits, now, claim } = request;
    const header = JSON.stringify({
      campaignId,
      identity: identityOf(command),
      user: command.input.userId,
      address,
      rateLimits,
      now,
      claim,
      isBarred: command.replayOr !== undefined,
      waiter: `${this.#nodeId}/${ticket}`,
    });
    try {
      const args = [header, JSON.stringify(command)];
      const reply = await this.#scripts.run<Admission>("admit", campaignId, args);
      if (reply[0] === "undecided") waiter("undecided");
      else if (reply[0] === "barred") waiter({ refusal: command.replayOr as Refusal });
      else if (reply[0] !== "queued") waiter({ refusal: toRefusal(reply) });
    } catch (error) {
      this.#noteError(error);
      if (!(error instanceof ReplyError)) this.#link.noteSilence();
      // Redis said no, as when it is out of memory. After silence, though, the script may have run.
      waiter(error instanceof ReplyError ? await this.#fallback.submit(request) : "undecided");
    }
  }

  #deliver(message: string): void {
    const answers: [ticket: string, Outcome][] = JSON.parse(message);
    for (const [ticket, outcome] of answers) this.#waiters.get(ticket)?.(outcome);
  }

  #noteError(error: unknown): void {
    if (performance.now() - this.#errorLoggedAt < errorLogPauseMs) return;
    this.#errorLoggedAt = performance.now();
    this.#log.warn({ reason: (error as Error).message }, "a Redis script failed");
  }
}
