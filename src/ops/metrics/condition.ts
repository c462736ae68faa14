import { Gauge, Registry } from "prom-client";
import type { Instant } from "../../core/campaign.ts";
import { maxPageSize } from "../../engine/catalogue.ts";
import type { Engine } from "../../engine/engine.ts";
import { listAlerts } from "../../store/audits.ts";
import { readBacklog } from "../../store/backlog.ts";
import { isOutage } from "../../store/store-error.ts";
import { countOpenUnknownPayments } from "../../store/unknown-payments.ts";

/** How things stand now. What cannot be read is left out, since an old value would mislead. */
export async function readCondition(engine: Engine): Promise<Registry> {
  const registry = new Registry();
  // Processes on one port report the same things, so their values must not be added up.
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({
      name: `rushgate_${name}`,
      help,
      labelNames,
      registers: [registry],
      aggregator: name.endsWith("_up") ? "min" : "max",
    });

  const [{ canWrite, redis, isEvicting, workers }, depth, stored] = await Promise.all([
    engine.health(),
    engine.deepestQueue(),
    engine.store
      .sideRead(async (session) => ({
        ...(await readBacklog(session)),
        unknownPayments: await countOpenUnknownPayments(session),
        alerts: await listAlerts(session, maxPageSize),
      }))
      .catch((error: unknown) => {
        if (!isOutage(error)) throw error;
      }),
  ]);
  gauge("database_up", "1 if this node can store an order").set(Number(canWrite));
  gauge("deepest_queue", "Commands waiting in the fullest lane, of 10,000").set(depth);
  if (redis !== "unused") {
    gauge("redis_up", "1 if all of Redis runs this node's scripts").set(Number(redis === "up"));
    gauge("redis_evicting", "1 if Redis is set to drop keys when full").set(Number(isEvicting));
  }
  if (workers !== null)
    gauge("workers", "Workers that are alive and reach the database").set(workers);
  if (!stored) return registry;

  const now = engine.clock.now();
  const secondsLate = (dueAt: Instant | null): number => Math.max(0, now - (dueAt ?? now)) / 1000;
  gauge("holds_late_seconds", "How overdue the oldest hold is").set(secondsLate(stored.orderDueAt));
  gauge("failed_refunds", "Refunds that wait for an operator").set(stored.failedRefunds);
  gauge("unknown_payments", "Unknown payments that are not settled").set(stored.unknownPayments);
  const jobs = gauge("outbox_late_seconds", "How overdue a lane's oldest job is", ["lane"]);
  for (const { lane, dueAt } of stored.jobsDueAt) jobs.set({ lane }, secondsLate(dueAt));
  const gauges = {
    mismatch: gauge("audit_mismatch", "1 while a campaign's records disagree", ["campaign"]),
    unfinished: gauge("audit_unfinished", "1 while a campaign's audit cannot be finished", [
      "campaign",
    ]),
    paused: gauge("audit_paused", "1 while a campaign that passes again waits to be resumed", [
      "campaign",
    ]),
    beacon: gauge("beacon_overdue", "1 while a ballot waits for a beacon that no relay gives", [
      "campaign",
    ]),
  };
  for (const { type, campaignId } of stored.alerts) gauges[type].set({ campaign: campaignId }, 1);
  return registry;
}
