import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Campaign } from "../core/campaign.ts";
import { type PreparedCommand, prepare } from "../core/command.ts";
import type { NewItem } from "../core/item.ts";
import type { Kinds } from "../core/kinds.ts";
import type { KeyedRequest } from "../core/order.ts";
import { type RefusalCode, refuse } from "../core/refusal.ts";
import { type CrowdRule, findRule, type Rule } from "../core/rule.ts";
import { sharedCommands } from "../core/rules/shared-commands.ts";
import type { Line } from "../core/stock.ts";
import { grouped } from "../runtime/groups.ts";
import { throttledLogger } from "../runtime/log.ts";
import type { RedisSettings } from "../runtime/redis/redis-clients.ts";
import { type Routine, startRoutine } from "../runtime/routine.ts";
import { ShortCache } from "../runtime/short-cache.ts";
import { SignedIds } from "../runtime/signed-ids.ts";
import { uptimeMs } from "../runtime/threads.ts";
import { findOpening, listDueCampaigns } from "../store/campaigns.ts";
import type { KindStore } from "../store/kind-table.ts";
import type { OperatorAction } from "../store/operator-log.ts";
import type { Store } from "../store/store.ts";
import {
  type BatchMeasure,
  type LoggedCommand,
  maxGroupSize,
  type WriterListener,
} from "./batch.ts";
import { Catalogue } from "./catalogue.ts";
import type { CommitSummary } from "./commit-summary.ts";
import { createCampaign, type NewCampaign } from "./create-campaign.ts";
import type { KindInEngine } from "./engine-kind.ts";
import { Expiry } from "./expiry.ts";
import { commandLifeMs, type Gate, type GateStatus } from "./gate/gate.ts";
import { GateSync } from "./gate/gate-sync.ts";
import { MemoryGate } from "./gate/memory/memory-gate.ts";
import { RedisGate } from "./gate/redis/redis-gate.ts";
import { Activity } from "./live/activity.ts";
import type { EventBus } from "./live/event-bus.ts";
import { busy, type Outcome, refusalOf } from "./outcome.ts";
import { probeOrder } from "./readiness.ts";
import { StoreClock } from "./store-clock.ts";
import type { Writer } from "./writer/writer.ts";

export interface EngineOptions extends KindStore<KindInEngine> {
  readonly installationId: string;
  readonly log: Logger;
  /** Without it, the gate is in this process. */
  readonly redis: RedisSettings | undefined;
  readonly eventBus: EventBus;
  readonly openWriter: (listener: WriterListener) => Writer;
  /** A node that is not a worker ends holds only while no worker is available. */
  readonly isWorker: boolean;
}

export interface Health extends GateStatus {
  readonly canWrite: boolean;
}

/** What asked for a command: an operator's action, or only a request. */
export type Cause = OperatorAction | Pick<OperatorAction, "requestId">;

const warmAheadMs = 60_000;
const maxAsking = 2000;
const finishQueuedMs = 3000;

