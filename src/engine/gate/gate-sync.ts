import type { Logger } from "pino";
import type { Kinds } from "../../core/kinds.ts";
import { yieldToEventLoop } from "../../runtime/yield-to-event-loop.ts";
import { findCampaign, findLatest, findVersions, type Version } from "../../store/campaigns.ts";
import { listItems } from "../../store/items.ts";
import type { KindStorage, KindStore } from "../../store/kind-table.ts";
import { listResults } from "../../store/results.ts";
import type { Store } from "../../store/store.ts";
import type { CommitSummary } from "../commit-summary.ts";
import { type Gate, type GateUpdate, toGateUpdate } from "./gate.ts";

const watchMs = 60_000;
const activeMs = 5000;
/** Quiet campaigns are checked in rotation, this many at a time, to bound the cost. */
const quietPerCheck = 50;
const resultsPerStep = 5000;

/** Re-bases the gate from the store. Only campaigns that someone is asking about cost anything. */
export class GateSync {
  readonly #store: Store;
  readonly #kinds: Kinds<KindStorage>;
  readonly #gate: Gate;
  readonly #log: Logger;
  /** When each watched campaign was last asked about. */
  readonly #watched = new Map<string, number>();
  readonly #catchingUp = new Map<string, Promise<void>>();
  #quietTurn = 0;

  constructor({ store, kinds }: KindStore, gate: Gate, log: Logger) {
    this.#kinds = kinds;
    this.#store = store;
    this.#gate = gate;
    this.#log = log;
  }

  get active(): string[] {
    const since = performance.now() - activeMs;
    return [...this.#watched].filter(([, askedAt]) => askedAt >= since).map(([id]) => id);
  }

  watch(campaignId: string): void {
    const isNew = !this.#watched.has(campaignId);
    this.#watched.set(campaignId, performance.now());
    if (isNew) this.#catchUp(campaignId);
  }

  /** Resolves when the gate has had its chance to load the campaign. */
  async warm(campaignId: string): Promise<void> {
    this.watch(campaignId);
    await this.#catchingUp.get(campaignId);
  }

  async reload(campaignId: string): Promise<void> {
    await this.#catchingUp.get(campaignId);
    await this.#forget(campaignId);
    this.#watched.delete(campaignId);
    await this.warm(campaignId);
  }

  async afterCommit({ update, isResumed }: CommitSummary): Promise<void> {
    const { campaignId, version, terms } = update;
    if (terms?.status === "draft") return;
    // Rows may have been fixed by hand during the pause, which does not change the version.
    if (isResumed) await this.#forget(campaignId);
    const reached = await this.#gate.rebase(update);
    if (reached !== undefined && reached < version && this.#watched.has(campaignId))
      this.#catchUp(campaignId);
  }

  /** Tells the gate where each watched campaign stands, in case a commit never reached it. */
  async checkWatched(): Promise<void> {
    const ids: string[] = [];
    const quiet: string[] = [];
    const now = performance.now();
    for (const [id, askedAt] of this.#watched) {
      if (now - askedAt > watchMs) this.#watched.delete(id);
      else (now - askedAt > activeMs ? quiet : ids).push(id);
    }
    const from = this.#quietTurn < quiet.length ? this.#quietTurn : 0;
    this.#quietTurn = from + quietPerCheck;
    ids.push(...quiet.slice(from, this.#quietTurn));
    if (ids.length === 0) return;
    const versions = await this.#store.read((session) => findVersions(session, ids));
    await Promise.all(
      versions.map(async (stored) => {
        const reached = await this.#gate.rebase(unchanged(stored));
        if (reached !== undefined && reached !== stored.version) this.#catchUp(stored.id);
      }),
    );
  }

  async stop(): Promise<void> {
    this.#watched.clear();
    await Promise.all(this.#catchingUp.values());
  }

  #forget(campaignId: string): Promise<void> {
    return this.#gate
      .forget(campaignId)
      .catch((error: unknown) => this.#log.debug({ campaignId, err: error }, "reload failed"));
  }

  #catchUp(campaignId: string): void {
    if (this.#catchingUp.has(campaignId)) return;
    const running = this.#stepUntilLevel(campaignId)
      // A gate that is behind refuses nothing, and the next check tries again.
      .catch((error: unknown) => this.#log.debug({ campaignId, err: error }, "re-base failed"))
      .finally(() => this.#catchingUp.delete(campaignId));
    this.#catchingUp.set(campaignId, running);
  }

  async #stepUntilLevel(campaignId: string): Promise<void> {
    let since = await this.#gate.rebase(unchanged({ id: campaignId, version: 0, history: [] }));
    while (since !== undefined && this.#watched.has(campaignId)) {
      const step = await this.#readChanges(campaignId, since);
      if (!step) return;
      // The gate's version was read first, so the database has gone back, as after a failover.
      if (step.latest < since) return this.#gate.forget(campaignId);
      since = await this.#gate.rebase(step);
      if (since !== undefined && since >= step.latest) return;
      await yieldToEventLoop();
    }
  }

  #readChanges(campaignId: string, since: number): Promise<GateUpdate | undefined> {
    return this.#store.read(async (session) => {
      const campaign = await findCampaign(session, campaignId);
      if (!campaign || campaign.status === "draft") return undefined;
      const kind = this.#kinds.of(campaign);
      // Results are read last, so the gate never counts a sale without knowing whose it was.
      const items = await kind.inventory.readTracked(() => listItems(session, campaignId, since));
      const usersWithResult = await listResults(session, kind, campaignId, {
        after: since,
        limit: resultsPerStep,
      });
      const userIds = usersWithResult.map(({ userId }) => userId);
      const cutAt = usersWithResult[resultsPerStep - 1]?.position ?? campaign.version;
      const { version: latest, history } = await findLatest(session, campaign);
      return {
        ...toGateUpdate(campaign, await session.now(), since, items, userIds),
        version: Math.min(cutAt, campaign.version),
        latest,
        history,
      };
    });
  }
}

function unchanged({ id: campaignId, version, history }: Version): GateUpdate {
  return {
    campaignId,
    since: version,
    version,
    latest: version,
    history,
    items: [],
    usersWithResult: [],
  };
}
