import type { BenchmarkCaseName } from "./cases.ts";
import { quantile, redisCpu } from "./measure.ts";
import type { Figures } from "./turn.ts";
import type { WeighingName } from "./waiting-memory.ts";

/** For each case, those whose rates are divided by its rate. */
const comparisons: Partial<Record<BenchmarkCaseName, readonly BenchmarkCaseName[]>> = {
  "answer-first": ["redis-postgres", "redis-apart"],
  "answer-first-sold-out": ["redis-sold-out"],
  floor: [
    "sqlite",
    "postgres",
    "mariadb",
    "sold-out",
    "sqlite-purchase",
    "redis-purchase",
    "read-order",
    "hall-100k",
    "html",
    "paid-purchase",
    "sign-in",
    "join-room",
    "progress",
    "availability",
    "check-in",
    "asset",
  ],
  "sqlite-row-lock": ["sqlite"],
  "postgres-row-lock": ["postgres"],
  "mariadb-row-lock": ["mariadb"],
  sqlite: [
    "sqlite-priced",
    "sqlite-webhook",
    "seats-80k",
    "grab-100k",
    "helps",
    "draws",
    "entries",
    "sqlite-million",
    "sqlite-idle",
    "sqlite-blocklist",
  ],
  "sold-out": ["sold-out-blocklist"],
  "seats-8k": ["seats-80k"],
  "import-8k": ["import-80k"],
  "grab-1k": ["grab-100k"],
  "hall-1k": ["hall-100k"],
  "door-800": ["door-80k"],
  "draw-100k": ["draw-1m"],
  "release-1k": ["release-1m"],
  "writer-postgres": ["writer-postgres-1ms"],
};

/** Markdown tables: each case's medians, the ratios that this run can give, and the other figures. */
export function report(
  results: ReadonlyMap<BenchmarkCaseName, readonly Figures[]>,
  weights: ReadonlyMap<WeighingName, number>,
): string {
  const medianOf = (name: string, pick: (figures: Figures) => number | undefined): number =>
    quantile(
      results.get(name as BenchmarkCaseName)?.flatMap((round) => pick(round) ?? []) ?? [],
      0.5,
    );
  const rateOf = (name: string): number => medianOf(name, ({ perSecond }) => perSecond);
  const measured = Array.from(results).filter(([, rounds]) => rounds.length > 0);

  const caseRows = measured.map(([name, rounds]) => {
    const rates = rounds.map(({ perSecond }) => perSecond);
    return [
      name,
      rounded(rateOf(name)),
      rates.length > 1 ? `${rounded(Math.min(...rates))} to ${rounded(Math.max(...rates))}` : "",
      rounded(medianOf(name, ({ p99Ms }) => p99Ms)),
      rounded(medianOf(name, ({ peakMemoryMb }) => peakMemoryMb)),
    ];
  });

  const ratioRows = Object.entries(comparisons).flatMap(([against, names]) =>
    names.map((name) => [`${name} ÷ ${against}`, rounded(rateOf(name) / rateOf(against))]),
  );

  const otherRows = measured.flatMap(([name, rounds]) => {
    const figureOf = (label: string): number => medianOf(name, ({ more }) => more?.[label]);
    const labels = new Set(rounds.flatMap(({ more = {} }) => Object.keys(more)));
    const redisShare = (figureOf(redisCpu) * rateOf("floor")) / 1e6;
    return [
      ...Array.from(labels, (label) => [name, label, rounded(figureOf(label))]),
      [name, "Redis CPU for each ÷ the floor's time for a request", rounded(redisShare)],
    ];
  });
  for (const [name, bytes] of weights)
    otherRows.push([name, "Bytes for each of 1,000,000 waiting", rounded(bytes)]);

  return [
    table(["Case", "Per second", "Range", "p99, ms", "Peak MB"], caseRows),
    table(["Rates", "Ratio"], ratioRows),
    table(["Case", "Figure", "Measured"], otherRows),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Whole from 100 up, and three digits below. What was not measured is empty. */
export function rounded(value: number): string {
  if (!Number.isFinite(value)) return "";
  return value >= 100 ? Math.round(value).toLocaleString("en-US") : value.toPrecision(3);
}

/** Leaves out the rows whose last cell is empty. */
function table(header: string[], rows: string[][]): string {
  const filled = rows.filter((cells) => cells.at(-1));
  if (filled.length === 0) return "";
  return [header, header.map(() => "---"), ...filled]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
