import { createHistogram, type RecordableHistogram } from "node:perf_hooks";
import { type Latency, type Sample, type Step, type StepFigures, steps } from "../figures.ts";

interface Counts {
  begun: number;
  ended: number;
  final: number;
  readonly answers: Record<string, number>;
  readonly latencies: RecordableHistogram;
}

const newCounts = (): Counts => ({
  begun: 0,
  ended: 0,
  final: 0,
  answers: {},
  latencies: createHistogram(),
});

/** Counts and histograms, whose memory does not grow with the crowd. */
export class Tally {
  readonly startedAt = performance.now();
  readonly samples: Sample[] = [];
  unitsSold = 0;
  lastTakenMs: number | undefined;
  lastSoldMs: number | undefined;
  readonly #counts: Record<Step, Counts> = {
    read: newCounts(),
    room: newCounts(),
    action: newCounts(),
    confirm: newCounts(),
  };
  readonly #queued = createHistogram();
  readonly #lately = createHistogram();
  readonly #cpuAtStart = process.cpuUsage();
  #answersLately = 0;
  #loop = performance.eventLoopUtilization();

  get elapsedMs(): number {
    return performance.now() - this.startedAt;
  }

  get cpuMs(): number {
    const { user, system } = process.cpuUsage(this.#cpuAtStart);
    return (user + system) / 1000;
  }

  get queuedP99Ms(): number {
    return latencyOf(this.#queued).p99Ms;
  }

  begin(step: Step): void {
    this.#counts[step].begun += 1;
  }

  countAnswer(step: Step, answer: string, queuedMs: number): void {
    const { answers } = this.#counts[step];
    answers[answer] = (answers[answer] ?? 0) + 1;
    this.#answersLately += 1;
    record(this.#queued, queuedMs);
  }

  /** A request that was given up counts with the time that it had taken by then. */
  end(step: Step, latencyMs: number, isFinal: boolean): void {
    const counts = this.#counts[step];
    counts.ended += 1;
    if (isFinal) counts.final += 1;
    record(counts.latencies, latencyMs);
    record(this.#lately, latencyMs);
  }

  noteTaken(): void {
    this.lastTakenMs = this.elapsedMs;
  }

  noteSold(): void {
    this.unitsSold += 1;
    this.lastSoldMs = this.elapsedMs;
  }

  /** Closes the interval since the last sample. */
  sample(): Sample {
    const [atMs, loop] = [this.elapsedMs, performance.eventLoopUtilization()];
    const lengthMs = atMs - (this.samples.at(-1)?.atMs ?? 0);
    const sample: Sample = {
      atMs,
      answersPerSecond: (this.#answersLately * 1000) / lengthMs,
      latency: this.#lately.count > 0 ? latencyOf(this.#lately) : undefined,
      busyShare: performance.eventLoopUtilization(loop, this.#loop).utilization,
    };
    this.samples.push(sample);
    this.#lately.reset();
    [this.#answersLately, this.#loop] = [0, loop];
    return sample;
  }

  /** Requests that are still open count as unanswered, unless it is the operator who cut them short. */
  figures({ countsOpen }: { readonly countsOpen: boolean }): StepFigures[] {
    return steps
      .map((step): StepFigures => {
        const { begun, ended, final, answers, latencies } = this.#counts[step];
        return {
          step,
          requests: countsOpen ? begun : ended,
          final,
          ...latencyOf(latencies),
          maxMs: latencies.max / 1000,
          answers: { ...answers },
        };
      })
      .filter(({ requests }) => requests > 0);
  }
}

/** Histograms take whole numbers from 1, so they hold microseconds. */
function record(histogram: RecordableHistogram, ms: number): void {
  histogram.record(Math.max(Math.round(ms * 1000), 1));
}

function latencyOf(histogram: RecordableHistogram): Latency {
  return { p50Ms: histogram.percentile(50) / 1000, p99Ms: histogram.percentile(99) / 1000 };
}
