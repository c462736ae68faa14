import { readFileSync } from "node:fs";
import { arch, availableParallelism } from "node:os";
import { Argument, Command, Option } from "commander";
import { Arena } from "./arena.ts";
import { type BenchmarkCase, type BenchmarkCaseName, benchmarkCases, groups } from "./cases.ts";
import { connections } from "./crowd.ts";
import { report, rounded } from "./report.ts";
import { type Figures, takeTurn } from "./turn.ts";
import { type WeighingName, weighings } from "./waiting-memory.ts";

const everything = { ...benchmarkCases, ...weighings };
const namedGroups: Record<string, object> = { ...groups, all: everything };
const choices = [...Object.keys(namedGroups), ...Object.keys(everything)];
const upTo = (max: number): string[] => Array.from({ length: max }, (_, index) => `${index + 1}`);

const command = new Command("npm run bench --")
  .addArgument(new Argument("[case or group...]").choices(choices).default(["main"], "main"))
  .addOption(new Option("--rounds <count>").choices(upTo(15)).default("3"))
  .addOption(new Option("--seconds <count>", "of each burst").choices(upTo(15)).default("3"))
  .parse();
const chosen = (command.processedArgs[0] as string[]).flatMap((name) =>
  Object.keys(namedGroups[name] ?? { [name]: true }),
);
const [rounds, seconds] = [Number(command.opts().rounds), Number(command.opts().seconds)];
const chosenOf = <Name extends string>(table: Record<Name, unknown>): Name[] =>
  (Object.keys(table) as Name[]).filter((name) => chosen.includes(name));
const caseOf = (name: BenchmarkCaseName): BenchmarkCase => benchmarkCases[name];

const ticksBefore = readCpuTicks();
const results = new Map(chosenOf(benchmarkCases).map((name) => [name, [] as Figures[]]));
const failures: string[] = [];
const arena = new Arena();
try {
  // Cases take turns within each round, so that a noisy minute falls on all of them.
  for (let round = 1; round <= rounds; round++) {
    const due = [...results.keys()].filter((name) => round === rounds || !caseOf(name)[2]);
    for (const server of new Set(due.map((name) => caseOf(name)[0]))) {
      const names = due.filter((name) => caseOf(name)[0] === server);
      const startedAt = performance.now();
      try {
        const scenarios = names.map((name) => caseOf(name)[1]);
        const measured = await takeTurn(arena, server, scenarios, seconds);
        const rates = measured.map((figures, index) => {
          results.get(names[index] as BenchmarkCaseName)?.push(figures);
          return `${names[index]} ${rounded(figures.perSecond)}/s`;
        });
        const took = Math.round((performance.now() - startedAt) / 1000);
        console.error(`round ${round}: ${rates.join(", ")} (${took} s)`);
      } catch (error) {
        // The other cases' figures are still worth having.
        failures.push(`FAILED in round ${round}: ${names.join(", ")}. ${(error as Error).message}`);
        console.error(failures.at(-1));
        process.exitCode = 1;
      }
    }
  }
} finally {
  await arena.close();
}

const weights = new Map<WeighingName, number>();
for (const name of chosenOf(weighings)) weights.set(name, await weighings[name]());

const ticks = readCpuTicks();
const stolen = (ticks.stolen - ticksBefore.stolen) / (ticks.all - ticksBefore.all);
const heading =
  `Medians of ${rounds} rounds of ${seconds} s, ${connections} connections, ` +
  `${availableParallelism()} ${arch()} cores, Node.js ${process.version}. The run took ` +
  `${rounded(process.uptime() / 60)} minutes, and the host stole ${Math.round(stolen * 100)}% of the CPU time.`;
console.log(["", heading, report(results, weights), ...failures].join("\n\n"));

/** The eighth column is stolen time. Those after it are already counted in the first two. */
function readCpuTicks(): { readonly all: number; readonly stolen: number } {
  const columns = readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1, 9).map(Number);
  return { all: columns.reduce((total, ticks) => total + ticks), stolen: columns[7] as number };
}
