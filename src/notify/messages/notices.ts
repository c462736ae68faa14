import type { Logger } from "pino";
import { lanes } from "../../core/job.ts";
import { type Attempt, done, dropped, type Lane } from "../../engine/outbox/lane.ts";
import { throttledLogger } from "../../runtime/log.ts";
import type { Job } from "../../store/outbox.ts";
import type { ShopProfile } from "../../store/shop-profile.ts";
import type { Allowance, Throttle } from "../../store/throttle.ts";
import { recordLetters, withBroadcasts } from "../broadcasts/letters.ts";
import { type Composer, campaignComposer, type OrderComposing, orderComposer } from "./compose.ts";
import { finishDraft } from "./envelope.ts";
import { reasonOf, SendTimedOut } from "./message.ts";
import { Pace } from "./pace.ts";
import type { Letter } from "./queue-notices.ts";
import type { Channel, Senders } from "./senders.ts";
import { type Budgets, shareOf } from "./sms-budget.ts";

const retryDelaysMs = [5000, 60_000, 600_000, 3_600_000, 21_600_000];
/** The operator may raise the budget before the day is over. */
const budgetWaitMs = 1_800_000;
const laterMs = 60_000;
const maxBulkConcurrency = 32;

export interface NoticeDependencies extends OrderComposing {
  readonly senders: Senders;
  readonly budgets: Budgets;
  readonly throttle: Throttle;
  readonly log: Logger;
  readonly shopProfile: ShopProfile;
}

interface Route<Payload> {
  readonly channel: Channel;
  readonly compose: Composer<Payload>;
  readonly budget: readonly Allowance[];
  readonly pace?: Pace;
}

/** Each channel has a lane for notices about orders, and a paced one for messages about campaigns. */
export function noticeLanes(use: NoticeDependencies): Lane[] {
  const { settings, engine, kinds, senders, budgets, throttle, log } = use;
  const warnings = throttledLogger(log, 600_000);

  async function send<Payload extends Letter>(
    { channel, compose, budget, pace }: Route<Payload>,
    job: Job<Payload>,
  ): Promise<Attempt<Payload>> {
    const { to, language, notice, waits = 0 } = job.payload;
    const waiting = { status: "pending", payload: { ...job.payload, waits: waits + 1 } } as const;
    const draft = await compose(job);
    if (draft === "never") return dropped;
    if (draft === "later") return { ...waiting, afterMs: laterMs };
    const envelope = { id: job.id, type: `notice.${notice.type}`, to, language };
    const message = await finishDraft(use, channel, draft, envelope);
    const spent = budget.length > 0 && (await throttle.take(budget));
    if (spent) {
      warnings.warn(
        { lane: job.lane },
        "notices wait, since the rest of the daily SMS budget is kept for sign-in codes. RUSHGATE_SMS_DAILY_BUDGET sets it",
      );
      return { ...waiting, afterMs: budgetWaitMs, note: spent.detail };
    }
    await pace?.awaitTurn();
    try {
      await senders[channel]?.(message);
      return done;
    } catch (error) {
      // It has probably gone out, and the page tells the shopper in any case.
      if (error instanceof SendTimedOut) return { status: "done", note: error.message };
      await throttle.restore(budget);
      const note = reasonOf(error, to);
      const about = pace ? { campaignId: job.subject } : { orderNo: job.subject };
      log.warn({ channel, ...about, reason: note }, "a notice could not be sent");
      const afterMs = retryDelaysMs[job.attempts - waits - 1];
      return afterMs === undefined
        ? { status: "failed", note }
        : { status: "pending", afterMs, note };
    }
  }

  function laneOf<Payload extends Letter>(
    name: string,
    concurrency: number,
    route: Route<Payload>,
  ): Lane<Payload> {
    return { name, concurrency, run: (job) => send(route, job), record: recordLetters };
  }

  return settings.noticeChannels.flatMap((channel): Lane[] => {
    if (channel === "none" || !senders[channel]) return [];
    const perSecond = channel === "email" ? settings.bulkMailPerSecond : settings.bulkSmsPerSecond;
    const aboutOrders = {
      channel,
      compose: orderComposer(use, channel),
      budget: shareOf(budgets[channel], "orders"),
    };
    return [
      laneOf(lanes.notice(channel), 4, aboutOrders),
      ...(channel === "email" ? [laneOf(lanes.passes, 4, aboutOrders)] : []),
      // No more wait for their turns than go in a second, so that none goes stale meanwhile.
      laneOf(lanes.bulk(channel), Math.min(perSecond, maxBulkConcurrency), {
        channel,
        compose: withBroadcasts(engine.store, campaignComposer(engine, kinds)),
        budget: shareOf(budgets[channel], "bulk"),
        pace: new Pace(engine.store, lanes.bulk(channel), perSecond),
      }),
    ];
  });
}
