import type { Instant } from "../../../core/campaign.ts";
import { type Change, setDetails } from "../../../core/change.ts";
import { newSeed } from "../../../core/hashing.ts";
import { hashing } from "../../../core/node-hashing.ts";
import { refuse } from "../../../core/refusal.ts";
import { type Rule, type RuleLike, withChanges } from "../../../core/rule.ts";
import { basicRules } from "../../../core/rules/basic-rules.ts";
import { withEdit } from "../../../core/rules/campaign-rules.ts";
import { allItems, needAllItems } from "../../../core/rules/checked-set-up.ts";
import type { DrawState, DrawTypes } from "../types.ts";
import { refuseFrozen, setUpRules } from "./prize-rules.ts";
import { commitmentTo } from "./proof.ts";
import { drawTermsOf, frozenTermsOf, type Publication } from "./terms.ts";

export const setStatus: RuleLike<typeof basicRules.setStatus, DrawTypes> = {
  need: needAllItems,
  decide(state, input) {
    const { campaign, now } = state;
    const decision = basicRules.setStatus.decide(state, input);
    if (campaign.status !== "draft" || !("result" in decision)) return decision;
    const items = allItems(state);
    if (items.length === 0) return refuse("wrong_state", "A draw needs a prize.");
    const seed = newSeed(state.random);
    const commitment = commitmentTo(hashing, seed, frozenTermsOf(campaign, items));
    const publication: Publication = { seed, commitment, at: now };
    return withChanges(decision, [
      setDetails(campaign, { publication }),
      ...closeAt(state, campaign.closesAt),
    ]);
  },
};

export const editCampaign: RuleLike<typeof basicRules.editCampaign, DrawTypes> = {
  need: setUpRules.editCampaign.need,
  decide(state, edit) {
    const { campaign } = state;
    const decision = setUpRules.editCampaign.decide(state, edit);
    if (campaign.status === "draft") return decision;
    const edited = withEdit(campaign, edit);
    const [was, is] = [drawTermsOf(campaign), drawTermsOf(edited)];
    if (was.consolation !== is.consolation) return refuseFrozen("The consolation prize");
    if (was.maxWinsPerUser !== is.maxWinsPerUser) return refuseFrozen("The cap on wins");
    if (campaign.timeZone !== edited.timeZone) return refuseFrozen("The time zone");
    const hasOpened = (campaign.opensAt ?? 0) <= state.now;
    if (hasOpened && edited.opensAt !== campaign.opensAt)
      return refuse("wrong_state", "The draw has opened, and its daily releases count from then.");
    return withChanges(decision, closeAt(state, edited.closesAt));
  },
};

/** Closes the draw at its closing time, which reveals the seed. */
export const wakeItem: Rule<{ readonly key: string }, null, DrawTypes> = {
  need: needAllItems,
  decide(state) {
    const { closesAt } = state.campaign;
    if (closesAt === null || closesAt > state.now)
      return refuse("wrong_state", "The draw is not due.");
    return {
      changes: [{ type: "campaign", set: { status: "closed" } }, ...closeAt(state, null)],
      result: null,
    };
  },
};

/** Timers are on items, so the first prize carries the draw's. */
function closeAt(state: DrawState, dueAt: Instant | null): Change[] {
  return allItems(state)
    .slice(0, 1)
    .map(({ key }) => ({ type: "editItem", key, terms: { dueAt } }));
}
