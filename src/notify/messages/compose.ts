import { walkInIdPrefix } from "../../core/built-in-ids.ts";
import type { Kinds } from "../../core/kinds.ts";
import type { Language } from "../../core/language.ts";
import { formatMoney, minorDigits } from "../../core/money.ts";
import type { Order } from "../../core/order.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { findCampaigns } from "../../store/campaigns.ts";
import { groupedRead } from "../../store/grouped-read.ts";
import { findOrders } from "../../store/orders.ts";
import type { Job } from "../../store/outbox.ts";
import {
  type KindNotifications,
  noticesOf,
  type OrderMessage,
  type Unsent,
} from "../kind-notifications.ts";
import type { Printing } from "../print/print-order.ts";
import { type Carried, codesInText, enclose } from "./enclosure.ts";
import { localTime } from "./local-time.ts";
import type { Message } from "./message.ts";
import { type NoticeWording, type Sentence, sharedWording, whyRefunded } from "./notice-wording.ts";
import type { CampaignLetter, OrderLetter } from "./queue-notices.ts";
import type { Channel } from "./senders.ts";

export interface Draft
  extends Pick<Message, "subject" | "text" | "variables" | "money" | "enclosure"> {
  /** Of its page in the shop. */
  readonly path: string;
}

/** Words a message as things stand when it goes out, which can be long after it was queued. */
export type Composer<Payload> = (job: Job<Payload>) => Promise<Draft | Unsent>;

export interface OrderComposing extends Printing {
  readonly engine: Engine;
  readonly kinds: Kinds<KindNotifications>;
  readonly settings: Settings;
}

export function orderComposer(use: OrderComposing, channel: Channel): Composer<OrderLetter> {
  const { engine, kinds, settings } = use;
  const { store, clock } = engine;
  const wordings: Partial<Record<string, NoticeWording>> = {
    ...sharedWording,
    ...noticesOf(kinds),
  };
  const messages: Partial<Record<string, OrderMessage>> = Object.assign(
    {},
    ...kinds.all.map(({ orderMessages }) => orderMessages),
  );
  const reasons: Partial<Record<string, Sentence | null>> = Object.assign(
    { ...whyRefunded },
    ...kinds.all.map(({ refundReasons }) => refundReasons),
  );

  /** Nothing if this type of notice carries none. */
  async function findPasses(
    order: Order,
    userId: string,
    language: Language,
    type: string,
  ): Promise<Carried | undefined> {
    const campaign = await readCampaign(store, order.campaignId);
    const declared = campaign && kinds.of(campaign).passes;
    if (!declared?.sentWith.includes(type) || !campaign) return undefined;
    const reader = { campaign, order, userId, language };
    return { reader, passes: await declared.of(engine, reader) };
  }

  return async ({ subject: no, payload: { language, title, timeZone, notice, userId } }) => {
    const [order] = await store.sideRead((session) => findOrders(session, [no]));
    const message = messages[notice.type];
    const [wording, now] = [message ?? wordings[notice.type], clock.now()];
    if (!wording) throw new Error(`No kind has the notice ${notice.type}.`);
    if (!order || wording.isStale?.(order, now)) return "never";
    const { amount = order.amount, currency = order.currency } = notice;
    const [digits, until] = [minorDigits(currency), order.holdUntil ?? now];
    const variables = {
      no,
      amount: formatMoney(amount, currency, language),
      minutes: `${Math.max(Math.round((until - now) / 60_000), 1)}`,
    };
    const isHeld = order.status === "held";
    const [subject, text] = wording[language]({
      ...{ ...variables, title, isHeld },
      time: localTime(until, timeZone, language),
      why: reasons[notice.reason ?? ""]?.[language] ?? "",
    });
    // A walk-in buyer cannot sign in to open the order.
    const isWalkIn = order.userId.startsWith(walkInIdPrefix);
    const ownPath = isWalkIn ? `/campaigns/${order.campaignId}` : `/orders/${no}`;
    const path = message && userId !== order.userId ? message.pathForOthers : ownPath;
    const carried = await findPasses(order, userId ?? order.userId, language, notice.type);
    const hasPasses = carried && carried.passes.each.length > 0;
    // The order's own notice still has its news to tell.
    if (carried && !hasPasses && message) return "never";
    const url = settings.publicUrl && `${settings.publicUrl}${path}`;
    return {
      subject,
      text: hasPasses && channel === "phone" ? text + codesInText(carried.passes) : text,
      path,
      enclosure: hasPasses && channel === "email" ? await enclose(use, carried, url) : undefined,
      variables: { ...variables, title, time: localTime(until, timeZone, "plain") },
      money: { amount: (amount / 10 ** digits).toFixed(digits), currency },
    };
  };
}

/** Not from the catalogue, whose copy can be from before the change that queued the message. */
export const readCampaign = groupedRead(findCampaigns, ({ id }) => id);

export function campaignComposer(
  engine: Engine,
  kinds: Kinds<KindNotifications>,
): Composer<CampaignLetter> {
  return async ({ subject: id, payload: { language, notice, userId, opensAt = notice.at } }) => {
    const campaign = await readCampaign(engine.store, id);
    if (!campaign) return "never";
    const { title, timeZone } = campaign;
    const write = kinds.of(campaign).messages?.[notice.type];
    if (!write) throw new Error(`A ${campaign.kind} has no message ${notice.type}.`);
    const time = localTime(opensAt, timeZone, language);
    const words = await write(engine, { campaign, userId, opensAt, time });
    if (typeof words === "string") return words;
    const [subject, text] = words[language];
    const variables = { title, time: localTime(opensAt, timeZone, "plain") };
    return { subject, text, variables, path: `/campaigns/${id}` };
  };
}
