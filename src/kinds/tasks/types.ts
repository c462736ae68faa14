import type Type from "typebox";
import type { Static } from "typebox";
import type { Instant } from "../../core/campaign.ts";
import type { Journal } from "../../core/journal.ts";
import type { State } from "../../core/rule.ts";
import type { Bid } from "./rules/bid.ts";
import type { BoardSummary } from "./rules/board-summary.ts";
import type { Task } from "./rules/task.ts";
import type { Work } from "./rules/work.ts";
import type { boardRules } from "./schemas.ts";

export interface BoardTypes {
  readonly rules: Static<Type.TObject<typeof boardRules>>;
  readonly details: { readonly publishedAt?: Instant; readonly summary?: BoardSummary };
  readonly item: Partial<Task>;
  readonly order: { readonly work?: Work };
  readonly tables: {
    /** Grouped by task. */
    readonly bids: Journal<Bid>;
    readonly hall: object;
  };
}

export type BoardState = State<BoardTypes>;
