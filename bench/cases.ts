import { grabTasks } from "./grab-tasks.ts";
import { helpBargains } from "./help-bargains.ts";
import { listTasks } from "./list-tasks.ts";
import { makeDraws } from "./make-draws.ts";
import { readProgress } from "./read-progress.ts";
import type { SaleShape } from "./sale.ts";
import { seatImport } from "./seat-import.ts";
import { sellOut } from "./sell-out.ts";
import type { Scenario } from "./turn.ts";

export interface BenchmarkCase {
  /** The script of each process, from the project's root. The first one listens. */
  readonly programs: readonly (readonly string[])[];
  readonly database: "sqlite" | "postgres" | "mariadb";
  readonly usesRedis?: boolean;
  readonly sale: SaleShape;
  /** The status that every answer must have. */
  readonly status: number;
  readonly counts: "orders" | "answers";
  /** Goes on until this many have been answered, to see how much memory that takes. */
  readonly answersForMemory?: number;
  /** What is measured in place of a timed burst on the sale. */
  readonly scenario?: Scenario;
}

const serve = (...flags: string[]): string[] => ["dist/cli/main.js", "serve", ...flags];
const baseline = (name: string): string[] => ["--import", "tsx", `bench/baselines/${name}.ts`];
const plenty: SaleShape = { stock: 100_000_000, price: 399_900, storedOrders: 0 };

const rushgate = {
  programs: [serve()],
  sale: plenty,
  status: 201,
  counts: "orders",
} as const;

const rowLock = { ...rushgate, programs: [baseline("row-lock")] } as const;

const answerFirst = {
  programs: [baseline("answer-first"), baseline("answer-first-consumer")],
  database: "postgres",
  usesRedis: true,
} as const;

const soldOut = {
  ...rushgate,
  database: "sqlite",
  sale: { stock: 100, price: 0, storedOrders: 100 },
  status: 410,
  counts: "answers",
} as const;

export const benchmarkCases = {
  floor: { ...rushgate, programs: [baseline("floor")], database: "sqlite", counts: "answers" },
  sqlite: { ...rushgate, database: "sqlite" },
  "sqlite-blocklist": { ...rushgate, database: "sqlite", sale: { ...plenty, blocks: 100_000 } },
  "sqlite-idle": { ...rushgate, database: "sqlite", sale: { ...plenty, idleSales: 5000 } },
  "sqlite-row-lock": { ...rowLock, database: "sqlite" },
  "sqlite-million": {
    ...rushgate,
    database: "sqlite",
    sale: { ...plenty, storedOrders: 1_000_000 },
  },
  "sold-out": { ...soldOut, answersForMemory: 1_000_000 },
  "sold-out-blocklist": { ...soldOut, sale: { ...soldOut.sale, blocks: 100_000 } },
  progress: { ...rushgate, database: "sqlite", scenario: readProgress },
  "seats-80k": { ...rushgate, database: "sqlite", scenario: sellOut(1, 80_000) },
  "seats-8k": { ...rushgate, database: "sqlite", scenario: sellOut(10, 8000) },
  "import-80k": { ...rushgate, database: "sqlite", scenario: seatImport(80_000) },
  "import-8k": { ...rushgate, database: "sqlite", scenario: seatImport(8000) },
  // The large board never has fewer than 100,000 open tasks, nor a small one more than 1,000.
  "grab-100k": {
    ...rushgate,
    database: "sqlite",
    scenario: grabTasks({ count: 1, tasksEach: 120_000, grabsEach: 20_000 }),
  },
  "grab-1k": {
    ...rushgate,
    database: "sqlite",
    scenario: grabTasks({ count: 20, tasksEach: 1000, grabsEach: 1000 }),
  },
  "hall-100k": { ...rushgate, database: "sqlite", scenario: listTasks(100_000) },
  "hall-1k": { ...rushgate, database: "sqlite", scenario: listTasks(1000) },
  helps: { ...rushgate, database: "sqlite", scenario: helpBargains(4000) },
  draws: { ...rushgate, database: "sqlite", scenario: makeDraws(40_000) },
  postgres: { ...rushgate, database: "postgres" },
  "postgres-row-lock": { ...rowLock, database: "postgres" },
  mariadb: { ...rushgate, database: "mariadb" },
  "mariadb-row-lock": { ...rowLock, database: "mariadb" },
  "redis-postgres": { ...rushgate, database: "postgres", usesRedis: true },
  "redis-apart": {
    ...rushgate,
    programs: [serve("--role", "api"), serve("--role", "worker")],
    database: "postgres",
    usesRedis: true,
  },
  "answer-first": { ...rushgate, ...answerFirst, status: 202 },
  "redis-sold-out": { ...soldOut, database: "postgres", usesRedis: true },
  "answer-first-sold-out": { ...soldOut, ...answerFirst },
} as const satisfies Record<string, BenchmarkCase>;

export type BenchmarkCaseName = keyof typeof benchmarkCases;
