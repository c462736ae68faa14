import type { Campaign } from "../../domain/campaign.ts";
import type { Item } from "../../domain/item.ts";
import { hasManyItems } from "../../domain/kinds.ts";
import type { Catalogue } from "../../engine/catalogue.ts";
import { presentCampaign } from "../schemas/campaign.ts";

export interface Watcher {
  send(message: Buffer): void;
}

type View = ReturnType<typeof presentCampaign>;

const noItems: Item[] = [];

interface Feed {
  readonly watchers: Set<Watcher>;
  /** What the watchers have been told. */
  told?: { campaign: Campaign; items: Item[]; view: View; whole: Buffer };
  isLoading?: boolean;
}

/**
 * Tells watchers how campaigns change, by looking at the same cache as public reads. That works
 * across nodes with no messages, and makes one update of however many sales happened meanwhile.
 */
export class CampaignFeeds {
  readonly #catalogue: Catalogue;
  readonly #feeds = new Map<string, Feed>();

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  watch(id: string, watcher: Watcher): void {
    const feed = this.#feeds.get(id) ?? { watchers: new Set() };
    this.#feeds.set(id, feed);
    feed.watchers.add(watcher);
    if (feed.told) watcher.send(feed.told.whole);
    else void this.#update(id, feed);
  }

  unwatch(id: string, watcher: Watcher): void {
    const watchers = this.#feeds.get(id)?.watchers;
    watchers?.delete(watcher);
    if (watchers?.size === 0) this.#feeds.delete(id);
  }

  updateAll(): void {
    for (const [id, feed] of this.#feeds) void this.#update(id, feed);
  }

  async #update(id: string, feed: Feed): Promise<void> {
    if (feed.isLoading) return;
    feed.isLoading = true;
    try {
      const campaign = await this.#catalogue.campaign(id);
      // A board's watchers each want another page of it, and read that when its `hallVersion` moves.
      if (campaign)
        tell(
          feed,
          campaign,
          hasManyItems(campaign) ? noItems : await this.#catalogue.items(campaign),
        );
    } catch {
      // The database is failing, which other parts report. The next update tries again.
    }
    feed.isLoading = false;
  }
}

function tell(feed: Feed, campaign: Campaign, items: Item[]): void {
  const before = feed.told;
  if (before?.campaign === campaign && before.items === items) return;
  const view = presentCampaign(campaign, items);
  const whole = encode({ type: "campaign", campaign: view });
  feed.told = { campaign, items, view, whole };
  const message =
    before && termsOf(before.view) === termsOf(view) ? stockChange(before.view, view) : whole;
  if (message) for (const watcher of feed.watchers) watcher.send(message);
}

function stockChange(before: View, after: View): Buffer | undefined {
  const items = after.items
    .filter((item, index) => JSON.stringify(item) !== JSON.stringify(before.items[index]))
    .map(({ key, total, available, held, sold }) => ({ key, total, available, held, sold }));
  return items.length > 0 ? encode({ type: "stock", campaignId: after.id, items }) : undefined;
}

function termsOf(view: View): string {
  const counters = ["total", "available", "held", "sold"];
  return JSON.stringify(view, (field, value) => (counters.includes(field) ? undefined : value));
}

/** Encoded once, however many it goes to. */
export function encode(message: object): Buffer {
  return Buffer.from(JSON.stringify(message));
}
