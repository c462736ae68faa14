import type { Campaign, Instant } from "./campaign.ts";
import type { TokenContact } from "./contact.ts";
import type { Item } from "./item.ts";
import type { KindTypes } from "./kind-types.ts";
import type { Notice, Order } from "./order.ts";
import type { Refund } from "./payments/refund.ts";

/** An operator's edit of a campaign that is no longer a draft. */
export interface Edit<Types extends KindTypes = KindTypes> {
  readonly before: Campaign<Types>;
  readonly after: Campaign<Types>;
}

/** What a batch did, for webhooks and notices. Each event has the data as it was at that moment. */
export type CampaignEvent =
  | { readonly type: "transition"; readonly order: Order }
  | { readonly type: "notice"; readonly order: Order; readonly notice: Notice }
  | { readonly type: "refund"; readonly refund: Refund; readonly isNew: boolean }
  /** Anything else about an order, under its webhook's name. */
  | { readonly type: "named"; readonly name: string; readonly order: Order }
  /** About one of the kind's own records, under its webhook's name. */
  | { readonly type: "record"; readonly name: string; readonly record: object }
  /** A notice that no order records. */
  | {
      readonly type: "message";
      readonly userId: string;
      readonly contact: TokenContact | undefined;
      readonly notice: Notice;
      /** For a message about what the person holds in an order, which need not be their own. */
      readonly orderNo?: string;
      /** For a reminder. */
      readonly opensAt?: Instant;
    }
  | ({ readonly type: "edited" } & Edit)
  | { readonly type: "soldOut"; readonly item: Item };
