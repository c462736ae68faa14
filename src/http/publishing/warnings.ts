import type { Campaign, Instant } from "../../core/campaign.ts";
import type { Item } from "../../core/item.ts";
import type { Rulebook } from "../../core/kind.ts";
import type { KindTypes } from "../../core/kind-types.ts";
import type { PaymentProvider } from "../../payments/provider.ts";
import type { Session } from "../../store/session.ts";

/** Something that does not stop a campaign being published, but that its operator should know first. */
export interface Warning {
  readonly code: string;
  readonly detail: string;
  readonly item?: string;
  readonly provider?: string;
  readonly amount?: number;
}

export interface Publication {
  readonly kind: Rulebook;
  readonly campaign: Campaign;
  readonly items: readonly Item[];
  readonly providers: readonly PaymentProvider[];
  /** The shop's, which an unpaid order shows as the way to pay. */
  readonly contact: string;
  readonly now: Instant;
  /** For a check that reads the kind's own tables. */
  readonly session: Session;
}

export interface PublishingCheck {
  /** The warning codes that `find` can return. */
  readonly codes: readonly string[];
  find(publication: Publication): Warning[] | Promise<Warning[]>;
}

export const itemsMissing: PublishingCheck = {
  codes: ["no_items"],
  find: ({ items }) =>
    items.length === 0 ? [{ code: "no_items", detail: "The campaign has no items." }] : [],
};

/** An item that has sold out is no mistake, so only the total counts. */
export function emptyItems(
  code = "no_stock",
  lacking = "stock",
  applies: (item: Item, campaign: Campaign) => boolean = () => true,
): PublishingCheck {
  return {
    codes: [code],
    find: ({ items, campaign }) =>
      items
        .filter((item) => item.total === 0 && applies(item, campaign))
        .map(({ key }) => ({
          code,
          detail: `${JSON.stringify(key)} has no ${lacking}.`,
          item: key,
        })),
  };
}

/** Warns of a draft that gives something away with no per-person limit, which a copy can inherit unnoticed. */
export function missingLimit<Types extends KindTypes>(
  code: string,
  detail: string,
  applies: (rules: Types["rules"]) => boolean,
): PublishingCheck {
  return {
    codes: [code],
    find: ({ campaign }) =>
      campaign.status === "draft" && applies(campaign.rules) ? [{ code, detail }] : [],
  };
}
