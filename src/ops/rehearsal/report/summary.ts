import type { Findings } from "../figures.ts";
import { count, milliseconds, seconds, share } from "./wording.ts";

export interface Headline {
  readonly label: string;
  readonly value: string;
  readonly detail: string;
}

/** The figures that head the report, and end the terminal's output. */
export function headlinesOf(findings: Findings): Headline[] {
  const { steps, samples, durationMs } = findings.crowd;
  const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
  const requests = sum(steps.map((step) => step.requests));
  const final = sum(steps.map((step) => step.final));
  const answers = sum(steps.flatMap((step) => Object.values(step.answers)));
  const peak = Math.max(0, ...samples.map(({ answersPerSecond }) => answersPerSecond));
  const action = steps.find(({ step }) => step === "action");
  return [
    {
      label: "Final answers",
      value: share(final, requests),
      detail: `${count(final)} of ${count(requests)} valid requests`,
    },
    {
      label: "p99 of taking part",
      value: action ? milliseconds(action.p99Ms) : "none",
      detail: action ? `p50 is ${milliseconds(action.p50Ms)}` : "nobody got that far",
    },
    {
      label: "Answers a second",
      value: count((answers * 1000) / durationMs),
      detail: `${count(peak)} at the peak, over ${seconds(durationMs)}`,
    },
    { label: "Time to sell out", ...sellOutOf(findings) },
    { label: "Audit", ...verdictOf(findings) },
  ];
}

function sellOutOf({ stock, crowd }: Findings): Omit<Headline, "label"> {
  if (!stock) return { value: "unknown", detail: "the stock was not read" };
  const { lastTakenMs, lastSoldMs } = crowd;
  const sold = `${count(stock.sold)} of ${count(stock.total)} sold`;
  if (stock.sold < stock.total || lastSoldMs === undefined || lastTakenMs === undefined)
    return { value: "not sold out", detail: sold };
  return {
    value: seconds(lastSoldMs),
    detail: `${sold}, the last taken at ${seconds(lastTakenMs)}`,
  };
}

function verdictOf({ audit }: Findings): Omit<Headline, "label"> {
  if (!audit) return { value: "not run", detail: "nothing was checked" };
  return audit.ok
    ? { value: "passed", detail: "orders, ledger and counters agree" }
    : { value: "FAILED", detail: "the records do not agree" };
}
