import { expect, test } from "vitest";
import { rush, scriptCount, stackInSimulatedTime, units } from "../support/simulated-rush.ts";

const seeds = Array.from({ length: 20 }, (_, index) => index + 1);

/** The percentage of all units, over all seeds, that went to scripts. */
async function scriptsShare(waitingRoom) {
  const stack = await stackInSimulatedTime();
  const wins = [];
  for (const seed of seeds) wins.push(await rush(stack, seed, waitingRoom));
  const share = (100 * wins.reduce((sum, won) => sum + won)) / (units * seeds.length);
  console.log(`Room ${waitingRoom ? "on" : "off"}: scripts won ${share}% (${wins.join(" ")})`);
  return share;
}

test("with a waiting room, scripts that are 5% of the crowd win about 5%", async () => {
  const share = await scriptsShare({ admitPerSecond: 20 });

  expect(share).toBeGreaterThanOrEqual(3.5);
  expect(share).toBeLessThanOrEqual(6.5);
}, 600_000);

test("without one, every script wins all that the limit of one each allows", async () => {
  expect(await scriptsShare(null)).toBe((100 * scriptCount) / units);
});
