import type { BenchmarkCaseName } from "./cases.ts";
import { stallMs } from "./seat-import.ts";
import type { Figures } from "./turn.ts";
import type { WeighingName } from "./waiting-memory.ts";

export type Results = ReadonlyMap<BenchmarkCaseName, readonly Figures[]>;

interface Target {
  readonly work: string;
  readonly figure: keyof Figures;
  readonly of: BenchmarkCaseName;
  readonly against?: BenchmarkCaseName;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** Judged by its worst round, and not by the median. */
  readonly isWorstCase?: true;
}

function rate(
  work: string,
  of: BenchmarkCaseName,
  against: BenchmarkCaseName,
  atLeast: number,
): Target {
  return { work, figure: "perSecond", of, against, atLeast };
}

const targets: readonly Target[] = [
  rate("Orders/s on SQLite ÷ floor", "sqlite", "floor", 0.3),
  rate("Orders/s on SQLite ÷ row lock", "sqlite", "sqlite-row-lock", 6),
  rate("Orders/s on PostgreSQL ÷ row lock", "postgres", "postgres-row-lock", 8),
  rate("Orders/s on MariaDB ÷ row lock", "mariadb", "mariadb-row-lock", 5),
  rate("Orders/s behind Redis ÷ answer-first", "redis-postgres", "answer-first", 0.8),
  rate("The same with API and worker apart", "redis-apart", "answer-first", 0.8),
  rate(
    "Sold-out answers/s behind Redis ÷ answer-first",
    "redis-sold-out",
    "answer-first-sold-out",
    1,
  ),
  rate("Sold-out answers/s ÷ floor", "sold-out", "floor", 0.55),
  {
    work: "p99 on SQLite ÷ row lock",
    figure: "p99Ms",
    of: "sqlite",
    against: "sqlite-row-lock",
    atMost: 0.2,
  },
  rate("Orders/s with 1,000,000 stored ÷ empty", "sqlite-million", "sqlite", 0.6),
  {
    work: "Peak MB after 1,000,000 refused shoppers",
    figure: "peakMemoryMb",
    of: "sold-out",
    atMost: 400,
  },
  rate("Orders/s selling out 80,000 seats ÷ plain sale", "seats-80k", "sqlite", 0.5),
  rate("Orders/s selling out 80,000 seats ÷ 10 × 8,000", "seats-80k", "seats-8k", 0.7),
  {
    work: "Time to import 80,000 seats ÷ 8,000",
    figure: "seconds",
    of: "import-80k",
    against: "import-8k",
    atMost: 12,
  },
  {
    work: "Longest wait in another sale during that import, ms",
    figure: "longestWaitMs",
    of: "import-80k",
    atMost: stallMs,
    isWorstCase: true,
  },
  rate("Grabs/s with 100,000 open tasks ÷ 1,000", "grab-100k", "grab-1k", 0.7),
  rate("Hall pages/s with 100,000 open tasks ÷ 1,000", "hall-100k", "hall-1k", 0.7),
  rate("Helps/s ÷ plain sale", "helps", "sqlite", 0.5),
  rate("Draws/s ÷ plain sale", "draws", "sqlite", 0.5),
  rate("Waiting-room progress answers/s ÷ floor", "progress", "floor", 0.55),
  rate("Orders/s with 100,000 blocks ÷ none", "sqlite-blocklist", "sqlite", 0.9),
  rate("Orders/s beside 5,000 idle campaigns ÷ none", "sqlite-idle", "sqlite", 0.9),
  rate("Sold-out answers/s with 100,000 blocks ÷ none", "sold-out-blocklist", "sold-out", 0.9),
];

const weighed: Record<WeighingName, string> = {
  "waiting-in-process": "Bytes for each of 1,000,000 waiting, in the process",
  "waiting-on-redis": "Bytes for each of 1,000,000 waiting, on Redis",
};
const waitingBytesUnder = 200;

/** Two Markdown tables: each case's medians, then the targets that this run can judge. */
export function report(results: Results, weights: ReadonlyMap<WeighingName, number>): string {
  const roundsOf = (name: BenchmarkCaseName, figure: keyof Figures): number[] =>
    results.get(name)?.flatMap((figures) => figures[figure] ?? []) ?? [];
  const medianOf = (name: BenchmarkCaseName, figure: keyof Figures): number =>
    median(roundsOf(name, figure));

  const figureRows = Array.from(results, ([name, rounds]) => {
    const rates = rounds.map(({ perSecond }) => perSecond);
    return [
      name,
      whole(medianOf(name, "perSecond")),
      `${whole(Math.min(...rates))} to ${whole(Math.max(...rates))}`,
      whole(medianOf(name, "p99Ms")),
      whole(medianOf(name, "peakMemoryMb")),
    ];
  });

  const targetRows = targets.flatMap(
    ({ work, figure, of, against, atLeast, atMost, isWorstCase }) => {
      const own = isWorstCase ? Math.max(...roundsOf(of, figure)) : medianOf(of, figure);
      const value = own / (against ? medianOf(against, figure) : 1);
      if (!Number.isFinite(value)) return [];
      const isMet = value >= (atLeast ?? value) && value <= (atMost ?? value);
      const target = atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`;
      return [[work, value.toPrecision(3), target, isMet ? "met" : "MISSED"]];
    },
  );

  const weightRows = Array.from(weights, ([name, bytes]) => [
    weighed[name],
    bytes.toPrecision(3),
    `< ${waitingBytesUnder}`,
    bytes < waitingBytesUnder ? "met" : "MISSED",
  ]);

  return [
    table(["Case", "Per second", "Range", "p99, ms", "Peak MB"], figureRows),
    table(["Work", "Measured", "Target", "Verdict"], [...targetRows, ...weightRows]),
  ].join("\n\n");
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return (
    ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
  );
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
