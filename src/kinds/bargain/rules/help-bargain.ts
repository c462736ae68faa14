import type { Change } from "../../../core/change.ts";
import { CounterSet } from "../../../core/counters.ts";
import { keptContactOf } from "../../../core/kept-contacts.ts";
import { exceeds } from "../../../core/limits.ts";
import { countOneMore, type DailyCount, localDay } from "../../../core/local-day.ts";
import type { KeyedRequest } from "../../../core/order.ts";
import { pairKey } from "../../../core/pair-key.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import type { CrowdRule } from "../../../core/rule.ts";
import { maskName } from "../../../core/text.ts";
import type { BargainState, BargainTypes } from "../types.ts";
import { type Bargain, type Help, saveBargain } from "./bargain.ts";
import { needBargain, noSuchBargain, orderAtPrice, refuseUnlessLive } from "./bargain-order.ts";
import { nextCut } from "./cuts.ts";
import { refusals } from "./refusals.ts";
import { bargainTermsOf } from "./terms.ts";

interface HelpBargain extends KeyedRequest {
  readonly bargainId: string;
  readonly isVoid?: boolean;
  readonly name?: string | undefined;
}

const helpers = new CounterSet<DailyCount>("helper:", { day: 0, count: 0 });

export const helpBargain: CrowdRule<HelpBargain, Help, BargainTypes> = {
  access: { action: "help", pass: "none", silentBlock: "void" },
  stockNeeded: () => [],

  need(state, input): void {
    state.tables.helps.need(input);
    state.tables.helps.want(pairKey(input.bargainId, input.userId));
    if (bargainTermsOf(state.campaign).helpsPerDay !== null) helpers.need(state, input.userId);
    needBargain(state, input.bargainId);
  },

  recall: (state, input) => state.tables.helps.recall(input),

  decide(state, { bargainId, userId, key, digest, name, isVoid = false }) {
    const { campaign, now, random } = state;
    const before = state.tables.bargains.find(bargainId);
    if (!before) return noSuchBargain;
    if (before.userId === userId) return refuse("forbidden", "You cannot help your own bargain.");
    if (state.tables.helps.find(pairKey(bargainId, userId))) return refusals.already_helped;
    const counted = refuseForOwner(state, before) ?? countHelp(state, userId);
    if (isRefusal(counted)) return counted;

    const cut = nextCut(before, before.price, before.cutsMade, random);
    const after = { ...before, price: before.price - cut, cutsMade: before.cutsMade + 1 };
    const save = after.cutsMade === after.cuts ? win : saveBargain;
    const saved = isVoid ? [] : save(state, after);
    if (isRefusal(saved)) return saved;
    const help: Help = {
      bargainId,
      campaignId: campaign.id,
      position: campaign.version + 1,
      number: after.cutsMade,
      userId,
      key,
      digest,
      cut,
      isVoid,
      maskedName: maskName(name),
      at: now,
    };
    return { changes: [state.tables.helps.save(help), ...saved, ...counted], result: help };
  },
};

/** A help can be refused for the owner's limit, and the helper must not mistake it for their own. */
function refuseForOwner(state: BargainState, bargain: Bargain): Refusal | undefined {
  const refusal = refuseUnlessLive(state, bargain);
  return refusal?.code === "limit_reached"
    ? refuse("wrong_state", "The bargain's owner already has as many as one person may.")
    : refusal;
}

function countHelp(state: BargainState, userId: string): Change[] | Refusal {
  const { campaign, now } = state;
  const { helpsPerDay } = bargainTermsOf(campaign);
  if (helpsPerDay === null) return [];
  const value = countOneMore(localDay(now, campaign.timeZone), helpers.read(state, userId));
  return exceeds(value.count, helpsPerDay)
    ? refuse("limit_reached", "You have used today's helps.")
    : [helpers.save(userId, value)];
}

/** The last cut and the hold are one decision, so nobody reaches the floor and finds nothing. */
function win(state: BargainState, bargain: Bargain): Change[] | Refusal {
  const { paymentSeconds } = bargainTermsOf(state.campaign);
  const contact = keptContactOf(state, bargain.userId);
  const held = orderAtPrice(state, bargain, "won", paymentSeconds, contact);
  return isRefusal(held)
    ? held
    : [
        ...held.changes,
        ...saveBargain(state, { ...bargain, status: "won", orderNo: held.result.no }),
      ];
}
