import type { Logger } from "pino";
import { type Campaign, type Instant, refuseUnlessOpen } from "../../core/campaign.ts";
import type { NewJob } from "../../core/job.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import { findAudit, listDueAudits, lockAudit, updateAudit } from "../../store/audits.ts";
import { findCampaign } from "../../store/campaigns.ts";
import type { OperatorAction } from "../../store/operator-log.ts";
import { addJobs } from "../../store/outbox.ts";
import { pauseActions } from "../../store/pauses.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import { isOutage } from "../../store/store-error.ts";
import type { AuditRow } from "../../store/tables.ts";
import type { Engine } from "../engine.ts";
import { isSuccess, refusalOf } from "../outcome.ts";
import { type AuditReport, auditCampaign, unfinishedAudit } from "./audit.ts";
import { isAboutStock } from "./findings.ts";

/** Gives the jobs that tell the outside world. */
export type AnnounceFailure = (
  session: Session,
  campaignId: string,
  failure: { readonly type: "mismatch" | "unfinished"; readonly problems: readonly string[] },
  now: Instant,
) => Promise<NewJob[]>;

const duePerRound = 100;
/** A day, at the default interval. */
const idleIntervals = 288;
/** If a worker dies in an audit, another begins it after this long. */
const leaseMs = 120_000;
/** However large a campaign, auditing it takes at most a fifth of one worker's time. */
const restPerMs = 4;
const problemsInPause = 10;

/**
 * Audits campaigns on a schedule and at their close. Whatever is wrong raises an alert, and each new
 * mismatch in the stock records also pauses the campaign.
 */
export class Auditor {
  readonly #engine: Engine;
  readonly #log: Logger;
  readonly #announce: AnnounceFailure;

  constructor(engine: Engine, announce: AnnounceFailure, log: Logger) {
    this.#announce = announce;
    this.#engine = engine;
    this.#log = log;
  }

  async runDue(intervalMs: number, signal: AbortSignal): Promise<void> {
    const { store, clock } = this.#engine;
    const now = clock.now();
    const schedule = {
      now,
      changedBefore: now - intervalMs,
      idleBefore: now - intervalMs * idleIntervals,
    };
    for (const id of await store.read((session) => listDueAudits(session, schedule, duePerRound))) {
      if (signal.aborted) return;
      const isOurs = await this.#take(id, now);
      if (isOurs) await this.#audit(id, intervalMs, signal);
    }
  }

