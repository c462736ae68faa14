import { hash } from "node:crypto";
import type { Static } from "typebox";
import type { Campaign, Instant } from "../../core/campaign.ts";
import type { Item } from "../../core/item.ts";
import type { Kinds } from "../../core/kinds.ts";
import { refuseViewer, type Viewer } from "../../core/visibility.ts";
import type { Catalogue } from "../../engine/catalogue.ts";
import type { StoreClock } from "../../engine/store-clock.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import type { CampaignOut } from "../../schemas/campaign.ts";
import type { Presenter } from "../../schemas/presenter.ts";
import type { Services } from "../services.ts";

export interface Watcher {
  readonly viewer: Viewer | undefined;
  send(message: Buffer): void;
}

type View = Static<typeof CampaignOut>;

/** The message, and the campaign, items and view that it was made from. */
const bytesPerJsonByte = 12;

interface Told {
  readonly campaign: Campaign;
  readonly items: readonly Item[];
  readonly view: View;
  readonly whole: Buffer;
}

interface Feed {
  /** Whether each watcher is up to date. One that may not see the campaign never is. */
  readonly watchers: Map<Watcher, boolean>;
  /** A digest of the last message, so that it is not sent again after it leaves the cache. */
  digest?: string;
  isLoading?: boolean;
}

/**
 * Tells watchers how campaigns change, by looking at the same cache as public reads. That works
 * across nodes with no messages, and makes one update of however many sales happened meanwhile.
 */
export class CampaignFeeds {
  readonly #catalogue: Catalogue;
  readonly #kinds: Kinds;
  readonly #present: Presenter;
  readonly #clock: StoreClock;
  readonly #feeds = new Map<string, Feed>();
  readonly #told = new ByteCache<string, Told>(64, {
    sizeCalculation: ({ whole }) => bytesPerJsonByte * whole.length,
  });

  constructor({ engine: { catalogue, clock }, kinds, present }: Services) {
    this.#kinds = kinds;
    this.#present = present;
    this.#catalogue = catalogue;
    this.#clock = clock;
  }

  watch(id: string, watcher: Watcher): void {
    const feed: Feed = this.#feeds.get(id) ?? { watchers: new Map() };
    this.#feeds.set(id, feed);
    feed.watchers.set(watcher, false);
    const told = this.#told.get(id);
    if (told) tellOne(this.#kinds, feed, told, watcher, undefined, this.#clock.now());
    else void this.#update(id, feed);
  }

  unwatch(id: string, watcher: Watcher): void {
    const watchers = this.#feeds.get(id)?.watchers;
    watchers?.delete(watcher);
    if (watchers?.size !== 0) return;
    this.#feeds.delete(id);
    this.#told.delete(id);
  }

  updateAll(): void {
    for (const [id, feed] of this.#feeds) void this.#update(id, feed);
  }

  async #update(id: string, feed: Feed): Promise<void> {
    if (feed.isLoading) return;
    feed.isLoading = true;
    try {
      const campaign = await this.#catalogue.campaign(id);
      if (campaign) {
        const { inventory } = this.#kinds.of(campaign);
        const items = await inventory.readTracked(() => this.#catalogue.items(campaign));
        if (this.#feeds.get(id) === feed) this.#tell(feed, campaign, items);
      }
    } catch {
      // The database is failing, which other parts report. The next update tries again.
    }
    feed.isLoading = false;
  }

  #tell(feed: Feed, campaign: Campaign, items: readonly Item[]): void {
    const before = this.#told.get(campaign.id);
    if (before?.campaign === campaign && before.items === items) return;
    const view = this.#present.campaign(campaign, items);
    const whole = encode({ type: "campaign", campaign: view });
    const told = { campaign, items, view, whole };
    this.#told.set(campaign.id, told);
    const digest = hash("sha1", whole);
    const isOnlyStock = before && termsOf(before.view) === termsOf(view);
    const change = isOnlyStock ? stockChange(before.view, view) : whole;
    const message = digest === feed.digest ? undefined : change;
    feed.digest = digest;
    const now = this.#clock.now();
    for (const watcher of feed.watchers.keys())
      tellOne(this.#kinds, feed, told, watcher, message, now);
  }
}

/** Who may see it is decided anew each time, since tokens end and terms change. */
function tellOne(
  kinds: Kinds,
  { watchers }: Feed,
  { campaign, whole }: Told,
  watcher: Watcher,
  change: Buffer | undefined,
  now: Instant,
): void {
  const wasShown = watchers.get(watcher);
  const isShown = !refuseViewer(kinds, campaign, watcher.viewer, now);
  watchers.set(watcher, isShown);
  if (isShown && !wasShown) watcher.send(whole);
  else if (isShown && change) watcher.send(change);
  else if (!isShown && wasShown) watcher.send(encode({ type: "hidden", campaignId: campaign.id }));
}

function stockChange(before: View, after: View): Buffer | undefined {
  const items = after.items
    .filter((item, index) => JSON.stringify(item) !== JSON.stringify(before.items[index]))
    .map(({ key, total, available, held, sold }) => ({ key, total, available, held, sold }));
  return items.length > 0 ? encode({ type: "stock", campaignId: after.id, items }) : undefined;
}

function termsOf(view: View): string {
  const counts = ["total", "available", "held", "sold"];
  return JSON.stringify(view, (field, value) => (counts.includes(field) ? undefined : value));
}

/** Encoded once, however many it goes to. */
export function encode(message: object): Buffer {
  return Buffer.from(JSON.stringify(message));
}
