import { arch, availableParallelism } from "node:os";
import { Argument, Command, Option } from "commander";
import { Arena } from "./arena.ts";
import { type BenchmarkCaseName, benchmarkCases } from "./cases.ts";
import { connections } from "./crowd.ts";
import { report, whole } from "./report.ts";
import { type Figures, takeTurn } from "./turn.ts";
import { type WeighingName, weighings } from "./waiting-memory.ts";

const everyone = [...Object.keys(benchmarkCases), ...Object.keys(weighings)];
const upTo = (max: number): string[] => Array.from({ length: max }, (_, index) => `${index + 1}`);

const command = new Command("npm run bench --")
  .addArgument(new Argument("[case...]").choices(everyone).default(everyone, "all"))
  .addOption(new Option("--rounds <count>").choices(upTo(15)).default("5"))
  .addOption(new Option("--seconds <count>", "of each burst").choices(upTo(15)).default("5"))
  .parse();
const chosen: string[] = command.processedArgs[0];
const names = chosen.filter((name): name is BenchmarkCaseName => name in benchmarkCases);
const [rounds, seconds] = [Number(command.opts().rounds), Number(command.opts().seconds)];

const results = new Map(names.map((name) => [name, [] as Figures[]]));
const arena = new Arena();
try {
  // Cases take turns within each round, so that a noisy minute falls on all of them.
  for (let round = 1; round <= rounds; round++) {
    for (const [name, figuresSoFar] of results) {
      const figures = await takeTurn(arena, benchmarkCases[name], seconds);
      figuresSoFar.push(figures);
      console.error(
        `round ${round}: ${name} ${whole(figures.perSecond)}/s, p99 ${whole(figures.p99Ms)} ms`,
      );
    }
  }
} finally {
  await arena.close();
}

const weights = new Map<WeighingName, number>();
for (const name of chosen.filter((name): name is WeighingName => name in weighings)) {
  const bytes = await weighings[name]();
  weights.set(name, bytes);
  console.error(`${name} ${whole(bytes)} bytes each`);
}

console.log(
  `\nMedians of ${rounds} rounds of ${seconds} s, ${connections} connections, ` +
    `${availableParallelism()} ${arch()} cores, Node.js ${process.version}\n\n${report(results, weights)}`,
);
