// The short form of `npm run test:faults`. It runs the last build.
import { expect, inject, test } from "vitest";
import { describeOverload, runOverload } from "../chaos/overload/overload.ts";
import { planOf } from "../chaos/plan.ts";
import { explainFailure, runPlans } from "../chaos/run.ts";

/** Between them: both databases, every form of Redis, and a mix. */
const sample = [7, 15, 27];
/** Seeds that once found a fault, each with what it found. */
const kept = [
  // A query that failed just after the start made the node end with an error, though it drained well.
  1,
  // After a failover that lost orders, a node's counts and seat map went on refusing their stock.
  104,
];

/** A seed takes both cores for most of a minute, so those on MariaDB are left to a release. */
const plans = [...sample, ...kept]
  .map(planOf)
  .filter(({ stack }) => inject("isRelease") || !stack.startsWith("mariadb"));

test("these seeds still mean what they meant", () => {
  expect([1, 7, 15, 27, 40, 104].map(planOf)).toEqual([
    { seed: 1, stack: "mariadb+single", faults: ["rolling-restart"] },
    { seed: 7, stack: "postgres+cluster", faults: ["worker-frozen"] },
    { seed: 15, stack: "sqlite", faults: ["disk-full"] },
    {
      seed: 27,
      stack: "mariadb+sentinel",
      faults: ["worker-killed", "sentinel-failover", "database-cut"],
    },
    { seed: 40, stack: "sqlite", faults: ["http-stalled", "sqlite-node-killed"] },
    { seed: 104, stack: "postgres", faults: ["database-failover-lossy"] },
  ]);
});

for (const stack of new Set(plans.map((plan) => plan.stack))) {
  const own = plans.filter((plan) => plan.stack === stack);
  const seeds = own.map(({ seed }) => seed);

  test(`the promises hold on ${stack} through seeds ${seeds.join(", ")}`, async () => {
    const nights = [];

    await runPlans(own, (chaos) => nights.push(chaos));

    const failed = nights.filter(({ breaches }) => breaches.length > 0);
    expect(failed.map(explainFailure).join("\n")).toBe("");
    expect(nights.map(({ seed }) => seed).sort()).toEqual(seeds.toSorted());
  }, 600_000);
}

// It is in this file so that it never runs beside the seeds, whose nodes would leave it too little CPU to answer.
test("a flooded node with a slow store sheds with 503, stays small, and settles payments", async () => {
  const result = await runOverload("postgres", { requests: 28_000 });

  expect(result.breaches, describeOverload(result)).toEqual([]);
}, 600_000);
