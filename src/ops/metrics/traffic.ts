import { Counter, Histogram, type Registry } from "prom-client";
import type { Engine } from "../../engine/engine.ts";
import type { App } from "../../http/create-app.ts";

const secondsBuckets = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** Counts what this node does. Labels are routes and codes, never a campaign or a person, so they are few. */
export function measureTraffic(registry: Registry, app: App, engine: Engine): void {
  const registers = [registry];
  const answers = new Counter({
    name: "rushgate_answers_total",
    help: "HTTP answers",
    labelNames: ["route", "status"],
    registers,
  });
  const answerSeconds = new Histogram({
    name: "rushgate_answer_seconds",
    help: "Time from reading a request to answering it",
    labelNames: ["route"],
    buckets: secondsBuckets,
    registers,
  });
  const refusals = new Counter({
    name: "rushgate_refusals_total",
    help: "The crowd's commands that were refused",
    labelNames: ["code"],
    registers,
  });
  const batches = new Counter({
    name: "rushgate_batches_total",
    help: "Batches, by whether they were committed or failed",
    labelNames: ["result"],
    registers,
  });
  const batchSize = new Histogram({
    name: "rushgate_batch_commands",
    help: "Commands in a batch",
    buckets: [1, 10, 50, 100, 250, 499],
    registers,
  });
  const batchSeconds = new Histogram({
    name: "rushgate_batch_seconds",
    help: "Time that a batch took, with its wait for the lock",
    buckets: secondsBuckets,
    registers,
  });
  const auditErrors = new Counter({
    name: "rushgate_audit_errors_total",
    help: "Scheduled audits that could not be finished",
    registers,
  });
  // A rate needs a sample from before the first failure.
  batches.inc({ result: "failed" }, 0);

  app.addHook("onResponse", (request, reply, proceed) => {
    const route = request.routeOptions.schema?.operationId ?? "other";
    answers.inc({ route, status: reply.statusCode });
    answerSeconds.observe({ route }, reply.elapsedTime / 1000);
    proceed();
  });
  engine.measures.on("auditError", () => auditErrors.inc());
  engine.measures.on("refusal", (code) => refusals.inc({ code }));
  engine.measures.on("batch", ({ size, seconds, isCommitted }) => {
    batches.inc({ result: isCommitted ? "committed" : "failed" });
    batchSize.observe(size);
    batchSeconds.observe(seconds);
  });
}
