import type { Campaign, Instant } from "../../domain/campaign.ts";
import type { Item } from "../../domain/item.ts";
import { hasManyItems } from "../../domain/kinds.ts";
import { refuseViewer, type Viewer } from "../../domain/visibility.ts";
import type { Catalogue } from "../../engine/catalogue.ts";
import type { Engine } from "../../engine/engine.ts";
import type { StoreClock } from "../../engine/store-clock.ts";
import { presentCampaign } from "../schemas/campaign.ts";

export interface Watcher {
  readonly viewer: Viewer | undefined;
  send(message: Buffer): void;
}

type View = ReturnType<typeof presentCampaign>;

const noItems: Item[] = [];

interface Told {
  readonly campaign: Campaign;
  readonly items: Item[];
  readonly view: View;
  readonly whole: Buffer;
}

interface Feed {
  /** Each with whether it is up to date, which one that may not see the campaign is not. */
  readonly watchers: Map<Watcher, boolean>;
  told?: Told;
  isLoading?: boolean;
}

/**
 * Tells watchers how campaigns change, by looking at the same cache as public reads. That works
 * across nodes with no messages, and makes one update of however many sales happened meanwhile.
 */
export class CampaignFeeds {
  readonly #catalogue: Catalogue;
  readonly #clock: StoreClock;
  readonly #feeds = new Map<string, Feed>();

  constructor({ catalogue, clock }: Engine) {
    this.#catalogue = catalogue;
    this.#clock = clock;
  }

  watch(id: string, watcher: Watcher): void {
    const feed: Feed = this.#feeds.get(id) ?? { watchers: new Map() };
    this.#feeds.set(id, feed);
    feed.watchers.set(watcher, false);
    if (feed.told) tellOne(feed, feed.told, watcher, undefined, this.#clock.now());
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
          this.#clock.now(),
        );
    } catch {
      // The database is failing, which other parts report. The next update tries again.
    }
    feed.isLoading = false;
  }
}

function tell(feed: Feed, campaign: Campaign, items: Item[], now: Instant): void {
  const before = feed.told;
  if (before?.campaign === campaign && before.items === items) return;
  const view = presentCampaign(campaign, items);
  const whole = encode({ type: "campaign", campaign: view });
  const told = { campaign, items, view, whole };
  feed.told = told;
  const message =
    before && termsOf(before.view) === termsOf(view) ? stockChange(before.view, view) : whole;
  for (const watcher of feed.watchers.keys()) tellOne(feed, told, watcher, message, now);
}

/** Who may see it is decided anew each time, since tokens end and terms change. */
function tellOne(
  { watchers }: Feed,
  { campaign, whole }: Told,
  watcher: Watcher,
  change: Buffer | undefined,
  now: Instant,
): void {
  const wasShown = watchers.get(watcher);
  const isShown = !refuseViewer(campaign, watcher.viewer, now);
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
  const counters = ["total", "available", "held", "sold"];
  return JSON.stringify(view, (field, value) => (counters.includes(field) ? undefined : value));
}

/** Encoded once, however many it goes to. */
export function encode(message: object): Buffer {
  return Buffer.from(JSON.stringify(message));
}
