import { type CrowdAction, type KindName, kinds, say } from "../campaigns/kinds.ts";
import { nameOf } from "../messages/translate.ts";

export type ChallengedAction = CrowdAction | "join";
export type LimitedAction = CrowdAction | "read";

export function challengedIn(kind: KindName): ChallengedAction[] {
  return [...kinds[kind].actions, "join"];
}

export function limitedIn(kind: KindName): LimitedAction[] {
  return [...kinds[kind].actions, "read"];
}

export function actionName(action: string, kind: KindName | undefined): string {
  return kind && action === "order"
    ? say({ kind }, "crowdAction.order")
    : nameOf("crowdAction", action);
}
