import type { Change } from "../../core/change.ts";
import { type Rule, type State, withChanges } from "../../core/rule.ts";
import { needAllItems } from "../../core/rules/checked-set-up.ts";
import type { DueWork, SellingState, SellingTypes } from "./types.ts";

/** A commit in which the campaign is made due goes on with a step of its own work. */
export function dueNow({ now }: State): Change {
  return { type: "campaign", set: { dueAt: now } };
}

/** The timer's command. It is sent until there is no more to do. */
export const wakeCampaign: Rule<object, "more" | "done", SellingTypes> = {
  need(): void {},
  decide: (state) =>
    (state.campaign.dueAt ?? Infinity) > state.now
      ? { changes: [], result: "done" }
      : { changes: [dueNow(state)], result: "more" },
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
      const isLive = [state.campaign, ...decision.changes.map(termsSetBy)].some(
        (terms) => (terms?.status ?? "draft") !== "draft",
      );
      return isLive ? withChanges(decision, [dueNow(state)]) : decision;
    },
  };
}

function termsSetBy(change: Change): { readonly status?: string } | undefined {
  return change.type === "campaign" ? change.set : undefined;
}

/** One step of the first work that is due. It is decided alone, so the rows that it loads are as they stand. */
export function dueWorkOf<Types extends SellingTypes>(
  works: readonly DueWork<Types>[],
): Rule<object, null, Types> {
  const firstDue = (state: State<Types>): DueWork<Types> | undefined =>
    works.find((work) => (work.dueAt(state) ?? Infinity) <= state.now);

  function* steps(state: State<Types>): Generator<Change> {
    yield* firstDue(state)?.run(state) ?? [];
    const times = works.flatMap((work) => work.dueAt(state) ?? []);
    const next = Math.min(...times, nextRoundChange(state));
    yield {
      type: "campaign",
      set: { dueAt: next === Infinity ? null : Math.max(next, state.now) },
    };
  }

  return {
    need(state): void {
      needAllItems(state);
      if (state.itemKeys.peek(state.campaign.id)) firstDue(state)?.need(state);
    },
    decide: (state) => ({ changes: [{ type: "steps", steps: steps(state) }], result: null }),
  };
}

/** The commit at that time moves the gate on, and serves the list from a new round. */
function nextRoundChange({ campaign: { status, rounds }, now }: SellingState): number {
  const times =
    status === "closed" ? [] : rounds.flatMap((round) => [round.opensAt, round.closesAt]);
  return times.find((time) => time > now) ?? Infinity;
}
