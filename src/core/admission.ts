import type { Instant } from "./campaign.ts";
import type { Change } from "./change.ts";
import type { CrowdAction } from "./fairness.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import type { State } from "./rule.ts";

/** What must be counted exactly about how a command came in, and so is counted under the lock. */
export interface Admission {
  readonly action: CrowdAction;
  readonly userId: string;
  readonly device: string | undefined;
  readonly address: string;
  /** Of a pass that a success uses up. It tells a person's passes apart. */
  readonly passEndsAt: Instant | undefined;
}

interface Cap {
  readonly name: string;
  readonly most: number;
}

/** A command can wait in its lane after its pass has ended. */
const rememberEndedMs = 120_000;

const passName = ({ userId }: Admission): string => `pass:${userId}`;

function capsOn({ campaign: { caps } }: State, { action, device, address }: Admission): Cap[] {
  return [
    ...(caps?.perDevice ? [{ name: `cap:${action}:device:${device}`, most: caps.perDevice }] : []),
    ...(caps?.perAddress
      ? [{ name: `cap:${action}:address:${address}`, most: caps.perAddress }]
      : []),
  ];
}

export function needAdmission(state: State, admission: Admission): void {
  if (admission.passEndsAt !== undefined) state.standings.want(passName(admission));
  for (const { name } of capsOn(state, admission)) state.standings.want(name);
}

/** What a success must also record, or why there can be none. */
export function admit(state: State, admission: Admission): Change[] | Refusal {
  const spent = spendPass(state, admission);
  if (isRefusal(spent)) return spent;
  const counted = countTowardsCaps(state, admission);
  return isRefusal(counted) ? counted : [...spent, ...counted];
}

function spendPass({ standings, now }: State, admission: Admission): Change[] | Refusal {
  const { passEndsAt } = admission;
  if (passEndsAt === undefined) return [];
  const name = passName(admission);
  const used = (standings.find(name)?.value as Instant[] | undefined) ?? [];
  if (used.includes(passEndsAt))
    return refuse("pass_required", "This pass has been used. Join the waiting room again.");
  const value = [...used.filter((endsAt) => endsAt > now - rememberEndedMs), passEndsAt];
  return [{ type: "standing", standing: { name, value } }];
}

function countTowardsCaps(state: State, admission: Admission): Change[] | Refusal {
  if (state.campaign.caps?.perDevice && admission.device === undefined)
    return refuse("not_eligible", "Send a device id as `Rushgate-Device`.");
  const changes: Change[] = [];
  for (const { name, most } of capsOn(state, admission)) {
    const count =
      ((state.standings.find(name)?.value as { count: number } | undefined)?.count ?? 0) + 1;
    if (count > most)
      return refuse("limit_reached", "This device or network address has reached its limit.");
    changes.push({ type: "standing", standing: { name, value: { count } } });
  }
  return changes;
}
