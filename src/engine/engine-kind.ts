import type { Campaign, Instant } from "../core/campaign.ts";
import type { Item } from "../core/item.ts";
import type { KindTypes } from "../core/kind-types.ts";
import type { KindStorage } from "../store/kind-table.ts";
import type { Session } from "../store/session.ts";
import type { Store } from "../store/store.ts";
import type { StartKindAudit } from "./audit/kind-audit.ts";

/** What the engine needs of a kind. */
export interface KindInEngine<Types extends KindTypes = KindTypes> extends KindStorage<Types> {
  /** Its own checks. Null if the shared ones, of stock and money, cover all that it stores. */
  readonly audit: StartKindAudit | null;
  /** For a kind with its own way to list items. By default all are listed, in the order of adding. */
  readonly itemIndex?: ItemIndex<Types>;
  /** Loads what its first batch would have to wait for. It is called from a minute before the opening. */
  warm?(store: Store, campaign: Campaign<Types>): Promise<unknown>;
}

export interface ItemQuery {
  /** The kind's own filters, as they were sent. */
  readonly filters: object;
  /** The position of the last item on the page before. */
  readonly cursor: number | undefined;
  readonly limit: number;
}

interface ItemIndex<Types extends KindTypes> {
  list(session: Session, campaignId: string, query: ItemQuery): Promise<Item[]>;
  /** The index can be a moment behind the clock. */
  isListed(campaign: Campaign<Types>, item: Item<Types>, now: Instant): boolean;
  /** Whether the public may read it by its key. */
  isPublic(item: Item<Types>, now: Instant): boolean;
}
