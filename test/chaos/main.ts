// `npm run test:faults`. See docs/fault-testing.md.
import { Command, InvalidArgumentError } from "commander";
import pLimit from "p-limit";
import { groupBy } from "./checker/rows.ts";
import { faults } from "./faults/catalogue.ts";
import { describeOverload, runOverload, timedShortcomings } from "./overload/overload.ts";
import { planOf } from "./plan.ts";
import { explainFailure, runPlans } from "./run.ts";
import { runningStacks } from "./stack/stack.ts";
import { countWork, describeChaos, printSummary } from "./summary.ts";

const promisedGapMs = 5000;

const atLeast = (least) => (text) => {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least}.`);
};

const options = new Command("npm run test:faults --")
  .option("--seeds <count>", "how many seeds to run", atLeast(0), 27)
  .option("--from <seed>", "the first of them", atLeast(1), 1)
  .option("--seed <seeds...>", "run only these, and no overload", (text, seeds = []) => [
    ...seeds,
    atLeast(1)(text),
  ])
  .option("--jobs <count>", "how many stacks run at once", atLeast(1), 2)
  .option("--no-overload", "leave out the overload runs")
  .parse()
  .opts();

// Every server that is started is ended by a listener on "exit".
process.setMaxListeners(0);
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, async () => {
    await Promise.allSettled([...runningStacks].map((stack) => stack.stop()));
    process.exit(2);
  });
}

const results = [];
const failures = [];

function report(chaos) {
  const { seed, stack, faults: names, injected, gapMs, breaches, evidence } = chaos;
  if (names.length === 1 && faults[names[0]].isSurvived && gapMs > promisedGapMs)
    breaches.push({ rule: "recovery", detail: `nothing was sold for ${gapMs} ms` });
  console.log(describeChaos(chaos));
  if (breaches.length > 0) {
    console.log(explainFailure(chaos));
    failures.push(`seed ${seed}`);
  }
  results.push({ stack, faults: names, injected, gapMs, work: evidence && countWork(evidence) });
}

const seeds =
  options.seed ?? Array.from({ length: options.seeds }, (_, index) => options.from + index);
const groups = [...groupBy(seeds.map(planOf), ({ stack }) => stack).values()];
groups.sort((first, second) => second.length - first.length);
await pLimit(options.jobs).map(groups, (plans) => runPlans(plans, report));
if (results.length > 0) printSummary(results);

for (const stack of options.overload && !options.seed ? ["postgres+single", "postgres"] : []) {
  const overload = await runOverload(stack, { requests: 60_000 });
  for (const detail of timedShortcomings(overload))
    overload.breaches.push({ rule: "overload", detail });
  console.log(describeOverload(overload));
  if (overload.breaches.length > 0) failures.push(`overload on ${stack}`);
}

console.log(failures.length > 0 ? `Failed: ${failures.join(", ")}` : "Nothing failed.");
process.exitCode = failures.length > 0 ? 1 : 0;
