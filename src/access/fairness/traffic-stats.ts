import type { Instant } from "../../core/campaign.ts";
import { type Subject, subjects } from "../../core/fairness.ts";
import type { RefusalCode } from "../../core/refusal.ts";
import type { EventBus, NotedRefusal, TopSenders } from "../../engine/live/event-bus.ts";
import { ByteCache } from "../../runtime/byte-cache.ts";
import type { RequestSource } from "./visitor.ts";

const keptMs = 120_000;
const loudestKept = 50;
const refusalsPerReport = 500;
const refusalsPerPerson = 20;

/** Common refusals at a sell-out, which must not push the rarer ones out of the record. */
const everydayCodes: ReadonlySet<RefusalCode> = new Set([
  "sold_out",
  "all_held",
  "not_open",
  "closed",
]);

const newCounts = (): Record<Subject, Map<string, number>> => ({
  user: new Map(),
  device: new Map(),
  address: new Map(),
});

/** Who sends the most, and what people were refused lately, over all nodes. Bounded, and kept in memory. */
export class TrafficStats {
  readonly #eventBus: EventBus;
  #counts = newCounts();
  #everyday = new Map<string, NotedRefusal>();
  #rare = new Map<string, NotedRefusal>();
  #reports: { at: Instant; topSenders: TopSenders }[] = [];
  readonly #refusals = new ByteCache<string, (NotedRefusal & { at: Instant })[]>(16);

  constructor(eventBus: EventBus) {
    this.#eventBus = eventBus;
    eventBus.listen((news) => {
      if (news.type !== "traffic") return;
      const { at, topSenders } = news;
      this.#reports = [
        ...this.#reports.filter((report) => report.at > at - keptMs),
        { at, topSenders },
      ];
      for (const refusal of news.refusals) {
        const earlier = this.refusalsOf(refusal.userId).slice(0, refusalsPerPerson - 1);
        this.#refusals.set(refusal.userId, [{ ...refusal, at }, ...earlier]);
      }
    });
  }

  countRequest({ userId, device, address }: RequestSource): void {
    add(this.#counts.user, userId, 1);
    add(this.#counts.address, address, 1);
    if (device !== undefined) add(this.#counts.device, device, 1);
  }

  noteRefusal(
    campaignId: string,
    action: string,
    { userId, device, address }: RequestSource,
    code: RefusalCode,
  ): void {
    const noted = everydayCodes.has(code) ? this.#everyday : this.#rare;
    if (noted.size >= refusalsPerReport) return;
    const key = `${campaignId} ${action} ${code} ${userId}`;
    const times = (noted.get(key)?.times ?? 0) + 1;
    noted.set(key, { campaignId, action, code, userId, device: device ?? null, address, times });
  }

  publish(at: Instant): void {
    const refusals = [...this.#rare.values(), ...this.#everyday.values()];
    if (this.#counts.user.size + refusals.length === 0) return;
    const topSenders = topOf(this.#counts);
    [this.#counts, this.#rare, this.#everyday] = [newCounts(), new Map(), new Map()];
    this.#eventBus.publish({ type: "traffic", at, topSenders, refusals });
  }

  /** In the last two minutes. */
  topSenders(now: Instant): TopSenders {
    const sums = newCounts();
    for (const { topSenders } of this.#reports.filter(({ at }) => at > now - keptMs))
      for (const subject of subjects)
        for (const [value, count] of topSenders[subject]) add(sums[subject], value, count);
    return topOf(sums);
  }

  /** Newest first. */
  refusalsOf(userId: string): readonly (NotedRefusal & { at: Instant })[] {
    return this.#refusals.peek(userId) ?? [];
  }
}

function add(counts: Map<string, number>, value: string, count: number): void {
  counts.set(value, (counts.get(value) ?? 0) + count);
}

function topOf(counts: Record<Subject, Map<string, number>>): TopSenders {
  const top = (subject: Subject): [string, number][] =>
    [...counts[subject]].sort((first, second) => second[1] - first[1]).slice(0, loudestKept);
  return { user: top("user"), device: top("device"), address: top("address") };
}
