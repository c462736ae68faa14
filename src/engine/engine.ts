import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Campaign } from "../core/campaign.ts";
import type { CampaignState } from "../core/campaign-state.ts";
import type { Command } from "../core/command.ts";
import type { NewItem } from "../core/item.ts";
import {
  type CommandType,
  type CrowdCommandType,
  findRule,
  type InputOf,
  type ResultOf,
} from "../core/kinds.ts";
import type { KeyedRequest } from "../core/order.ts";
import { type RefusalCode, refuse } from "../core/refusal.ts";
import { noClaim } from "../core/rule.ts";
import { layoutIdOf } from "../kinds/ticketing/rules/layout.ts";
import { Layouts } from "../kinds/ticketing/tables/layouts.ts";
import { SeatMaps } from "../kinds/ticketing/tables/seat-maps.ts";
import { sparing } from "../runtime/log.ts";
import { type Routine, startRoutine } from "../runtime/routine.ts";
import { ShortCache } from "../runtime/short-cache.ts";
import { SignedIds } from "../runtime/signed-ids.ts";
import { findOpening } from "../store/campaigns.ts";
import type { Deed } from "../store/operator-log.ts";
import type { Store } from "../store/store.ts";
import type { BatchMeasure, Subscriber } from "./batch.ts";
import { Catalogue } from "./catalogue.ts";
import { createCampaign, type NewCampaign } from "./create-campaign.ts";
import { Expiry } from "./expiry.ts";
import { commandLifeMs, type DecideBatch, type Gate, type GateStatus } from "./gate/gate.ts";
import { GateKeeper } from "./gate-keeper.ts";
import { Activity } from "./live/activity.ts";
import type { Newswire } from "./live/news.ts";
import { type Outcome, refusalOf } from "./outcome.ts";
import { probeOrder } from "./readiness.ts";
import { StoreClock } from "./store-clock.ts";
import { Writers } from "./writers.ts";

export interface EngineOptions {
  readonly store: Store;
  readonly installationId: string;
  readonly log: Logger;
  readonly createGate: (decide: DecideBatch, clock: StoreClock) => Gate;
  readonly newswire: Newswire;
  readonly subscribers: readonly Subscriber[];
  /** Any other node ends holds only while no worker can. */
  readonly isWorker: boolean;
}

export interface Health extends GateStatus {
  readonly canWrite: boolean;
}

/** What asked for a command: an operator's deed, or only a request. */
export type Cause = Deed | Pick<Deed, "requestId">;

const warmAheadMs = 60_000;
const finishQueuedMs = 3000;

/** The one way to change a campaign, and the background work that keeps the promises. */
export class Engine {
  readonly store: Store;
  readonly ids: SignedIds;
  readonly clock: StoreClock;
  readonly catalogue: Catalogue;
  readonly newswire: Newswire;
  readonly activity: Activity;
  readonly layouts = new Layouts();
  readonly measures = new EventEmitter<{
    batch: [BatchMeasure];
    refusal: [RefusalCode];
    auditError: [];
  }>();
  readonly #seatMaps = new SeatMaps(this.layouts);
  readonly #options: EngineOptions;
  readonly #faults: Logger;
  readonly #writers: Writers;
  readonly #gate: Gate;
  readonly #keeper: GateKeeper;
  readonly #routines: Routine[] = [];
  readonly #probe = new ShortCache(1, () => probeOrder(this.store, this.ids.issue()));

