import type { Campaign } from "../../core/campaign.ts";
import { lanes } from "../../core/job.ts";
import type { Language } from "../../core/language.ts";
import type { Attempt } from "../../engine/outbox/lane.ts";
import { findRecipients, markRecipients } from "../../store/broadcast-recipients.ts";
import {
  type Broadcast,
  findBroadcasts,
  lockBroadcast,
  saveProgress,
  type Writing,
} from "../../store/broadcasts.ts";
import { groupedRead } from "../../store/grouped-read.ts";
import type { Job } from "../../store/outbox.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import { type Composer, type Draft, readCampaign } from "../messages/compose.ts";
import type { CampaignLetter, Letter } from "../messages/queue-notices.ts";
import type { Channel } from "../messages/senders.ts";

export interface BroadcastLetter extends CampaignLetter {
  readonly broadcastId: string;
}

const isOfBroadcast = (job: Job<Letter>): job is Job<BroadcastLetter> =>
  "broadcastId" in job.payload;

const readBroadcast = groupedRead(findBroadcasts, ({ id }) => id);

/** An operator's words need not name the campaign, and a text message has no subject. */
const frames: Record<Channel, Record<Language, (title: string, writing: Writing) => string>> = {
  email: {
    en: (title, { text }) => `${text}\n\nThis message is about your order for ${title}.`,
    "zh-CN": (title, { text }) => `${text}\n\n此消息与您在“${title}”的订单有关。`,
  },
  phone: {
    en: (title, { subject, text }) => `${title}: ${subject}\n${text}`,
    "zh-CN": (title, { subject, text }) => `${title}：${subject}\n${text}`,
  },
};

export function draftOf(
  { id, title }: Campaign,
  type: Broadcast["type"],
  writing: Writing,
  channel: Channel,
  language: Language,
): Draft {
  const text = type === "announcement" ? frames[channel][language](title, writing) : writing.text;
  return { subject: writing.subject, text, variables: { title }, path: `/campaigns/${id}` };
}

/** Words a broadcast's letters, and leaves the rest of the lane's to `composeOther`. */
export function withBroadcasts(
  store: Store,
  composeOther: Composer<CampaignLetter>,
): Composer<CampaignLetter> {
  return async (job) => {
    if (!isOfBroadcast(job)) return composeOther(job);
    const { broadcastId, language } = job.payload;
    const [broadcast, campaign] = await Promise.all([
      readBroadcast(store, broadcastId),
      readCampaign(store, job.subject),
    ]);
    if (broadcast?.status !== "sending" || !campaign) return "never";
    const { type, words } = broadcast;
    if (type === "changed" && campaign.cancelledAt !== null) return "never";
    const channel = job.lane === lanes.bulk("email") ? "email" : "phone";
    return draftOf(campaign, type, words[language], channel, language);
  };
}

/** Counts what became of letters. One that was tried twice, as after a lost lease, counts once. */
export async function recordLetters(
  session: Session,
  attempts: readonly (readonly [Job<Letter>, Attempt])[],
): Promise<void> {
  const letters = attempts.flatMap(([job, attempt]) =>
    isOfBroadcast(job) ? [{ ...job.payload, attempt }] : [],
  );
  // In order, so that two workers cannot wait for each other's locks.
  for (const id of [...new Set(letters.map(({ broadcastId }) => broadcastId))].sort()) {
    const broadcast = await lockBroadcast(session, id);
    if (!broadcast) continue;
    const own = letters.filter(({ broadcastId }) => broadcastId === id);
    const endings = new Map(
      own
        .filter(({ attempt }) => attempt.status !== "pending")
        .map(({ userId, attempt }) => [userId, attempt]),
    );
    const known = await findRecipients(session, id, [...endings.keys()]);
    for (const userId of endings.keys())
      if (known.get(userId) !== "waiting") endings.delete(userId);
    await markRecipients(session, id, [...endings.keys()], "ended");
    const made = [...endings.values()].filter((attempt) => !("isDropped" in attempt));
    const failed = made.filter(({ status }) => status === "failed").length;
    const error = own.findLast(({ attempt }) => attempt.status !== "done" && attempt.note);
    await saveProgress(session, {
      ...broadcast,
      waiting: broadcast.waiting - endings.size,
      sent: broadcast.sent + made.length - failed,
      failed: broadcast.failed + failed,
      lastError: error?.attempt.note ?? broadcast.lastError,
    });
  }
}