  async onRequest(campaign: Campaign): Promise<AuditReport | undefined> {
    const { store } = this.#engine;
    const report = await auditCampaign(this.#engine, campaign.id);
    if (report && (await recordManualAudit(store, campaign, report)) && report.ok)
      await this.#engine.reloadGate(campaign.id);
    return report;
  }

  /** False if another worker has taken this one since it was found due. */
  #take(id: string, dueAt: Instant): Promise<boolean> {
    return this.#engine.store.sideTransaction(async (session) => {
      const last = await lockAudit(session, id);
      if (last.taken_until > dueAt) return false;
      await updateAudit(session, id, { taken_until: (await session.now()) + leaseMs });
      return true;
    });
  }

  /** An unfinished audit is put off, so that the others still get their turn. */
  async #audit(id: string, intervalMs: number, stopping: AbortSignal): Promise<void> {
    const { store, clock } = this.#engine;
    const startedAt = clock.now();
    let restMs = Math.min(intervalMs, leaseMs);
    const attempt = async (): Promise<[Campaign | undefined, AuditReport | undefined]> => [
      await store.read((session) => findCampaign(session, id)),
      await auditCampaign(this.#engine, id, stopping),
    ];
    try {
      // One lost connection says nothing about the records, so it is no reason to alert.
      const [campaign, report] = await attempt().catch((error: unknown) =>
        isOutage(error) && !stopping.aborted ? attempt() : Promise.reject(error),
      );
      if (report) await this.#record(id, report, startedAt, campaign);
      const inProportionMs = 1 + (clock.now() - startedAt) * restPerMs;
      restMs = report?.unfinished ? Math.max(restMs, inProportionMs) : inProportionMs;
    } catch (error) {
      if (stopping.aborted) restMs = 1;
      else await this.#record(id, unfinishedAudit(error), startedAt);
    }
    await store.sideTransaction((session) =>
      updateAudit(session, id, { taken_until: clock.now() + restMs }),
    );
  }

  /** After an unfinished audit, the campaign stays due and keeps its known problems. */
  async #record(
    id: string,
    report: AuditReport,
    startedAt: Instant,
    campaign?: Campaign,
  ): Promise<void> {
    const { store, measures } = this.#engine;
    const { ok, problems, digests, unfinished = null } = report;
    const mismatches = unfinished ? problems.slice(0, -1) : problems;
    const last = await store.read((session) => findAudit(session, id));
    const news = unreported(report, last);
    if (unfinished) {
      measures.emit("auditError");
      this.#log.warn({ campaignId: id, reason: unfinished }, "an audit could not be finished");
    }
    const found = mismatches.length > 0 ? JSON.stringify(mismatches) : null;
    if (news.some(isAboutStock)) {
      // The alert comes first, so that no pause is ever without it. The mismatch is marked as
      // reported last, so that a crash in between repeats the pause instead of skipping it.
      const alert = { problems: found, failing_since: last?.failing_since ?? startedAt };
      await store.sideTransaction((session) => updateAudit(session, id, alert));
      await this.#pause(id, mismatches);
    }
    await store.sideTransaction(async (session) => {
      const before = await lockAudit(session, id);
      const known = unfinished ? [...digestsIn(before), ...news] : digests;
      await updateAudit(session, id, {
        ...(campaign &&
          !unfinished && {
            version: campaign.version,
            started_at: startedAt,
            was_closed: refuseUnlessOpen(campaign, startedAt)?.code === "closed" ? 1 : 0,
          }),
        problems: found ?? (unfinished && before.problems),
        findings: JSON.stringify(known),
        unfinished,
        failing_since: ok ? null : (before.failing_since ?? startedAt),
      });
      if (news.length === 0 && (!unfinished || before.unfinished)) return;
      const now = await session.now();
      const failure = { type: news.length > 0 ? "mismatch" : "unfinished", problems } as const;
      await addJobs(session, now, await this.#announce(session, id, failure, now));
    });
    if (ok && last?.problems) await this.#engine.reloadGate(id);
    // The problems can name people, so they stay out of the log.
    if (news.length > 0) this.#log.error({ campaignId: id }, "the audit found a mismatch");
  }

  async #pause(id: string, problems: readonly string[]): Promise<void> {
    const operatorAction: OperatorAction = {
      actor: { kind: "system", id: "audit", name: "Scheduled audit" },
      action: pauseActions.mismatch,
      target: id,
      details: { problems: problems.slice(0, problemsInPause) },
    };
    const outcome = await this.#engine.manage(
      id,
      sharedCommands.setStatus,
      { status: "paused" },
      operatorAction,
    );
    const isShut = isSuccess(outcome) || refusalOf(outcome)?.code === "wrong_state";
    if (!isShut) throw new Error("it found a mismatch, and the campaign could not be paused yet");
  }
}

/**
 * A manual audit that passes clears the alert. One that finds anything new makes the scheduled
 * audit due at once. Returns whether it did either.
 */
export async function recordManualAudit(
  store: Store,
  { id, rehearsalOf }: Campaign,
  report: AuditReport,
): Promise<boolean> {
  const last = await store.read((session) => findAudit(session, id));
  const isFailing = typeof last?.failing_since === "number";
  const isNews = report.ok === isFailing || unreported(report, last).length > 0;
  if (rehearsalOf || !isNews) return false;
  await store.sideTransaction(async (session) => {
    await lockAudit(session, id);
    const cleared = { problems: null, findings: null, unfinished: null, failing_since: null };
    await updateAudit(session, id, report.ok ? cleared : { version: 0, started_at: 0 });
  });
  return true;
}

/** Each mismatch pauses only once, so that an operator who has weighed it can resume the sale. */
function unreported({ digests }: AuditReport, last: AuditRow | undefined): string[] {
  const known = new Set(digestsIn(last));
  return digests.filter((digest) => !known.has(digest));
}

function digestsIn(row: AuditRow | undefined): string[] {
  return JSON.parse(row?.findings ?? "[]");
}
