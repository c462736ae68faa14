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
 * Plays plans that share a stack, one after another, and gives each run to `report` with its
 * `breaches`, its `evidence` and the nodes' `log`. Money that is still on its way is checked again
 * between later seeds, so that nothing waits for it.
 */
export async function runPlans(plans, report) {
  let stack = null;
  let unsettled = [];

  async function judge(chaos) {
    chaos.evidence = await gatherEvidence(stack, chaos);
    chaos.breaches = check(chaos.evidence);
    const isOnlyMoney =
      chaos.breaches.length > 0 && chaos.breaches.every(({ rule }) => rule === "money");
    if (isOnlyMoney && Date.now() < chaos.endedAt + moneyPatienceMs) unsettled.push(chaos);
    else report({ ...chaos, log: stack.log.slice(chaos.logFrom) });
  }

  async function judgeAgain() {
    const runs = unsettled;
    unsettled = [];
    for (const chaos of runs) await judge(chaos);
  }

  async function awaitMoney() {
    while (unsettled.length > 0) await sleep(500).then(judgeAgain);
  }

  try {
    for (const plan of plans) {
      // A lossy fault would also lose rows of earlier seeds, so their checks must finish first.
      if (plan.faults.some((name) => faults[name].isLossy)) await awaitMoney();
      const chaos = { ...plan, injected: [], logFrom: stack?.log.length, startedAt: Date.now() };
      try {
        stack ??= await startStack(plan.stack);
        chaos.startedAt = Date.now();
        await play(stack, chaos);
        chaos.endedAt = Date.now();
        await judgeAgain();
        await judge(chaos);
      } catch (error) {
        // A fault may still be in force, so the stack is of no more use.
        const fail = (lost, detail) =>
          report({
            ...lost,
            breaches: [{ rule: "run", detail }],
            log: stack?.log.slice(lost.logFrom) ?? [],
          });
        fail({ ...chaos, endedAt: Date.now() }, error.stack);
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

/** Writes a failed run's logs and records to a folder, and says what broke and how to replay it. */
export function explainFailure({ seed, breaches, log, evidence, operations }) {
  const folder = mkdtempSync(join(tmpdir(), `rushgate-seed-${seed}-`));
  writeFileSync(join(folder, "nodes.log"), log.join("\n"));
  writeFileSync(
    join(folder, "evidence.json"),
    JSON.stringify({ breaches, operations, ...evidence }),
  );
  return [
    ...breaches.slice(0, 10).map(({ rule, detail }) => `  ${rule}: ${detail}`),
    `  Logs and all ${breaches.length} breaches: ${folder}`,
    `  Replay: npm run test:faults -- --seed ${seed}`,
  ].join("\n");
}
