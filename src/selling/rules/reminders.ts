import type { Campaign, Instant } from "../../core/campaign.ts";
import { type Change, setDetails } from "../../core/change.ts";
import type { TokenContact } from "../../core/contact.ts";
import { type CounterQuery, CounterSet } from "../../core/counters.ts";
import { type Refusal, refuse, refuseField } from "../../core/refusal.ts";
import { type Acceptance, type Rule, withChanges } from "../../core/rule.ts";
import type { DueWork, SellingState, SellingTypes } from "./types.ts";
import { dueNow } from "./wake.ts";

export interface Reminder {
  /** Null while the person has none. */
  readonly since: Instant | null;
  /** The indexes of the rounds. Without rounds, the one opening is 0. */
  readonly rounds: readonly number[];
  readonly contact?: TokenContact | undefined;
  /** The last opening that they were told of. */
  readonly toldOf?: Instant | undefined;
}

export interface ReminderCounts {
  readonly people: number;
  readonly byRound: Readonly<Record<string, number>>;
}

export const noReminders: ReminderCounts = { people: 0, byRound: {} };

export const reminders = new CounterSet<Reminder>("reminder:", { since: null, rounds: [] });

export const reminderLeadMs = 10 * 60_000;
/** As many as mail reaches in that time at its default rate. A larger crowd's reminders begin sooner. */
const peoplePerLead = 6000;
const remindersPerStep = 500;

export function openingsOf({ rounds, opensAt }: Campaign): Instant[] {
  return rounds.length > 0 ? rounds.map((round) => round.opensAt) : [opensAt ?? 0];
}

/** -1 if there is none. */
export function nextRoundOf(campaign: Campaign, now: Instant): number {
  return openingsOf(campaign).findIndex((opensAt) => opensAt > now);
}

export function isRegistered({ registration }: Campaign, { since }: Reminder): boolean {
  return since !== null && since < (registration?.closesAt ?? Infinity);
}

export function needRegistration(state: SellingState, userId: string): void {
  if (state.campaign.registration || state.announced.setsRegistration)
    reminders.need(state, userId);
}

export function refuseUnregistered(state: SellingState, userId: string): Refusal | undefined {
  const { campaign } = state;
  if (!campaign.registration || isRegistered(campaign, reminders.read(state, userId)))
    return undefined;
  const refusal = refuse("not_eligible", "This is only for those who registered in time.");
  return { ...refusal, more: { why: "not_registered" } };
}

interface ReminderRequest {
  readonly userId: string;
  readonly round?: number | undefined;
  readonly contact?: TokenContact | undefined;
}

const need = (state: SellingState, { userId }: ReminderRequest): void =>
  reminders.need(state, userId);

/** For the next opening, unless it names a round. */
export const setReminder: Rule<ReminderRequest, Reminder, SellingTypes> = {
  need,
  decide(state, { userId, round: named, contact }) {
    const { campaign, now } = state;
    if (campaign.status === "draft") return refuse("not_found");
    if (campaign.status === "closed") return refuse("closed");
    const round = named ?? Math.max(nextRoundOf(campaign, now), 0);
    const opensAt = openingsOf(campaign)[round];
    if (opensAt === undefined) return refuseField("round", "is not one of the campaign's");
    const before = reminders.read(state, userId);
    if (before.rounds.includes(round)) return { changes: [], result: before };
    if (opensAt <= now && now >= (campaign.registration?.closesAt ?? 0))
      return refuse("wrong_state", "It has opened already.");
    const rounds = [...before.rounds, round].sort((first, second) => first - second);
    const after = { ...before, since: before.since ?? now, rounds, contact };
    const saved = saveReminder(state, userId, before, after);
    // The others are being told already, and that may have passed this person by.
    const isLate = campaign.details.reminding?.opensAt === opensAt && opensAt > now;
    const told = isLate ? remind(state, userId, after, opensAt) : [];
    const people = (campaign.details.reminders?.byRound[round] ?? 0) + 1;
    const isSooner = people % peoplePerLead === 0;
    return withChanges(saved, isSooner ? [...told, dueNow(state)] : told);
  },
};

