import type { challengedActions, limitedActions } from "../../../src/core/fairness.ts";
import { type KindName, kinds } from "../campaigns/kinds.ts";
import { nameOf } from "../messages/translate.ts";

export type ChallengedAction = (typeof challengedActions)[number];
export type LimitedAction = (typeof limitedActions)[number];

export function challengedIn(kind: KindName): ChallengedAction[] {
  return [...kinds[kind].actions, "join"];
}

export function limitedIn(kind: KindName): LimitedAction[] {
  return [...kinds[kind].actions, "read"];
}

/** On a board, an order is a grab. */
export function actionName(action: string, kind: KindName | undefined): string {
  return nameOf("crowdAction", action === "order" && kind === "tasks" ? "grab" : action);
}
