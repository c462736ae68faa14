import type { Instant } from "./campaign.ts";
import type { Change } from "./change.ts";
import { CounterSet } from "./counters.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import type { State } from "./rule.ts";

/** The details that caps and single-use passes need. They must be exact, so are counted under the lock. */
export interface Admission {
  readonly action: string;
  readonly userId: string;
  readonly device: string | undefined;
  readonly address: string;
  /** Set if a success uses up the waiting-room pass. The end time also identifies the pass. */
  readonly passEndsAt: Instant | undefined;
}

interface Cap {
  readonly name: string;
  readonly most: number;
}

/** Used passes are kept this long after they end, since a command may still be queued with one. */
const rememberEndedMs = 120_000;

const usedPasses = new CounterSet<readonly Instant[]>("pass:", []);
const capCounts = new CounterSet("cap:", { count: 0 });

function capsOn({ campaign: { caps } }: State, { action, device, address }: Admission): Cap[] {
  return [
    ...(caps?.perDevice ? [{ name: `${action}:device:${device}`, most: caps.perDevice }] : []),
    ...(caps?.perAddress ? [{ name: `${action}:address:${address}`, most: caps.perAddress }] : []),
  ];
}

export function needAdmission(state: State, admission: Admission): void {
  if (admission.passEndsAt !== undefined) usedPasses.need(state, admission.userId);
  for (const { name } of capsOn(state, admission)) capCounts.need(state, name);
}

/** The changes that spend the pass and count towards the caps, or a refusal if either is used up. */
export function admit(state: State, admission: Admission): Change[] | Refusal {
  const spent = spendPass(state, admission);
  if (isRefusal(spent)) return spent;
  const counted = countTowardsCaps(state, admission);
  return isRefusal(counted) ? counted : [...spent, ...counted];
}

function spendPass(state: State, { userId, passEndsAt }: Admission): Change[] | Refusal {
  if (passEndsAt === undefined) return [];
  const used = usedPasses.read(state, userId);
  if (used.includes(passEndsAt))
    return refuse("pass_required", "This pass has been used. Join the waiting room again.");
  const value = [...used.filter((endsAt) => endsAt > state.now - rememberEndedMs), passEndsAt];
  return [usedPasses.save(userId, value)];
}

function countTowardsCaps(state: State, admission: Admission): Change[] | Refusal {
  if (state.campaign.caps?.perDevice && admission.device === undefined)
    return refuse("not_eligible", "Send a device id as `Rushgate-Device`.");
  const changes: Change[] = [];
  for (const { name, most } of capsOn(state, admission)) {
    const count = capCounts.read(state, name).count + 1;
    if (count > most)
      return refuse("limit_reached", "This device or network address has reached its limit.");
    changes.push(capCounts.save(name, { count }));
  }
  return changes;
}
