import type { Campaign, Instant } from "../../core/campaign.ts";
import { lanes } from "../../core/job.ts";
import type { Kinds } from "../../core/kinds.ts";
import type { Subscriber } from "../../engine/batch.ts";
import {
  type Broadcast,
  insertBroadcast,
  listBroadcasts,
  lockBroadcast,
  saveProgress,
} from "../../store/broadcasts.ts";
import { addJobs } from "../../store/outbox.ts";
import { newRecordId } from "../../store/record-id.ts";
import type { Session } from "../../store/session.ts";
import type { KindNotifications } from "../kind-notifications.ts";

/** Letters of a replaced broadcast that are already on their way get this long to arrive first. */
const replacingDelayMs = 5000;

/** It is for the orders that the campaign has by now. Answers its id. */
export async function startBroadcast(
  session: Session,
  campaign: Campaign,
  content: Pick<Broadcast, "type" | "words" | "was">,
  now: Instant,
  delayMs = 0,
): Promise<string> {
  const id = newRecordId(now);
  await insertBroadcast(session, {
    ...{ ...content, id, campaignId: campaign.id, status: "sending", createdAt: now },
    ...{ beforePosition: campaign.version + 1, ordersLeft: null, lastError: null },
    ...{ waiting: 0, sent: 0, failed: 0, unreachable: 0 },
  });
  const job = { lane: lanes.broadcast, subject: campaign.id, payload: { broadcastId: id } };
  await addJobs(session, now, [{ ...job, dueAt: now + delayMs }]);
  return id;
}

/** Letters that are queued are dropped when their turn comes. False if it had already ended. */
export async function endBroadcast(
  session: Session,
  id: string,
  status: "stopped" | "replaced",
): Promise<boolean> {
  const broadcast = await lockBroadcast(session, id);
  if (broadcast?.status !== "sending") return false;
  await saveProgress(session, { ...broadcast, status });
  return true;
}

/**
 * Starts a broadcast in the commit of an edit that holders must hear of. It replaces one that is still
 * going out and covers that one's news too, so quick edits leave everyone with the latest word.
 */
export function changeSubscriber(kinds: Kinds<KindNotifications>): Subscriber {
  return async (session, { campaign, events, now }) => {
    const kind = kinds.of(campaign);
    if (!kind.changeNotice || campaign.rehearsalOf !== null || campaign.cancelledAt !== null)
      return [];
    for (const edit of events) {
      if (edit.type !== "edited") continue;
      const search = { type: "changed", status: "sending", limit: 1 } as const;
      const [earlier] = await listBroadcasts(session, campaign.id, search);
      const notice = kind.changeNotice(edit, now, earlier?.was);
      if (!notice) continue;
      if (earlier) await endBroadcast(session, earlier.id, "replaced");
      const delayMs = earlier ? replacingDelayMs : 0;
      await startBroadcast(session, campaign, { ...notice, type: "changed" }, now, delayMs);
    }
    return [];
  };
}
