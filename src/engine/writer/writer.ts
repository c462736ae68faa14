import type { Campaign } from "../../core/campaign.ts";
import type { KindStore } from "../../store/kind-table.ts";
import { type Batch, type BatchContext, runBatch } from "../batch.ts";
import type { KindInEngine } from "../engine-kind.ts";
import type { Outcome } from "../outcome.ts";
import { BatchQueue } from "./batch-queue.ts";

/** Decides and commits a node's commands, on this thread or another. */
export interface Writer {
  /** Takes a group of one campaign's commands, which may share a batch with others. Never rejects. */
  decide(group: Batch): Promise<Outcome[]>;
  /** Loads what the campaign's first batch would have to wait for. */
  warm(campaign: Campaign): Promise<void>;
  /** Resolves when all that it has been given is answered. */
  drain(): Promise<void>;
  /** From now on, whatever has not begun is answered `busy`. */
  giveUp(): void;
}

export function createWriter(
  context: KindStore<KindInEngine> & Omit<BatchContext, "kinds">,
): Writer {
  const queue = new BatchQueue((batch) => runBatch(context, batch));
  return {
    decide: (group) => queue.decide(group),
    async warm(campaign): Promise<void> {
      await context.kinds.of(campaign).warm?.(context.store, campaign);
    },
    drain: () => queue.drain(),
    giveUp: () => queue.giveUp(),
  };
}
