import type { KindRehearsal } from "../../whole-kind.ts";
import type { CrowdFigures, Plan, Sample } from "../figures.ts";
import type { CampaignInFull, OperatorApi, Target } from "../operator-api.ts";
import { Arrivals } from "./arrivals.ts";
import { Calls } from "./calls.ts";
import { Connections } from "./connections.ts";
import { Line } from "./line.ts";
import { LiveWatchers } from "./live-watchers.ts";
import { Shoppers } from "./shoppers.ts";
import type { Stage } from "./stage.ts";
import { Tally } from "./tally.ts";

export interface Progress extends Sample {
  readonly shoppersDone: number;
  readonly inLine: number;
  readonly unitsSold: number;
}

interface CrowdOptions {
  readonly target: Target;
  readonly operator: OperatorApi;
  readonly rehearsal: KindRehearsal;
  readonly copy: CampaignInFull;
  readonly tag: string;
  readonly plan: Plan;
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

const hostConnections = 32;

/** Runs the crowd until it has left, its time is up or the signal comes, and leaves nothing open. */
export async function sendCrowd(options: CrowdOptions): Promise<CrowdFigures> {
  const { target, copy, tag, plan, signal } = options;
  const shoppers = new Shoppers(options.rehearsal, copy, tag, target.jwtSecret);
  const watchers = new LiveWatchers();
  const tokens = Array.from({ length: plan.live }, (_, index) => shoppers.tokenOfNumber(index + 1));
  const crowd = new Connections(target.url, plan.connections);
  const host = new Connections(target.url, hostConnections);
  try {
    await watchers.open(target.url, copy.id, tokens, signal);
    const tally = new Tally();
    const calls = new Calls(crowd, tally);
    const figures = await play(options, {
      copy,
      shoppers,
      calls,
      hostCalls: new Calls(host, tally),
      adminKey: target.adminKey,
      operator: options.operator,
      line: copy.waitingRoom ? new Line(copy.id, calls) : undefined,
      tally,
    });
    return { ...figures, live: watchers.close() };
  } finally {
    watchers.close();
    await Promise.all([crowd.close(), host.close()]);
  }
}

async function play(
  { rehearsal, plan, signal, onProgress }: CrowdOptions,
  stage: Stage,
): Promise<Omit<CrowdFigures, "live">> {
  const { tally, line } = stage;
  const arrivals = new Arrivals(stage, rehearsal.script(stage));
  const sampleEveryMs = plan.seconds < 20 ? 250 : 1000;
  const sample = (): void =>
    onProgress({
      ...tally.sample(),
      shoppersDone: arrivals.left,
      inLine: line?.length ?? 0,
      unitsSold: tally.unitsSold,
    });

  const over = new AbortController();
  const sampling = setInterval(sample, sampleEveryMs);
  let deadline: NodeJS.Timeout | undefined;
  const ending = await new Promise<CrowdFigures["ending"]>((resolve, reject) => {
    if (signal.aborted) return resolve("stopped");
    signal.addEventListener("abort", () => resolve("stopped"), { signal: over.signal });
    deadline = setTimeout(resolve, (plan.seconds + plan.patience) * 1000, "out_of_time");
    arrivals.run(plan, over.signal).then(() => resolve("finished"), reject);
  }).finally(() => {
    over.abort();
    clearInterval(sampling);
    clearTimeout(deadline);
  });
  // The rate of a mere sliver of time would be noise.
  if (tally.elapsedMs - (tally.samples.at(-1)?.atMs ?? -sampleEveryMs) > sampleEveryMs / 5)
    sample();

  return {
    ending,
    durationMs: tally.elapsedMs,
    cpuMs: tally.cpuMs,
    arrived: arrivals.arrived,
    leftInLine: line?.length ?? 0,
    wasHeldBack: arrivals.wasHeldBack,
    steps: tally.figures({ countsOpen: ending === "out_of_time" }),
    samples: tally.samples,
    queuedP99Ms: tally.queuedP99Ms,
    lastTakenMs: tally.lastTakenMs,
    lastSoldMs: tally.lastSoldMs,
  };
}