  constructor(options: EngineOptions) {
    const { store, log, subscribers } = options;
    this.#options = options;
    this.#faults = sparing(log);
    this.store = store;
    this.ids = new SignedIds(options.installationId);
    this.clock = new StoreClock(store);
    this.catalogue = new Catalogue(store, this.ids, this.clock);
    this.newswire = options.newswire;
    this.activity = new Activity(options.newswire);
    this.#writers = new Writers({
      store,
      log: this.#faults,
      subscribers,
      seatMaps: this.#seatMaps,
      onMeasure: (measure) => this.measures.emit("batch", measure),
      onCommit: (state) => this.#afterCommit(state),
    });
    this.#gate = options.createGate((batch) => this.#writers.decideCrowd(batch), this.clock);
    this.#keeper = new GateKeeper(store, this.#gate, log);
  }

  async start(): Promise<void> {
    await this.clock.synchronise();
    await Promise.all([this.#gate.start(), this.newswire.start()]);
    this.#repeat("sharing activity", 200, async () => this.activity.publish(this.clock.now()));
    this.#repeat("reading the database's clock", 1000, () => this.clock.synchronise());
    this.#repeat("re-basing the gate", 200, () => this.#keeper.checkWatched());
    this.#repeat("warming up for openings", 500, () => this.#warmUpcoming());
    const expiry = new Expiry(this.store, this.clock, this.#writers);
    this.#repeat("ending holds", 100, async () => {
      if (this.#options.isWorker || this.#gate.status().workers === 0) await expiry.poll();
    });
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
    const deadline = setTimeout(() => this.#writers.giveUp(), finishQueuedMs);
    await Promise.all(this.#routines.splice(0).map((routine) => routine.stop()));
    await this.#gate.stop();
    await this.#writers.drain();
    clearTimeout(deadline);
    await this.#keeper.stop();
    this.newswire.stop();
  }

  /** Sends a shopper's request through the gate. A refusal from memory comes back at once. */
  submit<Type extends CrowdCommandType>(
    campaign: Campaign,
    type: Type,
    input: InputOf<Type> & KeyedRequest,
    address: string,
    screening?: Pick<Command, "replayOr" | "admission" | "requestId">,
  ): Outcome<ResultOf<Type>> | Promise<Outcome<ResultOf<Type>>> {
    const now = this.clock.now();
    this.#keeper.watch(campaign.id);
    const claim = findRule(campaign.kind, type)?.claim?.(campaign, input) ?? noClaim;
    const outcome = this.#gate.submit({
      campaignId: campaign.id,
      rateLimits: campaign.rateLimits,
      address,
      now,
      claim,
      command: {
        type,
        input,
        deadline: now + commandLifeMs,
        replayOr: screening?.replayOr,
        admission: screening?.admission,
        requestId: screening?.requestId,
      },
    });
    if (outcome instanceof Promise)
      void outcome.then((later) => this.#countRefusal(campaign, later));
    else this.#countRefusal(campaign, outcome);
    return outcome as Outcome<ResultOf<Type>> | Promise<Outcome<ResultOf<Type>>>;
  }

  /** How many of the crowd's commands are waiting or being decided. */
  queueDepth(campaignId: string): Promise<number> {
    return this.#gate.depth(campaignId);
  }

  /** The deepest lane among the campaigns that this node has just been asked about. */
  async deepestQueue(): Promise<number> {
    const depths = await Promise.all(this.#keeper.active.map((id) => this.#gate.depth(id)));
    return depths.reduce((deepest, depth) => Math.max(deepest, depth), 0);
  }

  /** Runs a command on an existing order, ahead of the crowd. */
  async settle<Type extends CommandType>(
    campaignId: string,
    type: Type,
    input: InputOf<Type>,
    cause?: Cause,
  ): Promise<Outcome<ResultOf<Type>>> {
    const outcome = await this.#writers.decideDirect(campaignId, {
      type,
      input,
      givesUpAt: performance.now() + this.store.dialect.timeoutMs,
      deed: cause && "actor" in cause ? cause : undefined,
      requestId: cause?.requestId,
    });
    return outcome as Outcome<ResultOf<Type>>;
  }

  /** Runs an operator's command on a campaign. It is in force on this node once it resolves. */
  async manage<Type extends CommandType>(
    campaignId: string,
    type: Type,
    input: InputOf<Type>,
    deed?: Deed,
  ): Promise<Outcome<ResultOf<Type>>> {
    if (!this.ids.isOurs(campaignId)) return { refusal: refuse("not_found") };
    const outcome = await this.settle(campaignId, type, input, deed);
    this.catalogue.drop(campaignId);
    await this.#keeper.warm(campaignId);
    return outcome;
  }

  /** Rows that were mended by hand tick no version, so the gate would never hear of them. */
  reloadGate(campaignId: string): Promise<void> {
    return this.#keeper.reload(campaignId);
  }

  /** Answers what a command would come to, and changes nothing. */
  async tryOut<Type extends CommandType>(
    campaignId: string,
    type: Type,
    input: InputOf<Type>,
  ): Promise<Outcome<ResultOf<Type>>> {
    const outcome = await this.#writers.decideDirect(campaignId, { type, input, isDryRun: true });
    return outcome as Outcome<ResultOf<Type>>;
  }

  /** Answers the new draft's id. If the items or a command after them are refused, there is no draft. */
  createCampaign(
    terms: NewCampaign,
    items: readonly NewItem[],
    deed?: Deed,
    afterwards: readonly Command[] = [],
  ): Promise<Outcome<string>> {
    const commands: Command[] = [
      // Even an empty edit checks the terms, as the campaign's kind sees them.
      { type: "editCampaign", input: {} },
      { type: "addItems", input: { items } },
      ...afterwards,
    ];
    return createCampaign(
      { store: this.store, seatMaps: this.#seatMaps },
      this.ids.issue(),
      terms,
      commands,
      deed,
    );
  }

  async #afterCommit(state: CampaignState): Promise<void> {
    await this.#keeper.afterCommit(state);
    this.activity.countOrders(state.campaign.id, state.newOrders.size);
    const orders = [...state.changedOrders.keys(), ...state.unaskedOrders].map((no) =>
      state.orders.get(no),
    );
    if (orders.length === 0) return;
    this.newswire.publish({
      type: "orders",
      changes: orders.map(({ userId, no, status }) => [userId, no, status]),
    });
  }

  #countRefusal({ id }: Campaign, outcome: Outcome): void {
    const refusal = refusalOf(outcome);
    if (!refusal) return;
    this.activity.countRefusal(id, refusal.code);
    this.measures.emit("refusal", refusal.code);
  }

  async #warmUpcoming(): Promise<void> {
    const now = this.clock.now();
    const ids = await this.store.read((session) => findOpening(session, now, now + warmAheadMs));
    for (const id of ids) {
      this.#keeper.watch(id);
      await this.catalogue.warm(id);
      const campaign = this.catalogue.lastSeen(id);
      if (campaign)
        await this.store.read((session) => this.layouts.load(session, layoutIdOf(campaign)));
    }
  }

  #repeat(name: string, pauseMs: number, task: () => Promise<void>): void {
    this.#routines.push(startRoutine({ name, pauseMs, log: this.#options.log }, task));
  }
}
