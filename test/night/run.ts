import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { check, gatherEvidence } from "./checker/check.ts";
import { faults } from "./faults/catalogue.ts";
import { play } from "./play.ts";
import { startStack } from "./stack/stack.ts";

/** A dead worker's job waits out its 30 s lease, and the next seed may kill its successor. */
const moneyPatienceMs = 100_000;

/**
 * Plays plans that share a stack, one after another, and gives each night to `report` with its
 * `breaches`, its `evidence` and the nodes' `log`. Money that is still on its way is checked again
 * between later seeds, so that nothing waits for it.
 */
export async function runPlans(plans, report) {
  let stack = null;
  let unsettled = [];

  async function judge(night) {
    night.evidence = await gatherEvidence(stack, night);
    night.breaches = check(night.evidence);
    const isOnlyMoney =
      night.breaches.length > 0 && night.breaches.every(({ rule }) => rule === "money");
    if (isOnlyMoney && Date.now() < night.endedAt + moneyPatienceMs) unsettled.push(night);
    else report({ ...night, log: stack.log.slice(night.logFrom) });
  }

  async function judgeAgain() {
    const nights = unsettled;
    unsettled = [];
    for (const night of nights) await judge(night);
  }

  async function awaitMoney() {
    while (unsettled.length > 0) await sleep(500).then(judgeAgain);
  }

  try {
    for (const plan of plans) {
      // It would lose rows of the earlier seeds too.
      if (plan.faults.some((name) => faults[name].isLossy)) await awaitMoney();
      const night = { ...plan, injected: [], logFrom: stack?.log.length, startedAt: Date.now() };
      try {
        stack ??= await startStack(plan.stack);
        night.startedAt = Date.now();
        await play(stack, night);
        night.endedAt = Date.now();
        await judgeAgain();
        await judge(night);
      } catch (error) {
        // A fault may still be in force, so the stack is of no more use.
        const fail = (lost, detail) =>
          report({
            ...lost,
            breaches: [{ rule: "run", detail }],
            log: stack?.log.slice(lost.logFrom) ?? [],
          });
        fail({ ...night, endedAt: Date.now() }, error.stack);
        for (const other of unsettled.splice(0))
          fail(other, `Its money was still on its way when seed ${plan.seed} broke the stack.`);
        await stack?.stop();
        stack = null;
      }
    }
    await awaitMoney();
  } finally {
    await stack?.stop();
  }
}

/** Writes a failed night's logs and records to a folder, and says what broke and how to replay it. */
export function explainFailure({ seed, breaches, log, evidence, deeds }) {
  const folder = mkdtempSync(join(tmpdir(), `rushgate-seed-${seed}-`));
  writeFileSync(join(folder, "nodes.log"), log.join("\n"));
  writeFileSync(join(folder, "evidence.json"), JSON.stringify({ breaches, deeds, ...evidence }));
  return [
    ...breaches.slice(0, 10).map(({ rule, detail }) => `  ${rule}: ${detail}`),
    `  Logs and all ${breaches.length} breaches: ${folder}`,
    `  Replay: npm run test:faults -- --seed ${seed}`,
  ].join("\n");
}
