// Some orders are made later, by a timer, a friend or an operator, when their owner's token is not at hand.

import type { TokenContact } from "./contact.ts";
import { CounterSet } from "./counters.ts";
import type { KindTypes } from "./kind-types.ts";
import type { KeyedRequest } from "./order.ts";
import { type CrowdRule, type State, withChanges } from "./rule.ts";

export interface ContactRequest extends KeyedRequest {
  readonly contact?: TokenContact | undefined;
}

const kept = new CounterSet<{ readonly contact?: TokenContact }>("contact:", {});

export function needKeptContact(state: State, userId: string): void {
  kept.need(state, userId);
}

/** The latest that the person brought to this campaign. */
export function keptContactOf(state: State, userId: string): TokenContact | undefined {
  return kept.read(state, userId).contact;
}

/** A success keeps its sender's contact. A request that has none loads and writes nothing more. */
export function keepingContact<Input extends ContactRequest, Result, Types extends KindTypes>(
  rule: CrowdRule<Input, Result, Types>,
): CrowdRule<Input, Result, Types> {
  return {
    ...rule,
    need(state, input): void {
      rule.need(state, input);
      if (input.contact) kept.need(state, input.userId);
    },
    decide(state, input) {
      const decision = rule.decide(state, input);
      const { userId, contact } = input;
      if (!contact || !("result" in decision)) return decision;
      const isKept = JSON.stringify(keptContactOf(state, userId)) === JSON.stringify(contact);
      return isKept ? decision : withChanges(decision, [kept.save(userId, { contact })]);
    },
  };
}
