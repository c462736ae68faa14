import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { withDatabase } from "../checker/database.ts";
import { prove, until } from "../waiting.ts";
import { inWorkersBatch } from "./moments.ts";

export async function killApi({ stack, random }) {
  const node = random.pick(stack.apis);
  await node.kill();
  return { target: node.name, fix: () => node.start() };
}

export async function killWorker(chaos) {
  const moment = chaos.random.pick(["reading", "written", "committed"]);
  const { node } = await inWorkersBatch(chaos, moment, (step) => step.node.kill());
  return { target: node.name, fix: () => node.start() };
}

export async function freezeWorker(chaos) {
  const moment = chaos.random.pick(["locked", "reading", "written"]);
  const { node } = await inWorkersBatch(chaos, moment, ({ node: { child } }) => {
    child.kill("SIGSTOP");
    const isStopped = () => /\) T /.test(readFileSync(`/proc/${child.pid}/stat`, "utf8"));
    return until("the worker stopped", isStopped, { everyMs: 2 });
  });
  const lock = `select id from campaigns where id = '${chaos.campaigns.sale.id}' for update nowait`;
  const error = await withDatabase(chaos.stack.store, ({ query }) => query(lock)).catch((e) => e);
  prove(["55P03", "ER_LOCK_WAIT_TIMEOUT"].includes(error.code), "the frozen worker held the lock");
  return { target: node.name, fix: () => node.child.kill("SIGCONT") };
}

export async function skewClock({ stack, random }) {
  const [node, skewMs] = [random.pick(stack.nodes), random.pick([60_000, -60_000])];
  const before = Date.now();
  const trueTime = (await node.ask("skewClock", skewMs)) - skewMs;
  prove(trueTime >= before && trueTime <= Date.now(), `${node.name}'s clock was a minute off`);
  // Long enough for a whole hold to pass under the wrong clock.
  await sleep(1500);
  return { target: node.name, fix: () => node.ask("skewClock", 0) };
}

/** One node of each role at a time. */
export async function restartInTurn({ stack }) {
  async function restart(node) {
    prove((await node.end("SIGTERM")) === 0, `${node.name} drained and ended with code 0`);
    await node.start();
  }
  for (const turn of ["1", "2"])
    await Promise.all(stack.nodes.filter(({ name }) => name.endsWith(turn)).map(restart));
  return {};
}
