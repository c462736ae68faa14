import { type Instant, refuseUnlessOpen } from "../../../core/campaign.ts";
import type { ContactRequest } from "../../../core/kept-contacts.ts";
import { countOneMore } from "../../../core/local-day.ts";
import { hashing } from "../../../core/node-hashing.ts";
import type { KeyedRequest } from "../../../core/order.ts";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal.ts";
import type { CrowdRule } from "../../../core/rule.ts";
import { allItems, needAllItems } from "../../../core/rules/checked-set-up.ts";
import { maskName } from "../../../core/text.ts";
import type { DrawState, DrawTypes } from "../types.ts";
import { award } from "./award.ts";
import { chancesLeft, entrants, spendChance } from "./chances.ts";
import { type Days, daysOf, inPool } from "./pool.ts";
import { prizeOf } from "./prize.ts";
import {
  countsAsWin,
  type DrawResult,
  type FrozenTerms,
  isCapped,
  prizeAt,
  rollOf,
} from "./proof.ts";
import { refusals } from "./refusals.ts";
import { frozenTermsOf, publicationOf } from "./terms.ts";
import { winnablePrizes } from "./winnable.ts";

export interface Draw extends KeyedRequest, DrawResult {
  readonly campaignId: string;
  readonly position: number;
  /** Whether it spent a granted chance, and not one that everybody gets. */
  readonly wasGranted: boolean;
  readonly orderNo: string | null;
  /** The chances left just after this draw. */
  readonly chancesLeft: number | null;
  readonly at: Instant;
}

/** Spends a chance, rolls, and takes the prize, all or none. */
export const makeDraw: CrowdRule<
  ContactRequest & { readonly name?: string | undefined },
  Draw,
  DrawTypes
> = {
  // A blocked user is told so, since a faked loss would cheat someone who was blocked by mistake.
  access: { action: "draw", pass: "shown", silentBlock: "blocked" },
  stockNeeded: () => [],

  need(state, input): void {
    state.tables.draws.need(input);
    entrants.need(state, input.userId);
    needAllItems(state);
  },

  recall: (state, input) => state.tables.draws.recall(input),

  decide(state, { userId, key, digest, name, contact }) {
    const { campaign, now } = state;
    const shut = refuseUnlessOpen(campaign, now);
    const publication = publicationOf(campaign);
    if (shut || !publication) return shut ?? refuse("not_found");
    const before = entrants.read(state, userId);
    if (chancesLeft(campaign, before, now) === 0) return refusals.no_chances;
    const [items, days] = [allItems(state), daysOf(campaign, now)];
    const terms = frozenTermsOf(campaign, items);
    const empty = refuseEmptyPool(state, terms, days);
    if (empty) return empty;

    const spent = spendChance(campaign, before, now);
    const roll = rollOf(hashing, publication.seed, userId, spent.draws);
    const rolled = prizeAt(terms.prizes, roll);
    const isThere = (prize: string | null): boolean =>
      prize !== null && inPool(state.items.get(prize), days) > 0;
    const isGone = rolled !== null && !isThere(rolled);
    const downgrade = isCapped(terms, rolled, before.wins)
      ? "cap_reached"
      : isGone
        ? "prize_gone"
        : null;
    const consolation = isThere(terms.consolation) ? terms.consolation : null;
    const prize = downgrade ? consolation : rolled;

    const position = campaign.version + 1;
    const item = prize === null ? undefined : state.items.get(prize);
    const won =
      item &&
      award(
        state,
        item,
        { userId, key: `draw-${position}`, digest, buyerName: name, contact },
        { isGift: false, maskedName: maskName(name) },
        {
          drawn: prizeOf(item).drawn + 1,
          wonToday: countOneMore(days.today, prizeOf(item).wonToday),
        },
      );
    if (won && isRefusal(won)) return won;
    const after = { ...spent, wins: spent.wins + Number(countsAsWin(terms, prize)) };
    const draw: Draw = {
      campaignId: campaign.id,
      position,
      userId,
      key,
      digest,
      number: after.draws,
      roll,
      rolled,
      prize,
      downgrade,
      wasGranted: after.granted < before.granted,
      orderNo: won?.result.no ?? null,
      chancesLeft: chancesLeft(campaign, after, now),
      at: now,
    };
    return {
      changes: [
        state.tables.draws.save(draw),
        entrants.save(userId, after),
        ...(won?.changes ?? []),
      ],
      result: draw,
    };
  },
};

function refuseEmptyPool(
  { items }: DrawState,
  terms: FrozenTerms,
  days: Days,
): Refusal | undefined {
  const reachable = winnablePrizes(terms).map(({ item }) => items.get(item));
  if (reachable.some((item) => inPool(item, days) > 0)) return undefined;
  if (reachable.some(({ available }) => available > 0))
    return refuse("sold_out", "Today's prizes have all been won. More are released tomorrow.");
  return reachable.some(({ held }) => held > 0)
    ? refuse("all_held", "Every prize has been won. Unclaimed ones may come back.")
    : refuse("sold_out", "Every prize has been won.");
}
