import { type CrowdFigures, type Findings, type StepFigures, stepNames } from "../figures.ts";
import { targets } from "../limits.ts";
import { count, milliseconds, share } from "./wording.ts";

/** A generator with less idle time than this is late with its own work. */
const saturatedShare = 0.9;

export function warningsOf({ crowd, plan, url }: Findings): string[] {
  const { ending, arrived, leftInLine, live } = crowd;
  const warnings = [
    ending === "stopped" &&
      `The rehearsal was stopped after ${count(arrived)} of ${count(plan.shoppers)} shoppers had come.`,
    ending === "out_of_time" &&
      `Time ran out ${plan.patience} s after the last shopper was due, with ${count(plan.shoppers - arrived)} yet to come and ${count(leftInLine)} in the waiting room. --patience allows longer.`,
    // Each step is judged alone, or a mass of quick reads would hide slow orders.
    ...crowd.steps.flatMap(ofStep),
    live.refused > 0 &&
      `${count(live.refused)} of ${count(plan.live)} live connections could not be opened. One address gets at most half of RUSHGATE_MAX_SOCKETS, and a proxy must pass WebSockets on.`,
    live.dropped > 0 && `${count(live.dropped)} live connections were dropped.`,
    ...ofGenerator(crowd, url),
  ];
  return warnings.filter((warning) => warning !== false);
}

function ofStep({ step, requests, final, p99Ms, answers }: StepFigures): (string | false)[] {
  const name = stepNames[step];
  const strange = Object.keys(answers).filter((answer) => /^(40[0134]|413|422) /.test(answer));
  return [
    final / requests < targets.finalShare &&
      `${name}: ${share(final, requests)} of requests got a final answer, which is below ${share(targets.finalShare, 1)}.`,
    p99Ms > targets.p99Ms &&
      `${name}: p99 is ${milliseconds(p99Ms)}, which is above ${targets.p99Ms} ms.`,
    strange.length > 0 &&
      `${name}: valid requests were answered ${strange.join(", ")}, so they did not test the sale.`,
  ];
}

function ofGenerator(crowd: CrowdFigures, url: string): (string | false)[] {
  const { samples, steps, queuedP99Ms, wasHeldBack, cpuMs, durationMs } = crowd;
  const saturated = samples.filter(({ busyShare }) => busyShare > saturatedShare).length;
  const worstP99Ms = Math.max(0, ...steps.map(({ p99Ms }) => p99Ms));
  const wasSlow = worstP99Ms > targets.p99Ms;
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
  return [
    saturated > Math.max(samples.length / 10, 1) &&
      `The generator was a bottleneck: it had no time to spare in ${saturated} of ${samples.length} intervals, so part of the latency is its own. Run it on another machine, or raise --seconds.`,
    wasSlow &&
      isLoopback &&
      cpuMs > durationMs / 4 &&
      `The generator took ${count((100 * cpuMs) / durationMs)}% of a core from the server's own machine. If that has few cores, run it on another with --url.`,
    wasSlow &&
      queuedP99Ms > worstP99Ms / 2 &&
      `Requests waited ${milliseconds(queuedP99Ms)} at p99 for one of the generator's connections. If the server had CPU to spare, raise --connections.`,
    wasHeldBack &&
      "So many shoppers were waiting that the generator held new ones back. The delay counts in their latency.",
  ];
}