/** Without a round it removes them all, and with the last goes the registration. */
export const removeReminder: Rule<ReminderRequest, Reminder, SellingTypes> = {
  need,
  decide(state, { userId, round }) {
    const before = reminders.read(state, userId);
    const rounds = before.rounds.filter((each) => each !== (round ?? each));
    if (rounds.length === before.rounds.length) return { changes: [], result: before };
    const none = { since: null, rounds, toldOf: before.toldOf };
    return saveReminder(state, userId, before, rounds.length > 0 ? { ...before, rounds } : none);
  },
};

function saveReminder(
  { campaign }: SellingState,
  userId: string,
  before: Reminder,
  after: Reminder,
): Acceptance<Reminder> {
  const counts = campaign.details.reminders ?? noReminders;
  const byRound = { ...counts.byRound };
  for (const round of before.rounds) byRound[round] = (byRound[round] ?? 0) - 1;
  for (const round of after.rounds) byRound[round] = (byRound[round] ?? 0) + 1;
  const people = counts.people + Number(after.since !== null) - Number(before.since !== null);
  // An opening that was told of and then moved may be moved back, and this person has yet to hear.
  const { reminding: last } = campaign.details;
  const reminding = last && openingsOf(campaign).includes(last.opensAt) ? last : undefined;
  return {
    changes: [
      reminders.save(userId, after),
      setDetails(campaign, { reminders: { people, byRound }, reminding }),
    ],
    result: after,
  };
}

function remind(
  { now }: SellingState,
  userId: string,
  reminder: Reminder,
  opensAt: Instant,
): Change[] {
  if (reminder.toldOf === opensAt) return [];
  const notice = { type: "reminder", at: now };
  return [
    reminders.save(userId, { ...reminder, toldOf: opensAt }),
    {
      type: "event",
      event: { type: "message", userId, contact: reminder.contact, notice, opensAt },
    },
  ];
}

interface Reminding {
  readonly round: number;
  readonly opensAt: Instant;
  readonly query: CounterQuery;
}

/** The next opening, unless everyone has been told of it. */
function remindingOf({ campaign, now }: SellingState): Reminding | undefined {
  const round = nextRoundOf(campaign, now);
  const opensAt = openingsOf(campaign)[round];
  if (opensAt === undefined || campaign.status !== "published") return undefined;
  const { prefix } = reminders;
  const { reminding } = campaign.details;
  const after = reminding?.opensAt === opensAt ? reminding.after : prefix;
  return after === null
    ? undefined
    : { round, opensAt, query: { prefix, after, limit: remindersPerStep } };
}

export const sendReminders: DueWork = {
  dueAt(state) {
    const reminding = remindingOf(state);
    if (!reminding) return null;
    const people = state.campaign.details.reminders?.byRound[reminding.round] ?? 0;
    return reminding.opensAt - reminderLeadMs * (1 + Math.floor(people / peoplePerLead));
  },

  need(state): void {
    const { query } = remindingOf(state) as Reminding;
    // The page has the rows whole, so they need not be loaded again to be changed.
    for (const counter of state.tables.counterPages.ask(query) ?? [])
      state.counters.set(counter.name, counter);
  },

  *run(state) {
    const { round, opensAt, query } = remindingOf(state) as Reminding;
    const page = state.tables.counterPages.read(query);
    for (const counter of page) {
      const reminder = reminders.valueOf(counter);
      if (reminder.rounds.includes(round))
        yield* remind(state, counter.name.slice(query.prefix.length), reminder, opensAt);
    }
    const after = page[remindersPerStep - 1]?.name ?? null;
    yield setDetails(state.campaign, { reminding: { opensAt, after } });
  },
};
