import Type, { type Static } from "typebox";
import type { Campaign, Instant } from "../core/campaign.ts";
import { definedFields } from "../core/defined-fields.ts";
import type { Item } from "../core/item.ts";
import type { Kinds } from "../core/kinds.ts";
import { type Order, refundedAmount, refundedUnits, subtotalOf } from "../core/order.ts";
import type { Charge } from "../core/pricing/price.ts";
import { shownAvailable } from "../core/rounds.ts";
import { itemSellingFields, productsOf, roundsFor } from "../core/selling-terms.ts";
import { noStock } from "../core/stock.ts";
import type { Listed } from "../store/campaigns.ts";
import type { CampaignOut, CampaignSummaryOut, TermsOut } from "./campaign.ts";
import { iso, isoOrNull } from "./fields.ts";
import type { ItemOut } from "./item.ts";
import type { KindApi } from "./kind-api.ts";
import { fieldsInSlot, pick } from "./kind-slots.ts";
import type { OrderOut } from "./order.ts";
import { presentSellingTerms } from "./selling.ts";

/** Makes the answers that all kinds share, with each kind's own fields in them. */
export class Presenter {
  readonly #kinds: Kinds<KindApi>;
  /** A null for each required campaign field of any kind, for campaigns of the other kinds. */
  readonly #absent: object;
  readonly #now: () => Instant;

  constructor(kinds: Kinds<KindApi>, now: () => Instant = Date.now) {
    this.#now = now;
    this.#kinds = kinds;
    const { required = [] } = Type.Object(fieldsInSlot(kinds, "campaign")) as {
      required?: string[];
    };
    this.#absent = Object.fromEntries(required.map((name) => [name, null]));
  }

  readonly order = (order: Order): Static<typeof OrderOut> => {
    const shown = presentSharedFields(order);
    if (order.details)
      for (const kind of this.#kinds.all) Object.assign(shown, kind.presentOrder?.(order, shown));
    return shown;
  };

  /** Private fields, such as an item's cost to the operator, are included only if `isTrusted`. */
  item(campaign: Campaign, item: Item, isTrusted = false): Static<typeof ItemOut> {
    const kind = this.#kinds.of(campaign);
    const { key, name, description, picture, listPrice, perUserLimit } = item;
    const { total, available, held, sold } = item;
    const price = kind.hasPrivatePrices && !isTrusted ? 0 : item.price;
    return Object.assign(
      {
        key,
        name,
        description,
        picture,
        price,
        listPrice,
        perUserLimit,
        total,
        available,
        held,
        sold,
      },
      kind.presentItem?.(campaign, item, isTrusted) ??
        pick(item.details, Object.keys(kind.fields.item ?? {})),
      presentSelling(item, isTrusted),
      this.#inRounds(campaign, item, isTrusted),
    );
  }

  /** Shoppers are shown the counts of what has been released. */
  #inRounds({ rounds }: Campaign, item: Item, isTrusted: boolean): object | undefined {
    if (rounds.length === 0) return undefined;
    const available = shownAvailable(rounds, item, this.#now());
    const unreleased = item.available - available;
    return isTrusted ? { unreleased } : { unreleased, available, total: item.total - unreleased };
  }

  campaign(
    campaign: Campaign,
    items: readonly Item[],
    isTrusted = false,
  ): Static<typeof CampaignOut> {
    const shown = items
      .filter(({ hidden }) => isTrusted || !hidden)
      .map((item) => this.item(campaign, item, isTrusted));
    return { ...this.terms(isTrusted ? campaign : naming(campaign, shown)), items: shown };
  }

  summary({ campaign, offer }: Listed, isTrusted = false): Static<typeof CampaignSummaryOut> {
    const isPrivate = this.#kinds.of(campaign).hasPrivatePrices && !isTrusted;
    const { priceFrom = 0, stock = noStock } = offer ?? {};
    const terms = this.terms(isTrusted ? campaign : naming(campaign, []));
    return { ...terms, priceFrom: isPrivate ? 0 : priceFrom, stock };
  }

  terms(campaign: Campaign): Static<typeof TermsOut> {
    const { id, kind, status, title, description, pictures, currency, timeZone } = campaign;
    const { holdSeconds, perUserLimit, rules, waitingRoom, eligibility } = campaign;
    return {
      ...{ id, kind, status, title, description, pictures, currency, timeZone },
      ...{ holdSeconds, perUserLimit, rules, waitingRoom, eligibility },
      opensAt: isoOrNull(campaign.opensAt),
      closesAt: isoOrNull(campaign.closesAt),
      createdAt: iso(campaign.createdAt),
      cancelledAt: isoOrNull(campaign.cancelledAt),
      ...presentSellingTerms(campaign),
      ...this.#absent,
      ...this.#kinds.of(campaign).presentCampaign?.(campaign),
    } as Static<typeof TermsOut>;
  }
}

/** With only the products and releases of these items, since the others may be hidden. */
function naming(campaign: Campaign, items: readonly Pick<Item, "key" | "product">[]): Campaign {
  const { products, rounds } = campaign;
  if (products.length === 0 && rounds.length === 0) return campaign;
  return { ...campaign, products: productsOf(campaign, items), rounds: roundsFor(campaign, items) };
}

function presentSelling(item: Item, isTrusted: boolean): object | undefined {
  const given = definedFields(item, itemSellingFields);
  const isShown = ([name, value]: [string, unknown]): boolean =>
    value !== null && (isTrusted || name !== "metadata");
  return given && Object.fromEntries(Object.entries(given).filter(isShown));
}

function presentSharedFields(order: Order): Static<typeof OrderOut> {
  return {
    no: order.no,
    campaignId: order.campaignId,
    userId: order.userId,
    status: order.status,
    subtotal: subtotalOf(order),
    charges: (order.charges ?? []) as Charge[],
    amount: order.amount,
    refunded: refundedAmount(order),
    currency: order.currency,
    holdUntil: isoOrNull(order.holdUntil),
    createdAt: iso(order.createdAt),
    lines: order.lines.map((line) => {
      const { item, name, quantity, unitPrice, priceType, priceTypeName, total } = line;
      return {
        item,
        name,
        quantity,
        unitPrice,
        priceType,
        priceTypeName,
        total,
        refunded: refundedUnits(order, line),
      };
    }),
    address: order.address,
    note: order.note,
    trackingNumber: order.trackingNumber,
    carrier: order.carrier,
    promoCode: order.promoCode,
    entryId: order.entryId,
    metadata: order.metadata,
    history: order.history.map((event) => ({ ...event, at: iso(event.at) })),
    notices: order.notices.map((notice) => ({ ...notice, at: iso(notice.at) })),
  };
}
