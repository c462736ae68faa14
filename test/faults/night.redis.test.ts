// The short form of `npm run test:faults`. It runs the last build.
import { expect, test } from "vitest";
import { planOf } from "../night/plan.ts";
import { explainFailure, runPlans } from "../night/run.ts";

/** Between them: both databases, every form of Redis, and a mix. */
const sample = [6, 14, 15, 25];
/** Seeds that once found a fault, each with what it found. */
const kept = [];

const plans = [...sample, ...kept].map(planOf);

for (const stack of new Set(plans.map((plan) => plan.stack))) {
  const own = plans.filter((plan) => plan.stack === stack);
  const seeds = own.map(({ seed }) => seed);

  test(`the promises hold on ${stack} through seeds ${seeds.join(", ")}`, async () => {
    const nights = [];

    await runPlans(own, (night) => nights.push(night));

    const failed = nights.filter(({ breaches }) => breaches.length > 0);
    expect(failed.map(explainFailure).join("\n")).toBe("");
    expect(nights.map(({ seed }) => seed).sort()).toEqual(seeds.toSorted());
  }, 600_000);
}
