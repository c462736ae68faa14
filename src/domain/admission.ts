import type { Instant } from "./campaign.ts";
import type { Change } from "./change.ts";
import type { CrowdAction } from "./fairness.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { State } from "./rule.ts";

/** What must be counted exactly about how a command came in, and so is counted under the lock. */
export interface Admission {
  readonly action: CrowdAction;
  readonly userId: string;
  readonly device: string | undefined;
  readonly address: string;
  /** Of a pass that a success uses up. A person's later pass always ends later. */
  readonly passEndsAt: Instant | undefined;
}

interface Cap {
  readonly name: string;
  readonly most: number;
}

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
  const numberAt = (name: string): number =>
    (state.standings.find(name)?.value as { number: number } | undefined)?.number ?? 0;
  const save = (name: string, number: number): Change => ({
    type: "standing",
    standing: { name, value: { number } },
  });
  const { passEndsAt, device } = admission;
  if (passEndsAt !== undefined && passEndsAt <= numberAt(passName(admission)))
    return refuse("pass_required", "This pass has been used. Join the waiting room again.");
  if (state.campaign.caps?.perDevice && device === undefined)
    return refuse("not_eligible", "Send a device id as `Rushgate-Device`.");
  const caps = capsOn(state, admission);
  if (caps.some(({ name, most }) => numberAt(name) >= most))
    return refuse("limit_reached", "This device or network address has reached its limit.");
  return [
    ...(passEndsAt === undefined ? [] : [save(passName(admission), passEndsAt)]),
    ...caps.map(({ name }) => save(name, numberAt(name) + 1)),
  ];
}
