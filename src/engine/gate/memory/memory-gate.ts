import type { Outcome } from "../../outcome.ts";
import {
  type CrowdWriter,
  forgetAfterMs,
  type Gate,
  type GateRequest,
  type GateStatus,
  type GateUpdate,
} from "../gate.ts";
import { MemoryLane } from "./memory-lane.ts";
import { StockFilter } from "./stock-filter.ts";

/** The hot path of a single node. */
export class MemoryGate implements Gate {
  readonly #writer: CrowdWriter;
  readonly #lanes = new Map<string, MemoryLane>();
  readonly #usedLately = new Set<string>();
  #sweeper: NodeJS.Timeout | undefined;

  constructor(writer: CrowdWriter) {
    this.#writer = writer;
  }

  async start(): Promise<void> {
    this.#sweeper = setInterval(() => this.#dropUnused(), forgetAfterMs).unref();
  }

  submit(request: GateRequest): Outcome | Promise<Outcome> {
    return this.#lane(request.campaignId).submit(request);
  }

  async rebase(update: GateUpdate): Promise<number> {
    const lane = this.#lane(update.campaignId);
    if (!lane.filter.fits(update)) lane.filter = new StockFilter();
    return lane.filter.rebase(update);
  }

  async depth(campaignId: string): Promise<number> {
    return this.#lanes.get(campaignId)?.depth ?? 0;
  }

  async forget(campaignId: string): Promise<void> {
    this.#lane(campaignId).filter = new StockFilter();
  }

  status(): GateStatus {
    return { redis: "unused", isEvicting: false, workers: null };
  }

  async stop(): Promise<void> {
    clearInterval(this.#sweeper);
    await Promise.all(Array.from(this.#lanes.values(), (lane) => lane.drain()));
  }

  #lane(campaignId: string): MemoryLane {
    this.#usedLately.add(campaignId);
    let lane = this.#lanes.get(campaignId);
    if (!lane) {
      lane = new MemoryLane(campaignId, this.#writer);
      this.#lanes.set(campaignId, lane);
    }
    return lane;
  }

  #dropUnused(): void {
    for (const [campaignId, lane] of this.#lanes) {
      if (!this.#usedLately.has(campaignId) && lane.depth === 0) this.#lanes.delete(campaignId);
    }
    this.#usedLately.clear();
  }
}