/** The one way to change a campaign. It also runs the timers and keeps the gate up to date. */
export class Engine {
  readonly store: Store;
  readonly kinds: Kinds<KindInEngine>;
  readonly installationId: string;
  readonly ids: SignedIds;
  readonly clock: StoreClock;
  readonly catalogue: Catalogue;
  readonly eventBus: EventBus;
  readonly activity: Activity;
  readonly measures = new EventEmitter<{
    batch: [BatchMeasure];
    refusal: [RefusalCode];
    auditError: [];
  }>();
  readonly #options: EngineOptions;
  readonly #faults: Logger;
  readonly #writer: Writer;
  /** For commands that skip the gate: an operator's, and those that settle an existing order. */
  readonly #decideDirect = grouped<LoggedCommand, Outcome>(maxGroupSize, (commands, campaignId) =>
    this.#writer.decide({ campaignId, commands, isKeyed: false }),
  );
  readonly #decideAsked = grouped<LoggedCommand, Outcome>(maxGroupSize, (commands, campaignId) =>
    this.#writer.decide({ campaignId, commands, isKeyed: true }),
  );
  #asking = 0;
  readonly #gate: Gate;
  readonly #gateSync: GateSync;
  readonly #routines: Routine[] = [];
  readonly #probe: ShortCache<void> = new ShortCache(1, () => probeOrder(this, this.ids.issue()));

  constructor(options: EngineOptions) {
    const { store, kinds, installationId, isWorker, redis, log, openWriter } = options;
    this.#options = options;
    this.#faults = throttledLogger(log);
    this.store = store;
    this.kinds = kinds;
    this.installationId = installationId;
    this.ids = new SignedIds(installationId);
    this.clock = new StoreClock(store);
    this.catalogue = new Catalogue(options, this.ids, this.clock);
    this.eventBus = options.eventBus;
    this.activity = new Activity(options.eventBus);
    this.#writer = openWriter({
      committed: (summary) => this.#afterCommit(summary),
      measured: (measure) => this.measures.emit("batch", measure),
    });
    this.#gate = redis
      ? new RedisGate(this.#writer, { ...redis, installationId, isWorker, clock: this.clock, log })
      : new MemoryGate(this.#writer);
    this.#gateSync = new GateSync(options, this.#gate, log);
  }

  async start(): Promise<void> {
    await this.clock.synchronise();
    // A writer on another thread answers once it has loaded.
    await this.#writer.drain();
    await Promise.all([this.#gate.start(), this.eventBus.start()]);
    this.#repeat("sharing activity", 200, async () => this.activity.publish(this.clock.now()));
    this.#repeat("reading the database's clock", 1000, () => this.clock.synchronise());
    this.#repeat("re-basing the gate", 200, () => this.#gateSync.checkWatched());
    this.#repeat("warming up for openings", 500, () => this.#warmUpcoming());
    const expiry = new Expiry(this.store, this.clock, this.#decideDirect);
    this.#repeat("ending holds", 100, async () => {
      if (this.#options.isWorker || this.#gate.status().workers === 0) await expiry.poll();
    });
    this.#routines.push({ stop: async () => expiry.stop() });
  }

  async health(): Promise<Health> {
    const canWrite = await this.#probe.get("").then(
      () => true,
      (error: unknown) => {
        this.#faults.warn({ err: error }, "this node is not ready: an order could not be stored");
        return false;
      },
    );
    return { ...this.#gate.status(), canWrite };
  }

  /** Finishes what has been taken on. The store stays open. */
  async stop(): Promise<void> {
    // With the database stuck, each batch in a full lane would wait out its timeout in turn.
    const deadline = setTimeout(() => this.#writer.giveUp(), finishQueuedMs);
    await Promise.all(this.#routines.splice(0).map((routine) => routine.stop()));
    await this.#gate.stop();
    await this.#writer.drain();
    clearTimeout(deadline);
    await this.#gateSync.stop();
    this.eventBus.stop();
  }

  /** Sends a shopper's request through the gate. A refusal from memory comes back at once. */
  submit<Input extends KeyedRequest, Result>(
    campaign: Campaign,
    rule: CrowdRule<Input, Result>,
    input: NoInfer<Input>,
    address: string,
    screening?: Pick<LoggedCommand, "pendingRefusal" | "admission" | "requestId" | "isRendered">,
  ): Outcome<Result> | Promise<Outcome<Result>> {
    const type = this.kinds.nameOf(rule);
    const now = this.clock.now();
    this.#gateSync.watch(campaign.id);
    const outcome = this.#gate.submit({
      campaignId: campaign.id,
      rateLimits: campaign.rateLimits,
      address,
      now,
      stockNeeded: this.stockNeeded(campaign, rule, input),
      command: {
        type,
        input,
        deadline: now + commandLifeMs,
        pendingRefusal: screening?.pendingRefusal,
        admission: screening?.admission,
        requestId: screening?.requestId,
        isRendered: screening?.isRendered,
      },
    });
    if (outcome instanceof Promise)
      void outcome.then((later) => this.#countRefusal(campaign, later));
    else this.#countRefusal(campaign, outcome);
    return outcome as Outcome<Result> | Promise<Outcome<Result>>;
  }

  /** As the campaign's own version of the rule sees it. */
  stockNeeded(campaign: Campaign, rule: object, input: KeyedRequest): readonly Line[] {
    const own = findRule(this.kinds.of(campaign), this.kinds.nameOf(rule));
    return own?.stockNeeded?.(campaign, input) ?? [];
  }

  /** How many of the crowd's commands are waiting or being decided. */
  queueDepth(campaignId: string): Promise<number> {
    return this.#gate.depth(campaignId);
  }

  /** The deepest lane among the campaigns that this node has just been asked about. */
  async deepestQueue(): Promise<number> {
    const depths = await Promise.all(this.#gateSync.active.map((id) => this.#gate.depth(id)));
    return depths.reduce((deepest, depth) => Math.max(deepest, depth), 0);
  }

  /** Runs a command on an existing order, ahead of the crowd. */
  async settle<Input, Result>(
    campaignId: string,
    rule: Rule<Input, Result>,
    input: NoInfer<Input>,
    cause?: Cause,
  ): Promise<Outcome<Result>> {
    const command = {
      type: this.kinds.nameOf(rule),
      input,
      givesUpAt: uptimeMs() + this.store.dialect.timeoutMs,
      operatorAction: cause && "actor" in cause ? cause : undefined,
      requestId: cause?.requestId,
    };
    return (await this.#decideDirect(command, campaignId)) as Outcome<Result>;
  }

  /** Runs a shopper's command that is harmless to repeat, and takes no stock. It queues with the crowd, past the gate. */
  async ask<Input, Result>(
    campaignId: string,
    rule: Rule<Input, Result>,
    input: NoInfer<Input>,
  ): Promise<Outcome<Result>> {
    if (this.#asking >= maxAsking) return busy;
    this.#asking += 1;
    const outcome = await this.#decideAsked({ type: this.kinds.nameOf(rule), input }, campaignId);
    this.#asking -= 1;
    return outcome as Outcome<Result>;
  }

  /** Runs an operator's command on a campaign. It is in force on this node once it resolves. */
  async manage<Input, Result>(
    campaignId: string,
    rule: Rule<Input, Result>,
    input: NoInfer<Input>,
    operatorAction?: OperatorAction,
  ): Promise<Outcome<Result>> {
    if (!this.ids.isOurs(campaignId)) return { refusal: refuse("not_found") };
    const outcome = await this.settle(campaignId, rule, input, operatorAction);
    await this.refresh(campaignId);
    return outcome;
  }

  /** Brings this node's caches and gate up to the campaign's last commit. */
  async refresh(campaignId: string): Promise<void> {
    this.catalogue.drop(campaignId);
    await this.#gateSync.warm(campaignId);
  }

  /** For rows that were fixed by hand: the version does not change, so the gate would miss them. */
  reloadGate(campaignId: string): Promise<void> {
    return this.#gateSync.reload(campaignId);
  }

  /** Answers what a command would come to, and changes nothing. */
  async dryRun<Input, Result>(
    campaignId: string,
    rule: Rule<Input, Result>,
    input: NoInfer<Input>,
  ): Promise<Outcome<Result>> {
    const command = { type: this.kinds.nameOf(rule), input, isDryRun: true };
    return (await this.#decideDirect(command, campaignId)) as Outcome<Result>;
  }

  /** Answers the new draft's id. If the items or a command after them are refused, there is no draft. */
  createCampaign(
    terms: NewCampaign,
    items: readonly NewItem[],
    operatorAction?: OperatorAction,
    afterwards: readonly PreparedCommand[] = [],
  ): Promise<Outcome<string>> {
    const commands = [
      // Even an empty edit checks the terms, as the campaign's kind sees them.
      prepare(sharedCommands.editCampaign, {}),
      prepare(sharedCommands.addItems, { items }),
      ...afterwards,
    ].map(({ rule, input }) => ({ type: this.kinds.nameOf(rule), input }));
    return createCampaign(this, this.ids.issue(), terms, commands, operatorAction);
  }

  #countRefusal({ id }: Campaign, outcome: Outcome): void {
    const refusal = refusalOf(outcome);
    if (!refusal) return;
    this.activity.countRefusal(id, refusal.code);
    this.measures.emit("refusal", refusal.code);
  }

  async #afterCommit(summary: CommitSummary): Promise<void> {
    const { update, newOrders, changedOrders: changes } = summary;
    await this.#gateSync.afterCommit(summary);
    this.activity.countOrders(update.campaignId, newOrders);
    if (changes.length > 0) this.eventBus.publish({ type: "orders", changes });
  }

  async #warmUpcoming(): Promise<void> {
    const now = this.clock.now();
    const ids = await this.store.read(async (session) => [
      ...(await findOpening(session, now, now + warmAheadMs)),
      // Each round's opening is on the campaign's timer.
      ...(await listDueCampaigns(session, now + warmAheadMs, { except: [], limit: 1000 })),
    ]);
    for (const id of ids) {
      this.#gateSync.watch(id);
      await this.catalogue.warm(id);
      const campaign = this.catalogue.lastSeen(id);
      if (!campaign) continue;
      await this.kinds.of(campaign).warm?.(this.store, campaign);
      await this.#writer.warm(campaign);
    }
  }

  #repeat(name: string, pauseMs: number, task: () => Promise<void>): void {
    this.#routines.push(startRoutine({ name, pauseMs, log: this.#options.log }, task));
  }
}
