import type { Logger } from "pino";
import { type Campaign, type Instant, refuseUnlessOpen } from "../../domain/campaign.ts";
import { findAudit, listDueAudits, lockAudit, updateAudit } from "../../store/audits.ts";
import { findCampaign } from "../../store/campaigns.ts";
import type { Deed } from "../../store/operator-log.ts";
import { addJobs } from "../../store/outbox.ts";
import type { AuditRow } from "../../store/tables.ts";
import { announceMismatch } from "../../webhooks/events.ts";
import type { Engine } from "../engine.ts";
import { refusalOf } from "../outcome.ts";
import { type AuditReport, auditCampaign } from "./audit.ts";
import { RushGuard } from "./rush-guard.ts";

const duePerRound = 100;
/** A day, at the default interval. */
const idleIntervals = 288;
/** An hour, at the default interval. */
const patientIntervals = 12;
/** If a worker dies in an audit, another begins it after this long. */
const leaseMs = 120_000;
/** However large a campaign, auditing it takes at most a fifth of one worker's time. */
const restPerMs = 4;

/** Audits campaigns on a schedule and at their close. A mismatch pauses the campaign and raises an alert. */
export class Auditor {
  readonly #engine: Engine;
  readonly #log: Logger;
  readonly #guard: RushGuard;

  constructor(engine: Engine, log: Logger) {
    this.#engine = engine;
    this.#log = log;
    this.#guard = new RushGuard(engine);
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
      const last = await this.#take(id, now);
      if (last && !(await this.#audit(last, intervalMs, signal))) return;
    }
  }

  /** An operator's own audit ends an alert if it passes. If it fails, the scheduled one comes next. */
  async onRequest(campaign: Campaign): Promise<AuditReport | undefined> {
    const { store } = this.#engine;
    const report = await auditCampaign(store, campaign.id);
    const last = await store.read((session) => findAudit(session, campaign.id));
    if (!report || campaign.rehearsalOf || report.ok === !last?.problems) return report;
    await store.sideTransaction(async (session) => {
      await lockAudit(session, campaign.id);
      const cleared = { problems: null, failing_since: null };
      await updateAudit(session, campaign.id, report.ok ? cleared : { version: 0, started_at: 0 });
    });
    if (report.ok) await this.#engine.reloadGate(campaign.id);
    return report;
  }

  /** Gives the record of the last audit, or nothing if another worker has taken this one since it was found due. */
  #take(id: string, dueAt: Instant): Promise<AuditRow | undefined> {
    return this.#engine.store.sideTransaction(async (session) => {
      const last = await lockAudit(session, id);
      if (last.taken_until > dueAt) return undefined;
      await updateAudit(session, id, { taken_until: (await session.now()) + leaseMs });
      return last;
    });
  }

  /**
   * Says whether the node has time for another. A campaign whose audit was not finished rests,
   * so that the others still get their turn.
   */
  async #audit(last: AuditRow, intervalMs: number, stopping: AbortSignal): Promise<boolean> {
    const { store, clock, measures } = this.#engine;
    const id = last.campaign_id;
    const startedAt = clock.now();
    let restMs = Math.min(intervalMs, leaseMs);
    let isRush = false;
    try {
      const campaign = await store.read((session) => findCampaign(session, id));
      const limits = { patienceMs: intervalMs * patientIntervals, stopping };
      const report = await this.#guard.run(last, limits, (cut) => auditCampaign(store, id, cut));
      if (report === "dropped") {
        isRush = true;
        this.#log.info({ campaignId: id }, "an audit gave way to a rush, and will be tried again");
      } else {
        if (campaign && report) await this.#record(campaign, report, startedAt);
        restMs = 1 + (clock.now() - startedAt) * restPerMs;
      }
    } catch (error) {
      if (stopping.aborted) restMs = 1;
      else {
        measures.emit("auditError");
        this.#log.warn({ campaignId: id, err: error }, "an audit could not be finished");
      }
    }
    await store.sideTransaction((session) =>
      updateAudit(session, id, { taken_until: clock.now() + restMs }),
    );
    return !isRush;
  }

  async #record(
    campaign: Campaign,
    { ok, problems }: AuditReport,
    startedAt: Instant,
  ): Promise<void> {
    const { store } = this.#engine;
    const { id, version } = campaign;
    const last = await store.read((session) => findAudit(session, id));
    // Only once, so that an operator who has weighed the mismatch can resume the sale.
    const isNew = !ok && !last?.problems;
    // Before the alert is stored, so that a crash in between pauses again and not never.
    if (isNew && campaign.status === "published") await this.#pause(id);
    await store.sideTransaction(async (session) => {
      const before = await lockAudit(session, id);
      await updateAudit(session, id, {
        version,
        started_at: startedAt,
        was_closed: refuseUnlessOpen(campaign, startedAt)?.code === "closed" ? 1 : 0,
        problems: ok ? null : JSON.stringify(problems),
        failing_since: ok ? null : (before.failing_since ?? startedAt),
      });
      if (ok || before.problems) return;
      const now = await session.now();
      await addJobs(session, now, await announceMismatch(session, id, problems, now));
    });
    if (ok && last?.problems) await this.#engine.reloadGate(id);
    // The problems can name people, so they stay out of the log.
    if (isNew) this.#log.error({ campaignId: id }, "the audit found a mismatch");
  }

  async #pause(id: string): Promise<void> {
    const deed: Deed = {
      actor: { kind: "system", id: "audit", name: "Scheduled audit" },
      action: "pauseOnMismatch",
      target: id,
    };
    const outcome = await this.#engine.manage(id, "setStatus", { status: "paused" }, deed);
    if (outcome === "undecided" || refusalOf(outcome)?.code === "busy") {
      throw new Error(`Campaign ${id} has a mismatch, and could not be paused yet.`);
    }
  }
}
