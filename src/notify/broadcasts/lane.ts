import { lanes, type NewJob } from "../../core/job.ts";
import type { Language } from "../../core/language.ts";
import { done, type Lane } from "../../engine/outbox/lane.ts";
import { outboxPollMs } from "../../engine/outbox/outbox.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { addRecipients, findRecipients, markRecipients } from "../../store/broadcast-recipients.ts";
import {
  type Broadcast,
  findBroadcasts,
  lockBroadcast,
  saveProgress,
} from "../../store/broadcasts.ts";
import { findCampaign } from "../../store/campaigns.ts";
import { countOrdersAfter, listLatestOrders } from "../../store/orders.ts";
import { addJobs } from "../../store/outbox.ts";
import type { Session } from "../../store/session.ts";
import { usualLanguageOf, type Way } from "../messages/queue-notices.ts";
import { type BroadcastDependencies, findHolders } from "./holders.ts";
import type { BroadcastLetter } from "./letters.ts";

const ordersPerStep = 500;
/** SQLite has one writer, and a live sale must get its turns. */
const shortestRestMs = 50;

interface Step extends Pick<Broadcast, "beforePosition" | "ordersLeft"> {
  /** As it was when the page was read. */
  readonly broadcast: Broadcast;
  readonly usualLanguage: Language;
  readonly ways: ReadonlyMap<string, Way | undefined>;
}

/** Queues a broadcast's letters a page of orders at a time. Each page commits with the cursor, so a restart repeats and skips nothing. */
export function broadcastLane(use: BroadcastDependencies): Lane<{ readonly broadcastId: string }> {
  const { store } = use.engine;
  return {
    name: lanes.broadcast,
    concurrency: 1,
    endsInCommit: true,
    async run({ payload: { broadcastId } }) {
      const step = await store.read((session) => readStep(session, use, broadcastId));
      if (!step) return done;
      const queued = await store.sideTransaction((session) => queueStep(session, step));
      if (queued && step.beforePosition === null) return done;
      return { status: "pending", afterMs: restAfter(queued ?? [], use.settings) };
    },
  };
}

async function readStep(
  session: Session,
  use: BroadcastDependencies,
  id: string,
): Promise<Step | undefined> {
  const [broadcast] = await findBroadcasts(session, [id]);
  if (broadcast?.status !== "sending" || broadcast.beforePosition === null) return undefined;
  const { campaignId, beforePosition: before, type } = broadcast;
  const campaign = await findCampaign(session, campaignId);
  if (!campaign) return undefined;
  const total = broadcast.ordersLeft ?? (await countOrdersAfter(session, campaignId, 0, before));
  const orders = await listLatestOrders(session, campaignId, ordersPerStep, before);
  return {
    broadcast,
    usualLanguage: usualLanguageOf(campaign),
    ways: await findHolders(session, use, campaign, type, orders),
    beforePosition: orders[ordersPerStep - 1]?.position ?? null,
    ordersLeft: total - orders.length,
  };
}

/** Answers nothing if the broadcast has ended meanwhile, or another worker has done this page. */
async function queueStep(session: Session, step: Step): Promise<NewJob[] | undefined> {
  const { id, campaignId, type, createdAt } = step.broadcast;
  const broadcast = await lockBroadcast(session, id);
  if (broadcast?.status !== "sending") return undefined;
  if (broadcast.beforePosition !== step.broadcast.beforePosition) return undefined;
  const now = await session.now();
  const known = await findRecipients(session, id, [...step.ways.keys()]);
  const added = [...step.ways].filter(([userId]) => !known.has(userId));
  // An older order can have the address that a newer one lacked.
  const found = [...step.ways].filter(
    ([userId, way]) => way && known.get(userId) === "unreachable",
  );
  const letters = [...added, ...found].flatMap(([userId, way]): NewJob[] => {
    if (!way) return [];
    const { channel, address: to } = way;
    const language = way.language ?? step.usualLanguage;
    const notice = { type, at: createdAt };
    const payload: BroadcastLetter = { to, language, notice, userId, broadcastId: id };
    return [{ lane: lanes.bulk(channel), subject: campaignId, payload, dueAt: now }];
  });
  await addRecipients(
    session,
    id,
    added.map(([userId, way]) => [userId, way ? "waiting" : "unreachable"]),
  );
  await markRecipients(
    session,
    id,
    found.map(([userId]) => userId),
    "waiting",
  );
  await addJobs(session, now, letters);
  await saveProgress(session, {
    ...broadcast,
    beforePosition: step.beforePosition,
    ordersLeft: step.ordersLeft,
    waiting: broadcast.waiting + letters.length,
    unreachable: broadcast.unreachable + added.length - letters.length,
  });
  return letters;
}

/** The next page waits until the quicker channel has sent this one, so reminders never queue behind a whole stadium's mail. */
function restAfter(letters: readonly NewJob[], settings: Settings): number {
  const rates = { email: settings.bulkMailPerSecond, phone: settings.bulkSmsPerSecond };
  const sendingMs = Object.entries(rates)
    .map(([channel, perSecond]) => {
      const count = letters.filter(({ lane }) => lane === lanes.bulk(channel)).length;
      return (1000 * count) / perSecond;
    })
    .filter((ms) => ms > 0);
  if (sendingMs.length === 0) return shortestRestMs;
  return Math.max(Math.min(...sendingMs) - outboxPollMs, shortestRestMs);
}
