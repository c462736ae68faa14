import type { Campaign } from "../core/campaign.ts";
import type { Item } from "../core/item.ts";
import type { Kinds } from "../core/kinds.ts";
import { pairKey, splitPairKey } from "../core/pair-key.ts";
import { ShortCache } from "../runtime/short-cache.ts";
import type { SignedIds } from "../runtime/signed-ids.ts";
import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";
import { findCampaign, type Listed, listWithOffers } from "../store/campaigns.ts";
import { findItems, listItems, pageItems } from "../store/items.ts";
import type { KindStore } from "../store/kind-table.ts";
import type { Session } from "../store/session.ts";
import type { Store } from "../store/store.ts";
import type { ItemQuery, KindInEngine } from "./engine-kind.ts";
import { PageQueue } from "./page-queue.ts";
import type { StoreClock } from "./store-clock.ts";

export const maxPageSize = 1000;
const smallPageSize = 100;
/** People who come a little late should find that the sale has ended, not that it never was. */
export const listedAfterEndMs = 86_400_000;

const firstPage = { filters: {}, cursor: undefined, limit: smallPageSize };

export interface RenderedPage {
  readonly body: Buffer;
  readonly etag: string;
}

interface PageName {
  /** Whose items these are. Absent for the list of campaigns. */
  readonly campaignId?: string;
  readonly limit: number;
  /** All else that the page depends on. */
  readonly variant: string;
}

/** What the public may see of campaigns, from caches that lag by half a second, or for lists of them a second. */
export class Catalogue {
  readonly #store: Store;
  readonly #kinds: Kinds<KindInEngine>;
  readonly #ids: SignedIds;
  readonly #clock: StoreClock;
  readonly #campaigns: ShortCache<Campaign | undefined>;
  readonly #items: ShortCache<Item[], Campaign>;
  readonly #single: ShortCache<Item[]>;
  readonly #listings: ShortCache<Listed[]>;
  readonly #pages: ShortCache<RenderedPage, () => Promise<RenderedPage>>;
  /** Separate queues, so that the small pages which shops show never wait behind large ones. */
  readonly #queues: Record<"small" | "large", PageQueue>;

  constructor({ store, kinds }: KindStore<KindInEngine>, ids: SignedIds, clock: StoreClock) {
    this.#kinds = kinds;
    this.#store = store;
    this.#ids = ids;
    this.#clock = clock;
    this.#campaigns = new ShortCache(32, async (id) => {
      const campaign = await store.read((session) => findCampaign(session, id));
      return campaign?.status === "draft" ? undefined : campaign;
    });
    this.#items = new ShortCache(32, (id, campaign) =>
      kinds.of(campaign).itemIndex
        ? this.readItems(campaign, firstPage)
        : store.read((session) => listItems(session, id)),
    );
    this.#single = new ShortCache(8, (pair) => {
      const [id, key] = splitPairKey(pair);
      return store.sideRead((session) => findItems(session, id, [key]));
    });
    this.#listings = new ShortCache(32, (after) =>
      after ? this.#queues.large.run("", () => this.#readListing(after)) : this.#readListing(),
    );
    this.#pages = new ShortCache(32, (_key, make) => make());
    const { timeoutMs } = store.dialect;
    this.#queues = {
      small: new PageQueue({ atATime: 4, lightBytes: 128 * 1024 }, timeoutMs),
      large: new PageQueue({ atATime: 1, lightBytes: 0 }, timeoutMs),
    };
  }

  async campaign(id: string): Promise<Campaign | undefined> {
    return this.#campaigns.latest(id) || this.#ids.isOurs(id) ? this.#campaigns.get(id) : undefined;
  }

  /** The campaign as last seen, so that an order never waits for a reload. */
  lastSeen(id: string): Campaign | undefined {
    return this.#campaigns.latest(id);
  }

  /** All of them, or the first page of a kind that has an index of its own. */
  items(campaign: Campaign): Promise<Item[]> {
    return this.#items.get(campaign.id, campaign);
  }

  async item({ id }: Campaign, key: string): Promise<Item | undefined> {
    return (await this.#single.get(pairKey(id, key)))[0];
  }

  /** A page of a public list. Unless it is cached, `make` reads and renders it when its turn comes. */
  page(
    { campaignId = "", limit, variant }: PageName,
    make: () => Promise<RenderedPage>,
  ): Promise<RenderedPage> {
    const queue = this.#queues[limit > smallPageSize ? "large" : "small"];
    const key = pairKey(campaignId, `${limit} ${variant}`);
    return this.#pages.get(key, () => queue.run(campaignId, make));
  }

  /** Uncached, for making a page. */
  readItems(campaign: Campaign, { filters, cursor, limit }: ItemQuery): Promise<Item[]> {
    const { itemIndex } = this.#kinds.of(campaign);
    return this.#readInSteps<Item>(limit, (session, last, limit) =>
      itemIndex
        ? itemIndex.list(session, campaign.id, { filters, cursor: last?.position ?? cursor, limit })
        : pageItems(session, campaign.id, { after: last?.position ?? cursor ?? 0, limit }),
    );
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
    this.#single.dropUnder(pairKey(id, ""));
    this.#pages.dropUnder(pairKey(id, ""));
    this.#pages.dropUnder(pairKey("", ""));
    this.#listings.clear();
  }

  #readListing(after?: string): Promise<Listed[]> {
    return this.#readInSteps<Listed>(maxPageSize + 1, (session, last, limit) =>
      listWithOffers(session, this.#kinds, {
        statuses: ["published", "paused"],
        publicAt: this.#clock.now(),
        unlessEndedBefore: this.#clock.now() - listedAfterEndMs,
        after: last?.campaign.id ?? after,
        limit,
      }),
    );
  }

  /** Reads in small queries and yields between them. A small page takes a single query. */
  async #readInSteps<Row>(
    limit: number,
    read: (session: Session, last: Row | undefined, limit: number) => Promise<Row[]>,
  ): Promise<Row[]> {
    const rows: Row[] = [];
    for (;;) {
      const wanted = Math.min(limit - rows.length, smallPageSize + 1);
      const step = await this.#store.sideRead((session) => read(session, rows.at(-1), wanted));
      rows.push(...step);
      if (step.length < wanted || rows.length === limit) return rows;
      await yieldToEventLoop();
    }
  }
}
