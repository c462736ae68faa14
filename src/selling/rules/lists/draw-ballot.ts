import { type Change, setDetails } from "../../../core/change.ts";
import { lanes } from "../../../core/job.ts";
import { hashing } from "../../../core/node-hashing.ts";
import { sum } from "../../../core/pricing/arithmetic.ts";
import { refuse } from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import { allItems } from "../../../core/rules/checked-set-up.ts";
import type { BallotTerms } from "../../../core/selling-terms.ts";
import type { DueWork, EntryQuery, SellingState, SellingTypes } from "../types.ts";
import { dueNow } from "../wake.ts";
import { type Ballot, drawTimeOf, frontOf, isInDraw } from "./ballot.ts";
import { addToDigest, ballotRank, ballotRanks, timeOfRound } from "./ballot-proof.ts";
import { type EntryHead, isListOver, quantityOf } from "./entry.ts";
import { tell } from "./leave-list.ts";

const entriesPerStep = 1000;
/** A front has about this many entries, and two for each unit. */
const leastInFront = 2000;

function nextPage({ campaign }: SellingState): EntryQuery {
  return { after: campaign.details.ballot?.after ?? 0, limit: entriesPerStep };
}

/** The draw goes through the entries three times: to seal them, to rank them, and to tell those not drawn. */
export const drawBallot: DueWork = {
  dueAt({ campaign: { status, ballot: terms, details } }) {
    const phase = details.ballot?.phase ?? "done";
    const isIdle = status === "paused" || phase === "beacon" || phase === "done";
    return terms && !isIdle ? drawTimeOf(terms) : null;
  },

  need(state): void {
    state.tables.entryPages.ask(nextPage(state));
  },

  *run(state) {
    const { campaign } = state;
    const [terms, before] = [campaign.ballot as BallotTerms, campaign.details.ballot as Ballot];
    const page = state.tables.entryPages.read(nextPage(state));
    const isLast = page.length < entriesPerStep;
    const moved = { ...before, after: isLast ? 0 : (page.at(-1) as EntryHead).position };
    const entries = page.filter(({ list }) => list === "ballot");
    const step = before.phase === "telling" ? tellOthers : before.phase === "ranking" ? rank : seal;
    const ballot = yield* step(state, moved, { terms, entries, isLast });
    yield setDetails(campaign, { ballot });
  },
};

interface Page {
  readonly terms: BallotTerms;
  readonly entries: readonly EntryHead[];
  readonly isLast: boolean;
}

type Step = Generator<Change, Ballot>;

function* seal({ campaign, now }: SellingState, ballot: Ballot, page: Page): Step {
  let { digest, count } = ballot;
  for (const { id, item, shape } of page.entries.filter((entry) => isInDraw(page.terms, entry))) {
    digest = addToDigest(hashing, digest, { id, item, quantity: quantityOf(shape) });
    count += 1;
  }
  if (!page.isLast) return { ...ballot, digest, count, phase: "sealing" };
  const { round } = ballot;
  if (round !== null) {
    const job = { lane: lanes.beacon, subject: campaign.id, payload: { round } };
    yield { type: "job", job: { ...job, dueAt: Math.max(timeOfRound(round), now) } };
  }
  return { ...ballot, digest, count, sealedAt: now, phase: round === null ? "ranking" : "beacon" };
}

function chooseFronts(state: SellingState): Ballot["fronts"] {
  return allItems(state).flatMap(({ key, available, waiting = {} }) => {
    const share = (leastInFront + 2 * available) / sum(Object.values(waiting));
    return share < 1 ? [[key, Math.floor(share * ballotRanks)] as const] : [];
  });
}

function* enqueue(
  { tables }: SellingState,
  ballot: Ballot,
  entries: readonly EntryHead[],
  part: "front" | "rest",
): Generator<Change> {
  for (const { id, item, shape, status } of entries) {
    if (status !== "waiting") continue;
    const rank = ballotRank(hashing, ballot, id);
    if (part === (rank < frontOf(ballot, item) ? "front" : "rest"))
      yield tables.queue.join({ id, item, shape, rank });
  }
}

function* rank(state: SellingState, before: Ballot, { entries, isLast }: Page): Step {
  const ballot = { ...before, fronts: before.fronts ?? chooseFronts(state) };
  yield* enqueue(state, ballot, entries, "front");
  if (!isLast) return ballot;
  yield { type: "campaign", set: { drawnAt: state.now } };
  yield { type: "event", event: { type: "record", name: "ballot.drawn", record: {} } };
  return { ...ballot, phase: "telling" };
}

/** Offers come before this, and have their own notice. */
function* tellOthers(state: SellingState, ballot: Ballot, { entries, isLast }: Page): Step {
  const isOver = isListOver(state.campaign, state.goods, state.now);
  yield* enqueue(state, ballot, entries, "rest");
  for (const entry of entries) {
    if (entry.status === "waiting") yield tell(state, entry, isOver ? "entry_ended" : "not_drawn");
    else if (entry.reason === "excluded") yield tell(state, entry, "entry_ended");
  }
  return isLast ? { ...ballot, phase: "done", fronts: undefined, spent: undefined } : ballot;
}

/** Its sender has verified the signature. */
export const recordBeacon: Rule<{ readonly signature: string }, null, SellingTypes> = {
  need(): void {},
  decide(state, { signature }) {
    const { campaign } = state;
    const { ballot } = campaign.details;
    if (ballot?.phase !== "beacon") return refuse("wrong_state", "The ballot awaits no beacon.");
    return {
      changes: [
        setDetails(campaign, { ballot: { ...ballot, signature, phase: "ranking" } }),
        dueNow(state),
      ],
      result: null,
    };
  },
};
