// A node of the build whose lane is kept full from inside its own process, until it is stopped.
import { campaign, settings, store } from "../baselines/environment.ts";
import { shopperId } from "../crowd.ts";
import { keepLaneFull } from "../full-lane.ts";
import { loadModule } from "../load-module.ts";

const [{ startNode }, { sharedCommands }, { toPlaceOrder }] = await Promise.all([
  loadModule<typeof import("../../src/start-node.ts")>("dist/start-node.js"),
  loadModule<typeof import("../../src/core/rules/shared-commands.ts")>(
    "dist/core/rules/shared-commands.js",
  ),
  loadModule<typeof import("../../src/schemas/place-order.ts")>("dist/schemas/place-order.js"),
]);

function* shoppers(): Generator<string> {
  for (let count = 0; count < 10_000_000; count++) yield shopperId(`lane ${count}`);
}

await store.close();
const { engine, url } = await startNode(settings);
console.log(`listening on ${url}`);
await keepLaneFull({ engine, sharedCommands, toPlaceOrder }, campaign.id, shoppers());
