import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import type { Campaign, Instant } from "../core/campaign.ts";
import { CampaignState } from "../core/campaign-state.ts";
import { type Answer, type Command, needForCommand, runCommand } from "../core/command.ts";
import type { NewJob } from "../core/job.ts";
import type { Kinds } from "../core/kinds.ts";
import type { Order } from "../core/order.ts";
import { refuse } from "../core/refusal.ts";
import { uptimeMs } from "../runtime/threads.ts";
import { lockCampaign } from "../store/campaigns.ts";
import { type KindStorage, type KindStore, tablesOf } from "../store/kind-table.ts";
import { loadWanted } from "../store/load-state.ts";
import { logOperatorActions, type OperatorAction } from "../store/operator-log.ts";
import { addJobs } from "../store/outbox.ts";
import type { Session } from "../store/session.ts";
import { isOutage } from "../store/store-error.ts";
import { writeChanges } from "../store/write-state.ts";
import { type CommitSummary, summariseCommit } from "./commit-summary.ts";
import { busy, isSuccess, type Outcome } from "./outcome.ts";

export const maxBatchSize = 500;
/** Small enough that the writer begins on the first requests of a turn while the rest are being read. */
export const maxGroupSize = 50;

export interface LoggedCommand extends Command {
  /** An operator's command is logged in the commit that carries it out. */
  readonly operatorAction?: OperatorAction | undefined;
  /** Its result is an order, which is wanted as the text of its answer. That spares the HTTP thread. */
  readonly isRendered?: true | undefined;
  /** A deadline by `uptimeMs`, which clock changes cannot move. Only valid on this node. */
  readonly givesUpAt?: number;
}

export interface BatchMeasure {
  readonly size: number;
  readonly seconds: number;
  readonly isCommitted: boolean;
}

/** Holds one number: when the lease ends, by `uptimeMs`. It is in shared memory, so that another thread can renew it. */
type Lease = Float64Array;

export interface Batch {
  readonly campaignId: string;
  readonly commands: readonly LoggedCommand[];
  /** Whether every command has an idempotency key, and so can safely be decided again. */
  readonly isKeyed: boolean;
  /** If it is over once the lock is held, another worker may have decided these. */
  readonly lease?: Lease;
}

/** Turns a batch's events into outbox jobs. It runs under the lock, beside the batch's writes, so it calls only the database. */
export type Subscriber = (session: Session, state: CampaignState) => Promise<NewJob[]>;

export interface WriterListener {
  /** Runs after each commit and before its answers are given. It must not throw. */
  committed(summary: CommitSummary): Promise<void> | void;
  measured(measure: BatchMeasure): void;
}

export interface BatchContext extends KindStore {
  readonly subscribers: readonly Subscriber[];
  readonly listener: WriterListener;
  readonly renderOrder: (order: Order) => string;
  readonly log: Logger;
}

/** Decides the commands in one transaction, in order. Never rejects: failures are outcomes. */
export async function runBatch(context: BatchContext, batch: Batch): Promise<Outcome[]> {
  const { campaignId, commands } = batch;
  const startedAt = performance.now();
  const measure = (isCommitted: boolean): void =>
    context.listener.measured({
      size: commands.length,
      seconds: (performance.now() - startedAt) / 1000,
      isCommitted,
    });
  try {
    const outcomes = await commitBatch(context, batch);
    measure(true);
    return outcomes;
  } catch (error) {
    measure(false);
    const [{ type, requestId } = {}] = commands;
    if (isOutage(error)) {
      context.log.warn(
        { campaignId, requestId, reason: error.message },
        "a batch could not be committed",
      );
      return error.fault === "unknown_commit" ? resolveByKey(context, batch) : every(batch, busy);
    }
    if (commands.length === 1) {
      context.log.error({ campaignId, requestId, type, err: error }, "a command failed");
      return ["broken"];
    }
    // One command is at fault. Halving finds it, and the others go through.
    const middle = commands.length >> 1;
    return [
      ...(await runBatch(context, { ...batch, commands: commands.slice(0, middle) })),
      ...(await runBatch(context, { ...batch, commands: commands.slice(middle) })),
    ];
  }
}

/** Runs the batch again after an unknown commit. If it did commit, the keys return the stored results. */
async function resolveByKey(context: BatchContext, batch: Batch): Promise<Outcome[]> {
  const unknown = every(batch, "undecided");
  if (!batch.isKeyed) return unknown;
  // A commit that fails twice running is a failing store, such as a full disk, not a lost reply.
  return commitBatch(context, batch).catch((error: unknown) =>
    isOutage(error) && error.fault === "unknown_commit" ? every(batch, busy) : unknown,
  );
}

