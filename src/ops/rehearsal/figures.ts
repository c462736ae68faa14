export const steps = ["read", "room", "action", "confirm"] as const;
export type Step = (typeof steps)[number];

export const stepNames: Record<Step, string> = {
  read: "Page reads",
  room: "Waiting room",
  action: "Taking part",
  confirm: "Confirming",
};

/** The size and pace of a crowd. */
export interface Plan {
  readonly shoppers: number;
  /** They arrive evenly over this time, however the server is doing. */
  readonly seconds: number;
  /** How many seconds after that the crowd is stopped, finished or not. */
  readonly patience: number;
  readonly connections: number;
  readonly live: number;
}

export interface Latency {
  readonly p50Ms: number;
  readonly p99Ms: number;
}

/** A request and its resends count as one. */
export interface StepFigures extends Latency {
  readonly step: Step;
  readonly requests: number;
  readonly final: number;
  readonly maxMs: number;
  /** Every answer, those to resends too, by status and code. */
  readonly answers: Readonly<Record<string, number>>;
}

/** One interval of the run. */
export interface Sample {
  readonly atMs: number;
  readonly answersPerSecond: number;
  /** Of the requests that ended in it, if any did. */
  readonly latency: Latency | undefined;
  /** The share of it in which the generator was not waiting. */
  readonly busyShare: number;
}

export interface LiveFigures {
  readonly opened: number;
  readonly refused: number;
  readonly dropped: number;
  readonly messages: number;
}

export interface CrowdFigures {
  readonly ending: "finished" | "out_of_time" | "stopped";
  readonly durationMs: number;
  /** The processor time that the generator used meanwhile. */
  readonly cpuMs: number;
  readonly arrived: number;
  readonly leftInLine: number;
  /** Whether arrivals had to wait, because as many shoppers were under way as memory is kept for. */
  readonly wasHeldBack: boolean;
  readonly steps: readonly StepFigures[];
  readonly samples: readonly Sample[];
  /** The wait for one of the generator's own connections, which is part of latency. */
  readonly queuedP99Ms: number;
  readonly lastTakenMs: number | undefined;
  readonly lastSoldMs: number | undefined;
  readonly live: LiveFigures;
}

/** All that the report is made from. */
export interface Findings {
  readonly campaign: { readonly id: string; readonly title: string; readonly kind: string };
  readonly url: string;
  readonly startedAt: Date;
  readonly plan: Plan;
  readonly changes: readonly string[];
  readonly crowd: CrowdFigures;
  /** Both are unset if the run was stopped, or the server could no longer be asked. */
  readonly stock: { readonly total: number; readonly sold: number } | undefined;
  readonly audit: { readonly ok: boolean; readonly problems: readonly string[] } | undefined;
}
