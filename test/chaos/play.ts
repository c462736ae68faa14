import { setTimeout as sleep } from "node:timers/promises";
import { withDatabase } from "./checker/database.ts";
import { buyOut } from "./crowd/buy-out.ts";
import { chooseCampaigns, openCampaigns, operate } from "./crowd/campaigns.ts";
import { startCrowd } from "./crowd/crowd.ts";
import { Journal } from "./crowd/journal.ts";
import { awaitDraw, closeBallotIn, lengthenOffers } from "./crowd/lists.ts";
import { createSteps } from "./crowd/steps.ts";
import { faults } from "./faults/catalogue.ts";
import { createRandom } from "./random.ts";
import { awaitWarmth, longestGapMs, untilEveryNodeSells, untilSale } from "./recovery.ts";
import { poll, prove, until } from "./waiting.ts";

/**
 * Plays a seed in fresh campaigns, and leaves them sold out. It fills in `chaos` as it goes, so
 * that a seed which throws still has its records. `catalogue` is for planting a fault.
 */
export async function play(stack, chaos, catalogue = faults) {
  const { seed } = chaos;
  const journal = new Journal(stack);
  const steps = createSteps(journal);
  Object.assign(chaos, { operations: journal.operations, injected: [] });
  let crowd = null;
  try {
    await stack.redis?.settled();
    const campaigns = await openCampaigns(
      journal,
      chooseCampaigns(createRandom(seed, "campaigns")),
    );
    chaos.campaigns = Object.values(campaigns);
    crowd = startCrowd(seed, steps, campaigns);
    const hasSold = ({ id }) =>
      journal.operations.some((operation) => operation.campaignId === id && operation.answer);
    await until("every kind had a success", () => chaos.campaigns.every(hasSold));
    await awaitWarmth(journal);
    await closeBallotIn(journal, campaigns.ballot, createRandom(seed, "close").between(300, 1200));

    const from = Date.now();
    const inForce = await injectAndRecover({ stack, campaigns, journal, steps }, chaos, catalogue);
    const to = Date.now();
    await untilSale(journal, "after the faults");
    for (const { afterwards } of inForce) await afterwards?.();
    await Promise.all([
      crowd.stop(),
      untilEveryNodeSells(stack, steps, campaigns.sale),
      lengthenOffers(journal, campaigns),
      awaitDraw(journal, campaigns.ballot),
    ]);
    chaos.gapMs = longestGapMs(journal.operations, from, to);

    await withDatabase(stack.store, async (database) => {
      await awaitLapses(database, chaos.campaigns);
      await Promise.all(chaos.campaigns.map((one) => buyOut({ journal, steps, database }, one)));
    });
    // By now the gate may have forgotten these, and has every reason to refuse them.
    const repeats = createRandom(seed, "repeats").shuffle(steps.repeats).slice(0, 20);
    await Promise.all(repeats.map((repeat) => repeat()));
    const { data } = await operate(journal, (client) => client.get("/v1/admin/alerts"));
    chaos.alerts = data.filter((alert) =>
      chaos.campaigns.some(({ id }) => id === alert.campaignId),
    );
    prove(!stack.nodes.some((node) => node.hasDiedByItself), "every node outlived the faults");
  } finally {
    await journal.close();
    // After an error, some of them may be waiting on a fault that was never fixed.
    crowd?.stop().catch(() => {});
  }
}

async function injectAndRecover(context, chaos, catalogue) {
  const { stack, journal } = context;
  const timing = createRandom(chaos.seed, "timing");
  const note = (text) => stack.log.push(`night ${JSON.stringify({ time: Date.now(), msg: text })}`);
  const inForce = [];
  for (const name of chaos.faults) {
    await sleep(timing.between(100, 600));
    const random = createRandom(chaos.seed, name);
    note(`injecting ${name}`);
    const { target, loss, ...more } = await catalogue[name].inject({ ...context, random });
    chaos.loss ??= loss;
    note(`${name} is in force`);
    chaos.injected.push({ name, target });
    inForce.push({ name, ...more });
  }
  const isAlone = chaos.faults.length === 1;
  await Promise.all([
    sleep(timing.between(300, isAlone ? 1200 : 3500)),
    isAlone && catalogue[chaos.faults[0]].isSurvived && untilSale(journal, "during the fault"),
  ]);
  // Last first, because a node cannot start while its database is away.
  for (const { name, fix } of inForce.toReversed()) {
    await fix?.();
    note(`${name} is fixed`);
  }
  return inForce;
}

/** The last offers are too long to lapse. Any other hold that is still there afterwards is the checker's to report. */
function awaitLapses({ query }, campaigns) {
  const ids = campaigns.map(({ id }) => `'${id}'`).join();
  const held = `select no from orders where campaign_id in (${ids}) and status = 'held'
    and hold_ends_at < ${Date.now() + 3_600_000} limit 1`;
  return poll(async () => (await query(held)).length === 0, { everyMs: 100 });
}
