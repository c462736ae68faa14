import type { Campaign } from "../domain/campaign.ts";
import type { Item } from "../domain/item.ts";
import { findCampaign, type Listed, listWithOffers } from "../store/campaigns.ts";
import { listItems } from "../store/items.ts";
import type { Store } from "../store/store.ts";
import { ShortCache } from "./short-cache.ts";
import type { SignedIds } from "./signed-ids.ts";
import type { StoreClock } from "./store-clock.ts";

export const maxPageSize = 1000;
/** People who come a little late should find that the sale has ended, not that it never was. */
const listedAfterEndMs = 86_400_000;

/** What the public may see of campaigns, from caches that lag by half a second at most. */
export class Catalogue {
  readonly #ids: SignedIds;
  readonly #campaigns: ShortCache<Campaign | undefined>;
  readonly #items: ShortCache<Item[]>;
  readonly #listings: ShortCache<Listed[]>;

  constructor(store: Store, ids: SignedIds, clock: StoreClock) {
    this.#ids = ids;
    this.#campaigns = new ShortCache(10_000, async (id) => {
      const campaign = await store.read((session) => findCampaign(session, id));
      return campaign?.status === "draft" ? undefined : campaign;
    });
    this.#items = new ShortCache(1000, (id) => store.read((session) => listItems(session, id)));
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

  items(campaign: Campaign): Promise<Item[]> {
    return this.#items.get(campaign.id);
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
    this.#listings.clear();
  }
}