async function commitBatch(context: BatchContext, batch: Batch): Promise<Outcome[]> {
  const { store, kinds, subscribers, listener } = context;
  const { outcomes, steps = [] } = await store.transaction<{
    outcomes: Outcome[];
    steps?: CampaignState[];
  }>(async (session) => {
    const locked = await lockCampaign(session, batch.campaignId);
    if (!locked) return { outcomes: every(batch, { refusal: refuse("not_found") }) };
    if (batch.lease?.some((end) => end <= uptimeMs()))
      return { outcomes: every(batch, "undecided") };
    return decideAndWake(session, { kinds, subscribers }, locked, batch.commands);
  });
  const state = steps.at(-1);
  if (!state) return outcomes;
  for (const [table, rows] of tablesOf(kinds.of(state.campaign), state))
    table.afterCommit?.(store, rows, state.campaign);
  const requestIds = steps.flatMap(({ changedBy }) => [...changedBy]);
  if (requestIds.length > 0) {
    const { id: campaignId, version } = state.campaign;
    context.log.info({ campaignId, version, requestIds }, "committed");
  }
  const told = listener.committed(summariseCommit(kinds.of(state.campaign), steps));
  const answers = outcomes.map((outcome, index) =>
    batch.commands[index]?.isRendered && isSuccess(outcome)
      ? { ...outcome, result: context.renderOrder(outcome.result as Order) }
      : outcome,
  );
  await told;
  return answers;
}

/** For a command outside any engine, in the caller's transaction. Running nodes learn of it from the campaign's version. */
export async function decideAlone(
  session: Session,
  kinds: Kinds<KindStorage>,
  campaignId: string,
  command: LoggedCommand,
): Promise<Answer> {
  const locked = await lockCampaign(session, campaignId);
  if (!locked) return { refusal: refuse("not_found") };
  const { outcomes } = await decideAndWrite(session, { kinds, subscribers: [] }, locked, [command]);
  return outcomes[0] as Answer;
}

const dueWork: Command = { type: "doDueWork", input: {} };

/**
 * If the commands make the campaign due, its own work begins in the same commit. That is a step of its
 * own, which loads after their changes are written.
 */
async function decideAndWake(
  session: Session,
  context: Pick<BatchContext, "kinds" | "subscribers">,
  locked: Locked,
  commands: readonly LoggedCommand[],
): Promise<{ steps: CampaignState[]; outcomes: Answer[] }> {
  const { state, outcomes } = await decideAndWrite(session, context, locked, commands);
  const { campaign, now } = state;
  if (campaign.dueAt !== now) return { steps: [state], outcomes };
  const woken = await decideAndWrite(session, context, { campaign, now }, [dueWork], state);
  return { steps: [state, woken.state], outcomes };
}

interface Locked {
  readonly campaign: Campaign;
  readonly now: Instant;
}

/** The caller holds the campaign's lock. */
async function decideAndWrite(
  session: Session,
  { kinds, subscribers }: Pick<BatchContext, "kinds" | "subscribers">,
  { campaign, now }: Locked,
  commands: readonly LoggedCommand[],
  earlier?: CampaignState,
): Promise<{ state: CampaignState; outcomes: Answer[] }> {
  const kind = kinds.of(campaign);
  const state = new CampaignState(kind, campaign, now, randomInt);
  for (const [name, table] of Object.entries(earlier ? kind.tables : {}))
    table.carryOver?.(earlier?.tables[name] as object, state.tables[name] as object, campaign);
  do {
    for (const command of commands) needForCommand(state, command);
  } while (await loadWanted(session, kind, state));
  const operatorActions: OperatorAction[] = [];
  const uptime = uptimeMs();
  const outcomes = commands.map((command) => {
    const { version } = state.campaign;
    const isLate = command.givesUpAt !== undefined && uptime >= command.givesUpAt;
    const answer = runCommand(state, isLate ? { ...command, deadline: 0 } : command);
    if (command.operatorAction && state.campaign.version > version)
      operatorActions.push(withRefusal(command.operatorAction, answer));
    return answer;
  });
  await session.together(
    () => writeChanges(session, kind, state),
    () => logOperatorActions(session, now, operatorActions),
    ...(state.events.length > 0 ? subscribers : []).map(
      (subscriber) => async () => addJobs(session, now, await subscriber(session, state)),
    ),
  );
  return { state, outcomes };
}

/** A refusal that is recorded, as a confirmation's is, must not read as a success in the log. */
function withRefusal(operatorAction: OperatorAction, answer: Answer): OperatorAction {
  return "refusal" in answer
    ? { ...operatorAction, details: { ...operatorAction.details, refused: answer.refusal.code } }
    : operatorAction;
}

function every({ commands }: Batch, outcome: Outcome): Outcome[] {
  return commands.map(() => outcome);
}
