import type { Campaign } from "../domain/campaign.ts";
import type { Item } from "../domain/item.ts";
import { hasManyItems } from "../domain/kinds.ts";
import { pairKey, splitPairKey } from "../domain/pair-key.ts";
import { findCampaign, type Listed, listWithOffers } from "../store/campaigns.ts";
import { type HallQuery, listHall } from "../store/hall.ts";
import { findItems, listItems } from "../store/items.ts";
import type { Store } from "../store/store.ts";
import { ShortCache } from "./short-cache.ts";
import type { SignedIds } from "./signed-ids.ts";
import type { StoreClock } from "./store-clock.ts";

export const maxPageSize = 1000;
/** People who come a little late should find that the sale has ended, not that it never was. */
const listedAfterEndMs = 86_400_000;

const firstPage = { tag: "", before: Number.MAX_SAFE_INTEGER, limit: 100 };

/** What the public may see of campaigns, from caches that lag by half a second at most. */
export class Catalogue {
  readonly #ids: SignedIds;
  readonly #campaigns: ShortCache<Campaign | undefined>;
  readonly #items: ShortCache<Item[]>;
  readonly #halls: ShortCache<Item[]>;
  readonly #single: ShortCache<Item[]>;
  readonly #listings: ShortCache<Listed[]>;

  constructor(store: Store, ids: SignedIds, clock: StoreClock) {
    this.#ids = ids;
    this.#campaigns = new ShortCache(10_000, async (id) => {
      const campaign = await store.read((session) => findCampaign(session, id));
      return campaign?.status === "draft" ? undefined : campaign;
    });
    this.#items = new ShortCache(1000, (id) => store.read((session) => listItems(session, id)));
    this.#halls = new ShortCache(500, (key) => {
      const [id, query] = splitPairKey(key);
      return store.sideRead((session) => listHall(session, id, JSON.parse(query)));
    });
    this.#single = new ShortCache(10_000, (pair) => {
      const [id, key] = splitPairKey(pair);
      return store.sideRead((session) => findItems(session, id, [key]));
    });
    this.#listings = new ShortCache(16, (after) =>
      store.read((session) =>
        listWithOffers(session, {
          statuses: ["published", "paused"],
          unlessEndedBefore: clock.now() - listedAfterEndMs,
          after: after || undefined,
          limit: maxPageSize + 1,
        }),
      ),
    );
  }

  async campaign(id: string): Promise<Campaign | undefined> {
    return this.#campaigns.latest(id) || this.#ids.isOurs(id) ? this.#campaigns.get(id) : undefined;
  }

  /** The campaign as last seen, so that an order never waits for a reload. */
  lastSeen(id: string): Campaign | undefined {
    return this.#campaigns.latest(id);
  }

  /** All of them, or of a board the first page of its hall. */
  items(campaign: Campaign): Promise<Item[]> {
    return hasManyItems(campaign) ? this.hall(campaign, firstPage) : this.#items.get(campaign.id);
  }

  hall({ id }: Campaign, query: HallQuery): Promise<Item[]> {
    return this.#halls.get(pairKey(id, JSON.stringify(query)));
  }

  async item({ id }: Campaign, key: string): Promise<Item | undefined> {
    return (await this.#single.get(pairKey(id, key)))[0];
  }

  /** One more than the largest page of campaigns, starting after the one with this id. */
  listing(after: string | undefined): Promise<Listed[]> {
    return this.#listings.get(after ?? "");
  }

  async warm(id: string): Promise<void> {
    const campaign = await this.campaign(id);
    if (campaign) await this.items(campaign);
  }

  drop(id: string): void {
    this.#campaigns.drop(id);
    this.#items.drop(id);
    this.#halls.dropUnder(pairKey(id, ""));
    this.#single.dropUnder(pairKey(id, ""));
    this.#listings.clear();
  }
}
