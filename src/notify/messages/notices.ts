import type { Logger } from "pino";
import { builtInIdPrefix } from "../../core/built-in-ids.ts";
import { isHoldOver } from "../../core/holds.ts";
import { lanes, type NewJob } from "../../core/job.ts";
import type { Kinds } from "../../core/kinds.ts";
import type { Language } from "../../core/language.ts";
import { formatMoney, minorDigits } from "../../core/money.ts";
import type { Notice, Order } from "../../core/order.ts";
import type { Subscriber } from "../../engine/batch.ts";
import type { Engine } from "../../engine/engine.ts";
import { type Attempt, done, type Lane } from "../../engine/outbox/lane.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { findOrders } from "../../store/orders.ts";
import type { Job } from "../../store/outbox.ts";
import { type Contact, findReachable } from "../../store/reachable.ts";
import type { ShopProfile } from "../../store/shop-profile.ts";
import type { Throttle } from "../../store/throttle.ts";
import { type KindNotifications, noticesOf } from "../kind-notifications.ts";
import { aliyunTemplate } from "./aliyun-templates.ts";
import { type Message, SendTimedOut } from "./message.ts";
import { type NoticeWording, type Sentence, sharedWording, whyRefunded } from "./notice-wording.ts";
import type { Channel, Senders } from "./senders.ts";
import type { Budgets } from "./sms-budget.ts";

interface Letter {
  readonly to: string;
  readonly language: Language;
  readonly title: string;
  readonly notice: Notice;
  /** How often it has waited for the budget, which is no failure. */
  readonly waits?: number;
}

const retryDelaysMs = [5000, 60_000, 600_000, 3_600_000, 21_600_000];
/** The operator may raise the budget before the day is over. */
const budgetWaitMs = 1_800_000;

function isOn(settings: Settings, channel: Channel): boolean {
  const account = channel === "email" ? settings.smtpUrl : settings.smsProvider;
  return account !== undefined && settings.noticeChannels.includes(channel);
}

function wants(settings: Settings, { channel, address: to }: Contact, { type }: Notice): boolean {
  if (!isOn(settings, channel)) return false;
  if (channel === "email" || settings.smsProvider !== "aliyun") return true;
  return aliyunTemplate(settings, { type: `notice.${type}`, to }) !== undefined;
}

/** Queues a message for each notice to someone who signed in with an address that notices go to. */
export function noticeSubscriber(settings: Settings): Subscriber {
  const isAnyOn = isOn(settings, "email") || isOn(settings, "phone");
  return async (session, { campaign, events, now }) => {
    if (!isAnyOn || campaign.rehearsalOf !== null) return [];
    const notices = events
      .filter((event) => event.type === "notice")
      .filter(
        ({ order, notice }) => order.userId.startsWith(builtInIdPrefix) && notice.amount !== 0,
      );
    if (notices.length === 0) return [];
    const shoppers = await findReachable(
      session,
      notices.map(({ order }) => order.userId),
    );
    return notices.flatMap(({ order, notice }): NewJob[] => {
      const shopper = shoppers.get(order.userId);
      if (!shopper || !wants(settings, shopper, notice)) return [];
      const to = shopper.address;
      const language = shopper.language ?? (campaign.currency === "CNY" ? "zh-CN" : "en");
      const payload: Letter = { to, language, title: campaign.title, notice };
      return [{ lane: lanes.notice(shopper.channel), subject: order.no, payload, dueAt: now }];
    });
  };
}

interface Dependencies {
  readonly settings: Settings;
  readonly engine: Engine;
  readonly kinds: Kinds<KindNotifications>;
  readonly senders: Senders;
  readonly budgets: Budgets;
  readonly throttle: Throttle;
  readonly log: Logger;
  readonly shopProfile: ShopProfile;
}

export function noticeLanes({
  settings,
  engine,
  kinds,
  senders,
  budgets,
  throttle,
  shopProfile,
  log,
}: Dependencies): Lane<Letter>[] {
  const wordings: Partial<Record<string, NoticeWording>> = {
    ...sharedWording,
    ...noticesOf(kinds),
  };
  const reasons: Partial<Record<string, Sentence | null>> = Object.assign(
    { ...whyRefunded },
    ...kinds.all.map(({ refundReasons }) => refundReasons),
  );

  async function send(channel: Channel, job: Job<Letter>): Promise<Attempt<Letter>> {
    const [order] = await engine.store.sideRead((session) => findOrders(session, [job.subject]));
    if (
      !order ||
      (job.payload.notice.type === "hold_ending" && isHoldOver(order, engine.clock.now()))
    )
      return done;
    const shopName = (await shopProfile.get()).name;
    const link =
      channel === "email" && settings.publicUrl
        ? `\n\n${settings.publicUrl}/orders/${order.no}`
        : "";
    const wording = wordings[job.payload.notice.type];
    if (!wording) throw new Error(`No kind has the notice ${job.payload.notice.type}.`);
    const why = reasons[job.payload.notice.reason ?? ""]?.[job.payload.language] ?? "";
    const message = compose(job, wording, { order, why }, shopName, engine.clock.now());
    const { waits = 0 } = job.payload;
    const budget = budgets[channel];
    const spent = budget.length > 0 && (await throttle.take(budget));
    if (spent) {
      const payload = { ...job.payload, waits: waits + 1 };
      return { status: "pending", afterMs: budgetWaitMs, note: spent.detail, payload };
    }
    try {
      await senders[channel]?.({ ...message, text: message.text + link });
      return done;
    } catch (error) {
      // It has probably gone out, and the page tells the shopper in any case.
      if (error instanceof SendTimedOut) return { status: "done", note: error.message };
      await throttle.restore(budget);
      const note = (error as Error).message.replaceAll(message.to, "the recipient");
      log.warn({ channel, orderNo: order.no, reason: note }, "a notice could not be sent");
      const afterMs = retryDelaysMs[job.attempts - waits - 1];
      return afterMs === undefined
        ? { status: "failed", note }
        : { status: "pending", afterMs, note };
    }
  }

  return settings.noticeChannels.flatMap((channel) =>
    channel !== "none" && senders[channel]
      ? [
          {
            name: lanes.notice(channel),
            concurrency: 4,
            run: (job: Job<Letter>) => send(channel, job),
          },
        ]
      : [],
  );
}

function compose(
  { id, payload }: Job<Letter>,
  wording: NoticeWording,
  { order, why }: { readonly order: Order; readonly why: string },
  shopName: string,
  now: number,
): Message {
  const { to, language, title, notice } = payload;
  const { amount = order.amount, currency = order.currency } = notice;
  const digits = minorDigits(currency);
  const variables = {
    no: order.no,
    amount: formatMoney(amount, currency, language),
    minutes: `${Math.max(Math.round(((order.holdUntil ?? now) - now) / 60_000), 1)}`,
  };
  const [subject, text] = wording[language]({
    ...variables,
    title,
    why,
    isHeld: order.status === "held",
  });
  return {
    id,
    type: `notice.${notice.type}`,
    to,
    shopName,
    language,
    subject: `${subject} · ${shopName}`,
    text,
    variables,
    money: { amount: (amount / 10 ** digits).toFixed(digits), currency },
  };
}
