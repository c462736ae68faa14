import { refuseUnlessOpen } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import type { ContactRequest } from "../../../core/kept-contacts.ts";
import { exceeds } from "../../../core/limits.ts";
import { countOneMore, localDay } from "../../../core/local-day.ts";
import { newOrderNumber } from "../../../core/order-number.ts";
import { isRefusal, type Refusal, refuse, refuseField } from "../../../core/refusal.ts";
import type { CrowdRule } from "../../../core/rule.ts";
import type { BoardState, BoardTypes } from "../types.ts";
import type { Bid } from "./bid.ts";
import { noSuchTask, refuseFull, refuseUnlessOffered } from "./offer.ts";
import { biddingEndOf, endOf, isBidding, rulesOf, saveTask, taskOf } from "./task.ts";
import {
  type Caller,
  dealingsOf,
  needWorker,
  refuseBarred,
  refuseUnqualified,
  saveDealings,
  workers,
} from "./worker.ts";

const maxBidsEach = 1000;

interface PlaceBid extends ContactRequest {
  readonly item: string;
  readonly amount: number;
  readonly name?: string | undefined;
  readonly caller?: Caller | undefined;
}

/** The cap on unfinished tasks is checked at the award, since the bidder may be under it by then. */
export const placeBid: CrowdRule<PlaceBid, Bid, BoardTypes> = {
  // A blocked user is told so, since a faked bid would cheat someone who was blocked by mistake.
  access: { action: "bid", pass: "shown", silentBlock: "blocked" },
  stockNeeded: () => [],

  need(state, input): void {
    state.tables.bids.need(input);
    needWorker(state, input.item, input.userId);
  },

  recall: (state, input) => state.tables.bids.recall(input),

  decide(state, { key, userId, digest, amount, name, caller = {}, ...input }) {
    const { campaign, now, random } = state;
    if (!isBidding(campaign))
      return refuse("wrong_state", "Tasks on this board are grabbed, not bid for.");
    const item = state.items.find(input.item);
    const shut = refuseUnlessOpen(campaign, now);
    if (shut || !item) return shut ?? noSuchTask;
    const refusal =
      refuseUnlessOffered(state, item) ??
      refuseUnqualified(item, caller.tags) ??
      refuseBarred(state, item, userId) ??
      refuseFull(item);
    if (refusal) return refusal;
    if (amount > item.price)
      return refuseField("amount", `must not be above the reward, ${item.price}`);
    const dealings = dealingsOf(state, item, userId);
    if (dealings.last === "holding" || dealings.last === "done")
      return refuse("limit_reached", "You have a place on this task.");
    if (dealings.bids >= maxBidsEach)
      return refuse("limit_reached", `A bid can be made ${maxBidsEach} times.`);
    const counted = dealings.bids === 0 ? countFirstBid(state, userId) : [];
    if (isRefusal(counted)) return counted;

    const origin = { channel: caller.channel, device: caller.device, name };
    const id = newOrderNumber(now, random);
    const bid: Bid = {
      id,
      campaignId: campaign.id,
      position: campaign.version + 1,
      item: item.key,
      userId,
      key,
      digest,
      amount,
      at: now,
      origin,
    };
    // Bidders have now been shown a closing time, so no change to the board may move it.
    const end = endOf(campaign, taskOf(item));
    const details = {
      ...taskOf(item),
      phase: "open" as const,
      biddingEndsAt: biddingEndOf(campaign, taskOf(item)),
    };
    return {
      changes: [
        state.tables.bids.save(bid),
        ...counted,
        saveDealings(item, userId, { ...dealings, bids: dealings.bids + 1 }),
        ...(taskOf(item).biddingEndsAt !== null && item.dueAt === end
          ? []
          : [saveTask(item.key, { details, dueAt: end })]),
      ],
      result: bid,
    };
  },
};

/** Changing a bid is not counted. */
function countFirstBid(state: BoardState, userId: string): Change[] | Refusal {
  const { campaign, now } = state;
  const { bidsPerDay = null } = rulesOf(campaign);
  if (bidsPerDay === null) return [];
  const worker = workers.read(state, userId);
  const bidsToday = countOneMore(localDay(now, campaign.timeZone), worker.bidsToday);
  return exceeds(bidsToday.count, bidsPerDay)
    ? refuse("limit_reached", "You have bid for as many tasks as one person may today.")
    : [workers.save(userId, { ...worker, bidsToday })];
}
