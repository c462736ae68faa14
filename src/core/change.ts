import type { Campaign, CampaignTerms, Instant } from "./campaign.ts";
import type { Counter } from "./counters.ts";
import type { CampaignEvent } from "./event.ts";
import type { ItemDemand, ItemTerms } from "./item.ts";
import type { NewJob } from "./job.ts";
import type { KindTypes } from "./kind-types.ts";
import type { Movement } from "./ledger.ts";
import type { Order } from "./order.ts";
import type { Payment } from "./payments/payment.ts";
import type { Refund } from "./payments/refund.ts";
import type { Refusal } from "./refusal.ts";
import type { StockLevels } from "./stock.ts";

/** A host application's report that it took money for an order, and the outcome. */
export interface Confirmation {
  readonly orderNo: string;
  readonly reference: string;
  readonly amount: number;
  readonly at: Instant;
  readonly refusal: Refusal | null;
}

/** All that a rule can do to a campaign. */
export type Change =
  | {
      readonly type: "campaign";
      readonly set: Partial<
        CampaignTerms &
          Pick<
            Campaign,
            "status" | "cancelledAt" | "archivedAt" | "coolUntil" | "dueAt" | "drawnAt" | "details"
          >
      >;
    }
  | { readonly type: "addItem"; readonly key: string; readonly terms: ItemTerms }
  | {
      readonly type: "editItem";
      readonly key: string;
      readonly terms: Partial<ItemTerms & ItemDemand>;
    }
  | { readonly type: "removeItem"; readonly key: string }
  | {
      readonly type: "stock";
      readonly movement: Movement;
      /** What to add to the counters, if it differs from the ledger entry. Only a repair sets it. */
      readonly counts?: StockLevels;
    }
  | { readonly type: "order"; readonly order: Order; readonly isUnasked?: boolean }
  | { readonly type: "confirmation"; readonly confirmation: Confirmation }
  | { readonly type: "payment"; readonly payment: Payment }
  | { readonly type: "refund"; readonly refund: Refund }
  | { readonly type: "reserve"; readonly name: string; readonly orderNo: string | null }
  | { readonly type: "release"; readonly name: string }
  | { readonly type: "counter"; readonly counter: Counter }
  /** A row of one of the kind's own tables, as that table's `save` gives it. */
  | { readonly type: "row"; readonly table: { put(row: object): void }; readonly row: object }
  | { readonly type: "event"; readonly event: CampaignEvent }
  | { readonly type: "job"; readonly job: NewJob }
  /** Changes that are decided one at a time, each on the state that those before it have left. */
  | { readonly type: "steps"; readonly steps: Iterable<Change> };

export function setDetails<Types extends KindTypes>(
  { details }: Campaign<Types>,
  change: Partial<Types["details"]>,
): Change {
  return { type: "campaign", set: { details: { ...details, ...change } } };
}
