import { isHoldOver } from "../core/holds.ts";
import { stockStateOf } from "../core/order.ts";
import type { KindNotice, RecordEvent } from "../notify/kind-notifications.ts";
import type { EntryHead } from "./rules/lists/entry.ts";
import { BallotOut, EntryOut, presentBallot, presentEntry } from "./schemas/entries.ts";

export const sellingNotices: Record<string, KindNotice> = {
  offered: {
    isStale: (order, now) => stockStateOf[order.status] !== "sold" && isHoldOver(order, now),
    en: ({ title, no, time, isHeld }) => [
      "It is your turn",
      isHeld
        ? `Order ${no} for ${title} is held for you. Pay by ${time}, or it goes to the next in line.`
        : `You have order ${no} for ${title}.`,
    ],
    "zh-CN": ({ title, no, time, isHeld }) => [
      "轮到您了",
      isHeld
        ? `已为您保留“${title}”的订单 ${no}。请在 ${time} 前付款，否则将顺延给下一位。`
        : `您已获得“${title}”的订单 ${no}。`,
    ],
  },
};

const entryEvent: RecordEvent = {
  schema: EntryOut,
  present: (campaign, entry: EntryHead) => presentEntry(campaign, entry),
};

/** What becomes of an offer is told by its order's events, which carry `entryId`. */
export const sellingRecordEvents: Record<string, RecordEvent> = {
  "entry.created": entryEvent,
  "entry.offered": entryEvent,
  "entry.withdrawn": entryEvent,
  "entry.ended": entryEvent,
  "ballot.drawn": {
    schema: BallotOut,
    present: (campaign) => presentBallot(campaign, campaign.drawnAt ?? 0) ?? {},
  },
};
