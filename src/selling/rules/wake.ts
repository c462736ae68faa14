import { type Rule, withChanges } from "../../core/rule.ts";
import type { SellingTypes } from "./types.ts";

/** The campaign's own work. Its commit also moves the gate on to the next round. */
export const wakeCampaign: Rule<object, "more" | "done", SellingTypes> = {
  need(): void {},
  decide({ campaign, now }) {
    if (campaign.dueAt === null || campaign.dueAt > now) return { changes: [], result: "done" };
    const times =
      campaign.status === "closed"
        ? []
        : campaign.rounds.flatMap(({ opensAt, closesAt }) => [opensAt, closesAt]);
    const dueAt = times.find((time) => time > now) ?? null;
    return { changes: [{ type: "campaign", set: { dueAt } }], result: "done" };
  },
};

/** After a change of terms or status, the campaign works out afresh when it is next due. */
export function thenWaking<Input, Result, Types extends SellingTypes>(
  rule: Rule<Input, Result, Types>,
): Rule<Input, Result, Types> {
  return {
    need: rule.need,
    decide(state, input) {
      const decision = rule.decide(state, input);
      if (!("result" in decision)) return decision;
      const campaign = { ...state.campaign };
      for (const change of decision.changes)
        if (change.type === "campaign") Object.assign(campaign, change.set);
      const hasWork = campaign.status !== "draft" && campaign.rounds.length > 0;
      return hasWork
        ? withChanges(decision, [{ type: "campaign", set: { dueAt: state.now } }])
        : decision;
    },
  };
}
